#include "mine/dossier.hpp"

#include "chess/notation.hpp"

#include <set>

namespace tactix::mine {
namespace {

using Kind = Question::Kind;

constexpr std::size_t near_misses_shown = 3;

std::string numbered(const chess::Position& position, chess::Move move) {
    return chess::to_numbered_san(position, {&move, 1});
}

std::string where(const Dossier& dossier) {
    return dossier.setup.is_null() ? "the start" : numbered(dossier.before, dossier.setup);
}

std::string look_text(const chess::Position& position, const Look& look) {
    std::string text = look.proven ? "          by proof:"
                       : look.spent == 0 && look.lines.front().depth == 0
                           ? "       by the file:"
                           : fmt::format("{:>12} nodes:", look.nodes);
    for (const uci::Line& line : look.lines) {
        text += fmt::format("{} {} {}", &line == look.lines.data() ? "" : ",",
                            chess::to_san(position, line.move()), line.score.text());
    }
    return text + '\n';
}

std::string heading(const Question& question) {
    switch (question.kind) {
    case Kind::lead: return fmt::format("Scan, from {} before the move", question.before.text());
    case Kind::turn:
        return fmt::format("Turn {}, in {}", question.played + 1, question.position.epd());
    case Kind::reply:
        return fmt::format("The reply {}, against the best other",
                           numbered(question.position, question.move));
    case Kind::start: break;
    }
    return "The opponent's best move instead of the mistake";
}

std::string conclusion(const Settled& settled) {
    const auto& [risk, promise] = settled.outlook;
    const std::optional<Rejection> fault = settled.reading.fault;
    if (settled.question.kind == Kind::lead)
        return fmt::format("{:.0f}% likely to give a puzzle", 100 * promise);
    if (!fault) return fmt::format("kept, with a risk of {:.1f}%", 100 * risk);
    if (fault == Rejection::too_short) return "fair, but too dull to ask";
    const std::string_view reason = settled.question.kind == Kind::reply
                                        ? "another defence may be clearly stronger"
                                        : text_of(*fault).description;
    return fmt::format("given up, {:.0f}% likely to be of use: {}", 100 * promise, reason);
}

// A question that was sketched and then proved is shown once, as it ended.
std::string questions_text(std::span<const Settled> questions) {
    const auto key_of = [](const Settled& one) {
        return std::tuple(one.question.kind, one.question.position.epd(), one.question.move);
    };
    std::string text;
    std::set<decltype(key_of(questions.front()))> shown;
    for (const Settled& first : questions) {
        if (!shown.insert(key_of(first)).second) continue;
        const Settled& last =
            *std::ranges::find(questions.rbegin(), questions.rend(), key_of(first), key_of);
        text += fmt::format("    {}\n", heading(last.question));
        for (const Look& look : last.looks) text += look_text(last.question.position, look);
        text += fmt::format("      {}\n", conclusion(last));
    }
    return text;
}

std::string candidate_text(const Dossier& dossier) {
    const std::string what = dossier.played.is_null()
                                 ? fmt::format("After {}", where(dossier))
                                 : fmt::format("At {}", numbered(dossier.position, dossier.played));
    std::string text = fmt::format(
        "  {} ({}): {}\n", what, name(dossier.goal),
        dossier.outcome
            ? "kept, " + chess::to_numbered_san(dossier.position, *dossier.outcome)
            : fmt::format("dropped, as {}", text_of(dossier.outcome.error()).description));
    for (const Look& search : dossier.searches) text += look_text(dossier.position, search);
    return text + questions_text(dossier.questions);
}

std::string near_misses_text(std::vector<const Dossier*> passed_over) {
    if (passed_over.empty()) return "";
    std::ranges::stable_sort(passed_over, std::greater(), [](const Dossier* dossier) {
        return dossier->questions.front().outlook.promise;
    });
    std::string text = fmt::format(
        "  Positions in which the scan saw no tactic: {}. The nearest:\n", passed_over.size());
    passed_over.resize(std::min(passed_over.size(), near_misses_shown));
    for (const Dossier* dossier : passed_over) {
        const Settled& lead = dossier->questions.front();
        text += fmt::format("    after {}, from {} to {}: {}\n", where(*dossier),
                            lead.question.before.text(), lead.score().text(), conclusion(lead));
    }
    return text;
}

} // namespace

std::string explain(std::span<const Dossier> dossiers) {
    std::string text;
    std::vector<const Dossier*> passed_over;
    for (const Dossier& dossier : dossiers) {
        if (dossier.is_candidate) {
            text += candidate_text(dossier);
        } else {
            passed_over.push_back(&dossier);
        }
    }
    if (text.empty()) text = "  No move is a candidate.\n";
    return text + near_misses_text(std::move(passed_over));
}

} // namespace tactix::mine
