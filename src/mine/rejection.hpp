#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace tactix::mine {

// Why a candidate, a move that looked like a mistake, gave no puzzle.
enum class Rejection {
    no_advantage,
    already_winning,
    small_mistake,
    many_solutions,
    unclear,
    too_short,
    unfair_mate,
    part_of_another,
    decided,
    no_danger,
    plain_defence,
};

struct RejectionText {
    Rejection reason;
    // For JSON.
    std::string_view name;
    // For people.
    std::string_view description;
};

inline constexpr std::array<RejectionText, 11> rejections = {{
    {Rejection::no_advantage, "no_advantage", "the best move does not win on a closer look"},
    {Rejection::already_winning, "already_winning", "the solver was winning before the mistake"},
    {Rejection::small_mistake, "small_mistake", "the mistake gave too little away"},
    {Rejection::many_solutions, "many_solutions", "too many moves are about as good"},
    {Rejection::unclear, "unclear", "another move is too close to call"},
    {Rejection::too_short, "too_short", "the solution is too short (see --min-moves)"},
    {Rejection::unfair_mate, "unfair_mate", "the mate cannot be played to its end fairly"},
    {Rejection::part_of_another, "part_of_another", "an earlier puzzle of the game asks the same"},
    {Rejection::decided, "decided", "the player's game was lost already, or is still won"},
    {Rejection::no_danger, "no_danger", "nothing needs saving on a closer look"},
    {Rejection::plain_defence, "plain_defence", "the saving move takes no finding"},
}};

constexpr const RejectionText& text_of(Rejection reason) {
    return rejections[static_cast<std::size_t>(reason)];
}

constexpr std::optional<Rejection> parse_rejection(std::string_view name) {
    for (const RejectionText& text : rejections) {
        if (text.name == name) return text.reason;
    }
    return std::nullopt;
}

} // namespace tactix::mine
