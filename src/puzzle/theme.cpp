#include "puzzle/theme.hpp"

#include <algorithm>
#include <array>

namespace tactix::puzzle {
namespace {

constexpr auto theme_ids = std::to_array<std::string_view>({"advancedPawn",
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
                                                            "zugzwang",
                                                            "discoveredCheck",
                                                            "collinearMove",
                                                            "balestraMate",
                                                            "blindSwineMate",
                                                            "cornerMate",
                                                            "epauletteMate",
                                                            "killBoxMate",
                                                            "morphysMate",
                                                            "operaMate",
                                                            "pillsburysMate",
                                                            "swallowstailMate",
                                                            "triangleMate",
                                                            "vukovicMate"});
static_assert(theme_ids.size() == theme_count);

} // namespace

std::string_view name(Theme theme) {
    return theme_ids[static_cast<std::size_t>(theme)];
}

words::Message display_name(Theme theme) {
    return words::Message("theme.name." + std::string(name(theme)));
}

words::Message description(Theme theme) {
    return words::Message("theme.meaning." + std::string(name(theme)));
}

std::optional<Theme> parse_theme(std::string_view text) {
    const auto fold = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    for (int number = 0; number < theme_count; ++number) {
        if (std::ranges::equal(theme_ids[number], text, {}, fold, fold))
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
