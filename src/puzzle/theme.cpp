#include "puzzle/theme.hpp"

#include <array>

namespace tactix::puzzle {
namespace {

constexpr std::array<std::string_view, theme_count> theme_names = {"advancedPawn",
                                                                   "anastasiaMate",
                                                                   "arabianMate",
                                                                   "attackingF2F7",
                                                                   "attraction",
                                                                   "backRankMate",
                                                                   "bodenMate",
                                                                   "capturingDefender",
                                                                   "castling",
                                                                   "clearance",
                                                                   "deflection",
                                                                   "discoveredAttack",
                                                                   "doubleBishopMate",
                                                                   "doubleCheck",
                                                                   "dovetailMate",
                                                                   "enPassant",
                                                                   "exposedKing",
                                                                   "fork",
                                                                   "hangingPiece",
                                                                   "hookMate",
                                                                   "interference",
                                                                   "intermezzo",
                                                                   "kingsideAttack",
                                                                   "pin",
                                                                   "promotion",
                                                                   "queensideAttack",
                                                                   "quietMove",
                                                                   "sacrifice",
                                                                   "skewer",
                                                                   "smotheredMate",
                                                                   "trappedPiece",
                                                                   "underPromotion",
                                                                   "xRayAttack",
                                                                   "mate",
                                                                   "mateIn1",
                                                                   "mateIn2",
                                                                   "mateIn3",
                                                                   "mateIn4",
                                                                   "mateIn5",
                                                                   "oneMove",
                                                                   "short",
                                                                   "long",
                                                                   "veryLong",
                                                                   "opening",
                                                                   "middlegame",
                                                                   "endgame",
                                                                   "pawnEndgame",
                                                                   "knightEndgame",
                                                                   "bishopEndgame",
                                                                   "rookEndgame",
                                                                   "queenEndgame",
                                                                   "queenRookEndgame",
                                                                   "advantage",
                                                                   "crushing",
                                                                   "equality",
                                                                   "defensiveMove",
                                                                   "zugzwang"};

} // namespace

std::string_view name(Theme theme) {
    return theme_names[static_cast<std::size_t>(theme)];
}

std::optional<Theme> parse_theme(std::string_view text) {
    for (int number = 0; number < theme_count; ++number) {
        if (theme_names[number] == text) return static_cast<Theme>(number);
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
