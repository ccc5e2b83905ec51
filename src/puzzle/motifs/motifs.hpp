#pragma once

#include "puzzle/line.hpp"

// Each motif is a question about one solver move. docs/themes.md words the same rules.
namespace tactix::puzzle {

// Whether the motif shows at this step; false for a theme that is no motif.
bool shows(Theme motif, const LineStep& step);

// What one move attacks or takes.

// The pieces that the moved piece threatens at once; empty unless it is a fork.
chess::Bitboard forked_pieces(const LineStep& step);
// The pieces, other than the moved one, that give check after it.
chess::Bitboard uncovered_checkers(const Ply& ply);
// The opposing men that other pieces attack only now that the move has left its square.
chess::Bitboard uncovered_targets(const Ply& ply);
// Opposing pieces that a pin keeps from taking something, or from escaping, after this move.
chess::Bitboard exploited_pins(const LineStep& step);
// Two opposing pieces attack each other along a line, and ours moves along it without capturing.
bool is_collinear(const Ply& ply);
bool takes_hanging_piece(const LineStep& step);
bool is_quiet_move(const LineStep& step);
// Whether the solver is clearly down on the material of the start once the reply is answered.
bool is_sacrifice(const LineStep& step);

// Combinations. Each is asked at the move that collects, and looks back at what prepared it.

bool collects_fork(const LineStep& step);
// Also where the forking piece is attacked but cannot be won, as by a pinned man.
bool collects_fork_with_check(const LineStep& step);
bool collects_skewer(const LineStep& step);
bool collects_discovery(const LineStep& step);
bool collects_x_ray(const LineStep& step);
bool collects_trapped_piece(const LineStep& step);
bool follows_attraction(const LineStep& step);
bool follows_deflection(const LineStep& step);
// Whether the move lands between a square and a piece of that side which guarded it.
bool cuts_defence(const Ply& ply, chess::Square target, chess::Color side);
bool follows_interference(const LineStep& step);
bool follows_clearance(const LineStep& step);
bool follows_captured_defender(const LineStep& step);
bool follows_intermezzo(const LineStep& step);

// Play against the king.

bool attacks_f2_f7(const LineStep& step);
bool checks_exposed_king(const LineStep& step);
// Asked at the first step, about the whole line.
bool attacks_kingside(const LineStep& step);
bool attacks_queenside(const LineStep& step);

// The strict pattern of a move that mates, such as the smothered mate. A mate has at most one.
std::optional<Theme> mate_pattern(const Ply& ply);
// A mate without a strict pattern may show several loose ones, such as the opera mate.
bool shows_mate_pattern(Theme pattern, const Ply& ply);

} // namespace tactix::puzzle
