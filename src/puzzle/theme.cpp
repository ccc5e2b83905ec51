#include "puzzle/theme.hpp"

#include <algorithm>
#include <array>

namespace tactix::puzzle {
namespace {

struct ThemeText {
    std::string_view name;
    std::string_view display_name;
    std::string_view description;
};

constexpr auto theme_texts = std::to_array<ThemeText>({
    {"advancedPawn", "Advanced pawn", "A pawn reaches one of the last two ranks."},
    {"anastasiaMate", "Anastasia's mate",
     "A rook or queen mates along the edge while a knight guards the way out."},
    {"arabianMate", "Arabian mate", "A rook, guarded by a knight, mates the king in the corner."},
    {"attackingF2F7", "Attacking f2 or f7",
     "A capture on f2 or f7 while the king is still on its first square."},
    {"attraction", "Attraction",
     "A king, queen or rook is made to capture on a square where it is then attacked."},
    {"backRankMate", "Back-rank mate",
     "The king is mated on its back rank, shut in by its own men."},
    {"bodenMate", "Boden's mate", "Two bishops mate on crossing diagonals."},
    {"capturingDefender", "Capturing the defender",
     "A defender is taken, and then what it guarded falls."},
    {"castling", "Castling", "The solver castles."},
    {"clearance", "Clearance", "A piece steps aside so that another can use its square or line."},
    {"deflection", "Deflection", "A check or an offer draws a defender away from what it guards."},
    {"discoveredAttack", "Discovered attack",
     "A piece moves and uncovers a check or an attack by the piece behind it."},
    {"doubleBishopMate", "Double bishop mate", "Two bishops mate on neighbouring diagonals."},
    {"doubleCheck", "Double check", "Two pieces give check at once."},
    {"dovetailMate", "Dovetail mate",
     "The queen mates from a corner next to the king, whose own men fill both ways out."},
    {"enPassant", "En passant", "A pawn captures en passant."},
    {"exposedKing", "Exposed king",
     "A king with no pawn beside or in front of it is chased with checks."},
    {"fork", "Fork", "One piece threatens two or more at once."},
    {"hangingPiece", "Hanging piece", "The first move takes a piece that nothing defends."},
    {"hookMate", "Hook mate", "A rook mates, guarded by a knight that a pawn guards."},
    {"interference", "Interference",
     "A piece comes between a defender and what it guards, which then falls."},
    {"intermezzo", "Intermezzo", "A forcing move comes before the expected recapture."},
    {"kingsideAttack", "Kingside attack",
     "Checks and captures close in on a king that has castled short."},
    {"pin", "Pin", "A piece cannot capture or escape because its king or queen stands behind it."},
    {"promotion", "Promotion", "A pawn promotes."},
    {"queensideAttack", "Queenside attack",
     "Checks and captures close in on a king that has castled long."},
    {"quietMove", "Quiet move",
     "A move that neither checks, captures nor attacks prepares the blow."},
    {"sacrifice", "Sacrifice", "The solver gives up material for something better."},
    {"skewer", "Skewer", "An attacked piece steps aside, and the lesser one behind it is taken."},
    {"smotheredMate", "Smothered mate", "A knight mates a king that its own men surround."},
    {"trappedPiece", "Trapped piece", "A piece with no safe square is won."},
    {"underPromotion", "Underpromotion", "A pawn promotes to a knight, bishop or rook."},
    {"xRayAttack", "X-ray attack",
     "A piece supports a square through an opposing piece, and recaptures there."},
    {"mate", "Checkmate", "The solution ends in mate."},
    {"mateIn1", "Mate in 1", "Mate in one move."},
    {"mateIn2", "Mate in 2", "Mate in two moves."},
    {"mateIn3", "Mate in 3", "Mate in three moves."},
    {"mateIn4", "Mate in 4", "Mate in four moves."},
    {"mateIn5", "Mate in 5 or more", "Mate in five moves or more."},
    {"oneMove", "One move", "The solver makes one move."},
    {"short", "Short", "The solver makes two moves."},
    {"long", "Long", "The solver makes three moves."},
    {"veryLong", "Very long", "The solver makes four moves or more."},
    {"opening", "Opening", "Most pieces are still on the board, and many are at home."},
    {"middlegame", "Middlegame",
     "The pieces are developed, and more than six remain besides kings and pawns."},
    {"endgame", "Endgame", "At most six pieces remain besides kings and pawns."},
    {"pawnEndgame", "Pawn endgame", "Only kings and pawns remain."},
    {"knightEndgame", "Knight endgame", "Only knights remain besides kings and pawns."},
    {"bishopEndgame", "Bishop endgame", "Only bishops remain besides kings and pawns."},
    {"rookEndgame", "Rook endgame", "Only rooks remain besides kings and pawns."},
    {"queenEndgame", "Queen endgame", "Only queens remain besides kings and pawns."},
    {"queenRookEndgame", "Queen and rook endgame",
     "Only one queen and rooks remain besides kings and pawns."},
    {"advantage", "Advantage", "The solution gains an advantage of under six pawns."},
    {"crushing", "Crushing", "The solution gains an advantage of six pawns or more."},
    {"equality", "Equality", "The solution saves a lost position."},
    {"defensiveMove", "Defensive move", "An exact defence is needed to keep what was won."},
    {"zugzwang", "Zugzwang", "Every move that the opponent has makes things worse."},
    {"discoveredCheck", "Discovered check",
     "A piece moves and uncovers a check by the piece behind it."},
    {"collinearMove", "Collinear move",
     "Two opposing pieces face each other, and one slides along that line without capturing."},
    {"balestraMate", "Balestra mate",
     "A bishop mates while the queen, a knight's move from the king, closes the ways out."},
    {"blindSwineMate", "Blind swine mate", "Two rooks mate side by side, both next to the king."},
    {"cornerMate", "Corner mate",
     "A knight mates a king that a rook or queen holds in the corner."},
    {"epauletteMate", "Epaulette mate",
     "The king is mated from the front, with one of its own men at each shoulder."},
    {"killBoxMate", "Kill box mate",
     "A rook mates next to the king, guarded by the queen from the far corner of a box."},
    {"morphysMate", "Morphy's mate", "A bishop mates a king that a rook holds at the edge."},
    {"operaMate", "Opera mate", "A rook mates next to the king, guarded by a bishop."},
    {"pillsburysMate", "Pillsbury's mate",
     "A rook mates from afar while a bishop closes the ways out."},
    {"swallowstailMate", "Swallow's tail mate",
     "The queen mates in front of the king, whose own men fill both ways out behind it."},
    {"triangleMate", "Triangle mate",
     "The queen and the rook that guards it stand at two corners of the king's square."},
    {"vukovicMate", "Vuković mate",
     "A rook mates in front of a king at the edge while a knight closes both sides."},
});
static_assert(theme_texts.size() == theme_count);

} // namespace

std::string_view name(Theme theme) {
    return theme_texts[static_cast<std::size_t>(theme)].name;
}

std::string_view display_name(Theme theme) {
    return theme_texts[static_cast<std::size_t>(theme)].display_name;
}

std::string_view description(Theme theme) {
    return theme_texts[static_cast<std::size_t>(theme)].description;
}

std::optional<Theme> parse_theme(std::string_view text) {
    const auto fold = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    for (int number = 0; number < theme_count; ++number) {
        if (std::ranges::equal(theme_texts[number].name, text, {}, fold, fold))
            return static_cast<Theme>(number);
    }
    return std::nullopt;
}

std::vector<Theme> ThemeSet::list() const {
    std::vector<Theme> themes;
    for (int number = 0; number < theme_count; ++number) {
        if (contains(static_cast<Theme>(number))) themes.push_back(static_cast<Theme>(number));
    }
    return themes;
}

} // namespace tactix::puzzle
