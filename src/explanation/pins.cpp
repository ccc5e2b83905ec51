#include "explanation/pins.hpp"

#include "explanation/move_description.hpp"
#include "explanation/phrases.hpp"
#include "puzzle/motifs/pins.hpp"

#include <fmt/core.h>

namespace tactix::explanation {

using namespace chess;
using namespace puzzle;

namespace {

std::string words_for(const LineStep& step, const Pin& pin) {
    const Ply& ply = step.ply();
    const std::string piece = piece_on(ply.after, pin.pinned);
    const PieceType behind = ply.after.type_at(pin.behind);
    if (relies_on(step, pin)) {
        return behind == PieceType::king
                   ? fmt::format("{}: {} is pinned and cannot capture", describe_move(step), piece)
                   : fmt::format("{}: {} is pinned to the {}", describe_move(step), piece,
                                 noun(behind));
    }
    if (!presses_on(step, pin)) return "";
    const std::string use =
        ply.to == pin.pinner
            ? fmt::format("pins {} to the {}", piece, noun(behind))
            : fmt::format("attacks {}, which is pinned to the {}", piece, noun(behind));
    return san(ply) + ' ' + both(taking(ply), use);
}

} // namespace

std::string use_of_pin(const LineStep& step) {
    std::vector<Pin> pins = pins_by(step.ply().after, step.us());
    // The pin that the reply breaks is the one that the line is about.
    std::ranges::stable_partition(
        pins, [&](const Pin& pin) { return !step.is_last() && step.reply().from == pin.pinned; });
    for (const Pin& pin : pins) {
        if (std::string words = words_for(step, pin); !words.empty()) return words;
    }
    return "";
}

} // namespace tactix::explanation
