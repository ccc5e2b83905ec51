#pragma once

#include "puzzle/line.hpp"

// Each motif is a question about one solver move. docs/themes.md words the same rules.
namespace tactix::puzzle {

// Whether the motif shows at this step; false for a theme that is no motif.
bool shows(Theme motif, const Step& step);

// What one move attacks or takes.

// The pieces that the moved piece threatens at once; empty unless it is a fork.
chess::Bitboard forked_pieces(const Step& step);
// The pieces, other than the moved one, that give check after it.
chess::Bitboard uncovered_checkers(const Ply& ply);
// The opposing men that other pieces attack only now that the move has left its square.
chess::Bitboard uncovered_targets(const Ply& ply);
// Opposing pieces that a pin keeps from taking something, or from escaping, after this move.
chess::Bitboard exploited_pins(const Step& step);
// Two opposing pieces attack each other along a line, and ours moves along it without capturing.
bool is_collinear(const Ply& ply);
bool takes_hanging_piece(const Step& step);
bool is_quiet_move(const Step& step);
// Whether the solver is clearly down on the material of the start once the reply is answered.
bool is_sacrifice(const Step& step);

// Combinations. Each is asked at the move that collects, and looks back at what prepared it.

bool collects_fork(const Step& step);
bool collects_skewer(const Step& step);
bool collects_discovery(const Step& step);
bool collects_x_ray(const Step& step);
bool collects_trapped_piece(const Step& step);
bool follows_attraction(const Step& step);
bool follows_deflection(const Step& step);
// Whether the move lands between a square and a piece of that side which guarded it.
bool cuts_defence(const Ply& ply, chess::Square target, chess::Color side);
bool follows_interference(const Step& step);
bool follows_clearance(const Step& step);
bool follows_captured_defender(const Step& step);
bool follows_intermezzo(const Step& step);

// Play against the king.

bool attacks_f2_f7(const Step& step);
bool checks_exposed_king(const Step& step);
// Asked at the first step, about the whole line.
bool attacks_kingside(const Step& step);
bool attacks_queenside(const Step& step);

// The named pattern of a move that mates, if it has one.
std::optional<Theme> mate_pattern(const Ply& ply);
// The looser patterns, of which a mate may show several if it has none of those.
bool shows_mate_shape(Theme shape, const Ply& ply);

} // namespace tactix::puzzle
