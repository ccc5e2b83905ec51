#include "explanation/move_description.hpp"

#include "chess/exchange.hpp"
#include "chess/notation.hpp"
#include "explanation/phrases.hpp"
#include "puzzle/lookahead.hpp"
#include "puzzle/motifs/motifs.hpp"

#include <fmt/core.h>

namespace tactix::explanation {

using namespace chess;
using namespace puzzle;

namespace {

// What is said of moves whose point no rule here can see.
constexpr const char* unexplained_king_move = "puts the king on the right square";
constexpr const char* unexplained_move = "is the quiet move to find";

// Which other pieces keep the king from taking the one that mates, or from walking away.
std::string mate_support(const Ply& ply) {
    const Position& board = ply.after;
    const Color us = ply.before.turn();
    const Square king = board.king(~us);
    if (const Bitboard guards = board.attackers(ply.to, us);
        guards != 0 && distance(ply.to, king) == 1) {
        return fmt::format(", with {} in support", piece_on(board, first(guards)));
    }
    Bitboard needed = 0;
    for (const Square flight : Squares(king_attacks(king) & ~board.pieces(~us))) {
        const Bitboard coverers = board.attackers(flight, us, board.occupied() & ~king.bit());
        if ((coverers & (board.checkers() | needed)) == 0) needed |= first(coverers).bit();
    }
    if (needed == 0) return "";
    return fmt::format(", with {} cutting off the escape", several(needed)
                                                               ? list_pieces(board, needed)
                                                               : piece_on(board, first(needed)));
}

std::string mate_phrase(const Ply& ply) {
    switch (mate_pattern(ply).value_or(Theme::mate)) {
    case Theme::anastasia_mate: return "is Anastasia's mate";
    case Theme::arabian_mate: return "is an Arabian mate";
    case Theme::back_rank_mate: return "is a back-rank mate";
    case Theme::boden_mate: return "is Boden's mate";
    case Theme::double_bishop_mate: return "mates with the two bishops";
    case Theme::dovetail_mate: return "is a dovetail mate";
    case Theme::hook_mate: return "is a hook mate";
    case Theme::smothered_mate: return "is a smothered mate";
    default:
        return several(ply.after.checkers()) ? "mates with a double check"
                                             : "is mate" + mate_support(ply);
    }
}

// Those of the squares where the side that has moved could take with profit. Pawns count only
// where there is nothing better.
Bitboard worth_taking(const Ply& ply, Bitboard squares) {
    const Position& board = ply.after;
    Bitboard found = 0;
    for (const Square square :
         Squares(squares & board.pieces(board.turn()) & ~board.pieces(PieceType::king))) {
        if (is_en_prise(board, square)) found |= square.bit();
    }
    const Bitboard pieces = found & ~board.pieces(PieceType::pawn);
    return pieces != 0 ? pieces : found;
}

Bitboard threatened_by(const Ply& ply) {
    return worth_taking(ply, attacks_from(ply.after, ply.to));
}

// The squares that a pawn has yet to cross, if no opposing pawn can stop it.
Bitboard free_run(const Position& position, Square pawn, Color side) {
    for (const Square other : Squares(position.pieces(~side, PieceType::pawn))) {
        if (std::abs(other.file() - pawn.file()) <= 1 && other.rank_for(side) > pawn.rank_for(side))
            return 0;
    }
    const Square goal(pawn.file(), side == Color::white ? 7 : 0);
    return between(pawn, goal) | goal.bit();
}

std::string forced_reply(const Ply& ply) {
    const MoveList replies = ply.after.legal_moves();
    return replies.size() == 1 ? "forces " + to_san(ply.after, replies[0]) : "";
}

// The pieces that a check attacks besides the king, if the line is about winning them.
std::string side_attack(const LineStep& step) {
    const Ply& ply = step.ply();
    const Bitboard pieces = threatened_by(ply) & ~ply.after.pieces(PieceType::pawn);
    if (pieces == 0 || step.leads_to_mate() || exchange_gain(ply.before, ply.move) < 0) return "";
    return "attacks " + list_others(ply.after, pieces, ply.captured);
}

std::string check_phrase(const LineStep& step) {
    const Ply& ply = step.ply();
    if (const std::string attack = side_attack(step); !attack.empty())
        return "gives check and " + attack;
    if (std::string forced = forced_reply(ply); !forced.empty()) return forced;
    const Square king = ply.after.king(step.them());
    if (std::ranges::none_of(ply.after.legal_moves(),
                             [&](Move move) { return move.from() == king; })) {
        return "checks a king that cannot move";
    }
    if (step.is_last()) return "keeps the king under attack";
    if (step.reply().piece != PieceType::king || step.reply().captures())
        return "checks the king on " + king.name();
    return "drives the king to " + step.reply().to.name();
}

// What a capture comes to once all others have been played out.
int capture_gain(const Position& position, Move capture) {
    constexpr int nodes = 2000;
    return -Lookahead(nodes).value(position.after(capture), 0) -
           material_lead(position, position.turn());
}

// A capture that wins only since this move, though its target may look well enough guarded.
std::string hidden_threat(const Ply& ply) {
    const Position again = ply.after.after_pass();
    std::string threat;
    int best = 1;
    for (const Move move : again.legal_moves()) {
        if (!again.is_capture(move)) continue;
        const int gain = capture_gain(again, move);
        if (gain <= best || (ply.before.is_legal(move) && capture_gain(ply.before, move) >= gain)) {
            continue;
        }
        best = gain;
        threat = "threatens " + to_san(again, move);
    }
    return threat;
}

// What a move that gives no check plainly threatens; empty if nothing.
std::string threat_phrase(const Ply& ply, Bitboard ignored) {
    const Position again = ply.after.after_pass();
    const Bitboard pawns = again.pieces(PieceType::pawn);
    const std::vector<Move> mates = mates_in_one(again);
    const Bitboard uncovered = worth_taking(ply, uncovered_targets(ply)) & ~pawns;
    const std::string first_threat = !mates.empty() ? "threatens " + to_san(again, mates.front())
                                     : uncovered != 0
                                         ? "uncovers an attack on " + list_pieces(again, uncovered)
                                         : "";
    if (!first_threat.empty()) ignored |= pawns | uncovered;
    const Bitboard direct = threatened_by(ply) & ~ignored;
    return both(first_threat,
                direct != 0 ? "attacks " + list_others(again, direct, ply.captured) : "");
}

// What such a move guards against; empty if nothing.
std::string defence_phrase(const Ply& ply) {
    const Color us = ply.before.turn();
    if (ply.before.in_check())
        return ply.piece == PieceType::king ? "steps out of check" : "blocks the check";
    const Position passed = ply.before.after_pass();
    if (const std::vector<Move> mates = mates_in_one(passed);
        !mates.empty() && mates_in_one(ply.after).empty()) {
        return "stops " + to_san(passed, mates.front());
    }
    if (ply.piece != PieceType::pawn && is_en_prise(ply.before, ply.from) &&
        exchange_gain(ply.before, ply.move) >= 0) {
        return fmt::format("saves the {}", noun(ply.piece));
    }
    const Bitboard newly_watched =
        attacks_from(ply.after, ply.to) & ~attacks_from(ply.before, ply.from);
    for (const Square ours :
         Squares(newly_watched & ply.before.pieces(us) & ply.after.pieces(us))) {
        if (is_en_prise(ply.before, ours) && !is_en_prise(ply.after, ours))
            return "defends " + piece_on(ply.after, ours);
    }
    for (const Square pawn : Squares(ply.after.pieces(~us, PieceType::pawn))) {
        const Bitboard run = free_run(ply.after, pawn, ~us);
        if (run != 0 && count(run) <= 2 &&
            ((run | pawn.bit()) & (newly_watched | ply.to.bit())) != 0) {
            return "keeps watch on the passed pawn on " + pawn.name();
        }
    }
    return "";
}

std::string king_move_phrase(const LineStep& step) {
    const Ply& ply = step.ply();
    for (LineStep later = step; !later.is_last() && later.next().ply().piece == PieceType::king;) {
        later = later.next();
        const Square target = later.ply().to;
        if (later.ply().captures() && ply.after.type_at(target) == later.ply().captured &&
            distance(ply.to, target) < distance(ply.from, target)) {
            return "heads for " + piece_on(ply.after, target);
        }
    }
    const Square other = ply.after.king(step.them());
    const bool only_pawns = count(ply.after.occupied() & ~ply.after.pieces(PieceType::pawn)) == 2;
    const bool facing = distance(ply.to, other) == 2 &&
                        (ply.to.file() == other.file() || ply.to.rank() == other.rank());
    return only_pawns && facing ? "takes the opposition" : unexplained_king_move;
}

std::string calm_phrase(const LineStep& step) {
    const Ply& ply = step.ply();
    if (ply.before.is_castling(ply.move)) return "brings the rook into play by castling";
    std::string defence = defence_phrase(ply);
    std::string threat = threat_phrase(ply, ply.after.pieces(PieceType::pawn));
    if (threat.empty()) threat = hidden_threat(ply);
    if (!threat.empty()) return both(defence, threat);
    if (ply.piece == PieceType::pawn && free_run(ply.after, ply.to, step.us()) != 0)
        return "pushes the passed pawn";
    if (!defence.empty()) return defence;
    if (threat = threat_phrase(ply, 0); !threat.empty()) return threat;
    if (ply.piece == PieceType::king) return king_move_phrase(step);
    if (!step.is_last() && step.next().ply().from == ply.to)
        return "prepares " + san(step.next().ply());
    return unexplained_move;
}

// What a capture achieves besides, where the line goes on and the piece is not taken back.
std::string sequel(const LineStep& step) {
    const Ply& ply = step.ply();
    if (step.is_last() || step.reply().to == ply.to) return "";
    if (ply.check) {
        const std::string attack = side_attack(step);
        return attack.empty() ? forced_reply(ply) : attack;
    }
    std::string threat = threat_phrase(ply, ply.after.pieces(PieceType::pawn));
    if (threat.empty() && ply.piece == PieceType::pawn &&
        free_run(ply.before, ply.from, step.us()) == 0 &&
        free_run(ply.after, ply.to, step.us()) != 0) {
        return "makes a passed pawn";
    }
    return threat;
}

// A capture that only evens out the one before or the one after is no gain, and is not told as one.
std::string capture_phrase(const LineStep& step) {
    const Ply& ply = step.ply();
    if (!ply.captures()) return "";
    const Ply& prior = step.prior();
    if (prior.to == ply.to && worth(prior.captured) >= worth(ply.captured))
        return "takes back on " + ply.to.name();
    if (!step.is_last() && step.reply().captured == ply.captured && step.reply().to != ply.to)
        return fmt::format("trades {}s", noun(ply.captured));
    const bool taken_back =
        step.is_last() ? exchange_gain(ply.before, ply.move) <= 0 : step.reply().to == ply.to;
    if (!taken_back || worth(ply.captured) != worth(ply.piece)) return taking(ply);
    return ply.captured == ply.piece
               ? fmt::format("trades {}s", noun(ply.piece))
               : fmt::format("trades {} for {}", a_piece(ply.piece), a_piece(ply.captured));
}

std::string action(const LineStep& step) {
    const Ply& ply = step.ply();
    if (ply.after.is_checkmate()) return mate_phrase(ply);
    if (ply.before.is_en_passant(ply.move)) return "takes the pawn en passant";
    const std::string capture = capture_phrase(step);
    if (ply.move.is_promotion())
        return both(capture, fmt::format("promotes to a {}", noun(ply.move.promotion())));
    if (!ply.captures()) return ply.check ? check_phrase(step) : calm_phrase(step);
    return both(capture, sequel(step));
}

} // namespace

bool has_plain_purpose(const LineStep& step) {
    const std::string purpose = action(step);
    return purpose != unexplained_move && purpose != unexplained_king_move;
}

std::string describe_move(const LineStep& step) {
    return san(step.ply()) + ' ' + action(step);
}

} // namespace tactix::explanation
