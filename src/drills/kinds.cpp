#include "drills/kinds.hpp"

#include "base/refusal.hpp"

#include <fmt/core.h>

namespace tactix::drills {

words::Message Kind::title() const {
    return words::Message(fmt::format("drill.title.{}", id));
}

words::Message Kind::method() const {
    return words::Message(fmt::format("drill.method.{}", id));
}

std::span<const Kind> endings() {
    using enum Chapter;
    using enum judge::PlayOnGoal;
    static constexpr auto course = std::to_array<Kind>({
        {"two_rooks_mate", mates, win},
        {"queen_mate", mates, win},
        {"rook_mate", mates, win},
        {"pawn_square", pawns, hold},
        {"key_squares", pawns, win},
        {"opposition", pawns, win},
        {"pawn_defence", pawns, hold},
        {"rook_pawn", pawns, hold},
        {"two_pawns", pawns, win},
        {"queen_vs_pawn", queens, win},
        {"rook_vs_pawn", rooks, win},
        {"philidor", rooks, hold},
        {"lucena", rooks, win},
        {"outside_pawn", pawns, win},
        {"outflanking", pawns, win},
        {"wrong_bishop", minor_pieces, hold},
        {"back_rank", rooks, hold},
        {"pawn_vs_queen", queens, hold},
        {"knight_vs_pawn", minor_pieces, hold},
        {"two_bishops_mate", mates, win},
        {"bishop_vs_rook", minor_pieces, hold},
        {"queen_vs_rook", queens, win},
        {"bishop_knight_mate", mates, win},
    });
    return course;
}

const Kind& kind_named(std::string_view id) {
    if (id == converting.id) return converting;
    if (id == saving.id) return saving;
    const auto found = std::ranges::find(endings(), id, &Kind::id);
    if (found == endings().end())
        throw Refusal(Fault::not_found, "error.no_such_drill.kind", {{"name", id}});
    return *found;
}

} // namespace tactix::drills
