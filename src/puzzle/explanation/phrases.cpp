#include "puzzle/explanation/phrases.hpp"

#include "chess/notation.hpp"
#include "puzzle/motifs/motifs.hpp"

#include <fmt/core.h>

namespace tactix::puzzle {

using namespace chess;

namespace {

std::string_view mate_phrase(const Ply& ply) {
    switch (mate_pattern(ply).value_or(Theme::mate)) {
    case Theme::anastasia_mate: return "is Anastasia's mate";
    case Theme::arabian_mate: return "is an Arabian mate";
    case Theme::back_rank_mate: return "is a back-rank mate";
    case Theme::boden_mate: return "is Boden's mate";
    case Theme::double_bishop_mate: return "mates with the two bishops";
    case Theme::dovetail_mate: return "is a dovetail mate";
    case Theme::hook_mate: return "is a hook mate";
    case Theme::smothered_mate: return "is a smothered mate";
    default: return several(ply.after.checkers()) ? "mates with a double check" : "is mate";
    }
}

// The opposing men that the moved piece threatens to take with profit.
Bitboard threatened_by(const Ply& ply) {
    Bitboard threatened = 0;
    const Bitboard theirs = ply.after.pieces(ply.after.turn()) & ~ply.after.pieces(PieceType::king);
    for (const Square square : Squares(attacks_from(ply.after, ply.to) & theirs)) {
        if (guards_of(ply.after, square) == 0 ||
            worth(ply.after.type_at(square)) > importance(ply.after.type_at(ply.to))) {
            threatened |= square.bit();
        }
    }
    return threatened;
}

bool is_passed_pawn(const Ply& ply) {
    const Color us = ply.before.turn();
    if (ply.piece != PieceType::pawn) return false;
    for (const Square pawn : Squares(ply.after.pieces(~us, PieceType::pawn))) {
        if (std::abs(pawn.file() - ply.to.file()) <= 1 && pawn.rank_for(us) > ply.to.rank_for(us))
            return false;
    }
    return true;
}

std::string check_phrase(const Ply& ply) {
    if (const Bitboard threatened = threatened_by(ply)) {
        return "gives check and attacks " + list_pieces(ply.after, threatened);
    }
    const MoveList replies = ply.after.legal_moves();
    return replies.size() == 1 ? "forces " + to_san(ply.after, replies[0]) : "gives check";
}

// For a move that neither captures nor checks.
std::string calm_phrase(const Ply& ply) {
    const Position again = ply.after.after_pass();
    if (const std::vector<Move> mates = mates_in_one(again); !mates.empty()) {
        return "threatens " + to_san(again, mates.front());
    }
    if (ply.before.in_check())
        return ply.piece == PieceType::king ? "steps out of check" : "blocks the check";
    if (ply.before.is_castling(ply.move)) return "brings the rook into play by castling";
    const Bitboard threatened = threatened_by(ply);
    if (ply.piece != PieceType::pawn && is_en_prise(ply.before, ply.from) &&
        !is_en_prise(ply.after, ply.to)) {
        return fmt::format("moves the {} out of attack{}", noun(ply.piece),
                           threatened != 0 ? " and hits " + list_pieces(ply.after, threatened)
                                           : "");
    }
    if (threatened != 0) return "attacks " + list_pieces(ply.after, threatened);
    if (is_passed_pawn(ply)) return "pushes the passed pawn";
    for (const Square ours :
         Squares(attacks_from(ply.after, ply.to) & ~attacks_from(ply.before, ply.from) &
                 again.pieces(again.turn()) & ~again.pieces(PieceType::king))) {
        if (is_en_prise(ply.before, ours) && !is_en_prise(ply.after, ours)) {
            return fmt::format("defends the {} on {}", noun(again.type_at(ours)), ours.name());
        }
    }
    if (ply.piece == PieceType::pawn) return "advances the pawn";
    return fmt::format("brings the {} to {}", noun(ply.piece), ply.to.name());
}

std::string action(const Step& step) {
    const Ply& ply = step.ply();
    if (ply.after.is_checkmate()) return std::string(mate_phrase(ply));
    if (ply.move.is_promotion()) {
        return fmt::format("{}promotes to a {}",
                           ply.captures() ? fmt::format("takes the {} and ", noun(ply.captured))
                                          : "",
                           noun(ply.move.promotion()));
    }
    if (ply.before.is_en_passant(ply.move)) return "takes the pawn en passant";
    if (ply.captures()) {
        return fmt::format("takes {} {}", ply.captured == PieceType::pawn ? "a" : "the",
                           noun(ply.captured));
    }
    return ply.check ? check_phrase(ply) : calm_phrase(ply);
}

} // namespace

std::string san(const Ply& ply) {
    return to_san(ply.before, ply.move);
}

std::string_view noun(PieceType type) {
    constexpr std::array<std::string_view, 6> nouns = {"pawn", "knight", "bishop",
                                                       "rook", "queen",  "king"};
    return nouns[index(type)];
}

std::string list_pieces(const Position& position, Bitboard pieces) {
    std::string list;
    for (int number = static_cast<int>(PieceType::king); number >= 0; --number) {
        const auto type = static_cast<PieceType>(number);
        const Bitboard these = pieces & position.pieces(type);
        if (these == 0) continue;
        pieces &= ~these;
        if (!list.empty()) list += pieces == 0 ? " and " : ", ";
        const std::string_view amount = count(these) == 2 ? "two" : "several";
        list += several(these)
                    ? fmt::format("{} {}s", amount, noun(type))
                    : fmt::format("{} {}", type == PieceType::pawn ? "a" : "the", noun(type));
    }
    return list;
}

std::string deed(const Step& step) {
    return san(step.ply()) + ' ' + action(step);
}

} // namespace tactix::puzzle
