#include "drills/kinds.hpp"

#include "base/refusal.hpp"

namespace tactix::drills {

words::Message Kind::title() const {
    return words::Message("drill.title." + std::string(id));
}

words::Message Kind::method() const {
    return words::Message("drill.method." + std::string(id));
}

std::span<const Kind> all_kinds() {
    using enum Chapter;
    using enum judge::PlayOnGoal;
    static constexpr auto kinds = std::to_array<Kind>({
        converting,
        saving,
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
    return kinds;
}

std::span<const Kind> endings() {
    return {std::ranges::find_if_not(all_kinds(), &Kind::is_of_own_games), all_kinds().end()};
}

const Kind& kind_named(std::string_view id) {
    const auto found = std::ranges::find(all_kinds(), id, &Kind::id);
    if (found == all_kinds().end())
        throw Refusal(Fault::not_found, "error.no_such_drill.kind", {{"name", id}});
    return *found;
}

} // namespace tactix::drills
