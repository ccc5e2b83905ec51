#include "compose/answer.hpp"

#include <fmt/core.h>

namespace tactix::compose {
namespace {

std::string census_in_words(const Proof& proof) {
    if (!proof.has_every_optimum()) return "";
    return fmt::format("Optimal boards, up to symmetry: {}. With bishops on both colours and no "
                       "pawn on an end rank: {}.\n",
                       proof.equals->size(), proof.natural_boards());
}

} // namespace

std::string remarks(const Answer& answer) {
    std::string text = answer.proof ? census_in_words(*answer.proof) : "";
    if (answer.audit) {
        text +=
            fmt::format("That is the record's word. It is complete, and this run repeated {} of "
                        "its {} units ({}): none differs.\n",
                        answer.audit->repeated, answer.audit->units, answer.audit->instructions);
    }
    if (answer.recorded && !answer.result.is_optimal()) {
        text += fmt::format("That bound is this run's own. The recorded proof, which this run did "
                            "not repeat, shows that the optimum is {}.\n{}",
                            answer.recorded->best.attacks, census_in_words(*answer.recorded));
    }
    return text;
}

} // namespace tactix::compose
