#pragma once

#include "words/message.hpp"

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace tactix::puzzle {

// Databases store a theme as the bit of its number: add new ones at the end.
enum class Theme : std::uint8_t {
    advanced_pawn,
    anastasia_mate,
    arabian_mate,
    attacking_f2_f7,
    attraction,
    back_rank_mate,
    boden_mate,
    capturing_defender,
    castling,
    clearance,
    deflection,
    discovered_attack,
    double_bishop_mate,
    double_check,
    dovetail_mate,
    en_passant,
    exposed_king,
    fork,
    hanging_piece,
    hook_mate,
    interference,
    intermezzo,
    kingside_attack,
    pin,
    promotion,
    queenside_attack,
    quiet_move,
    sacrifice,
    skewer,
    smothered_mate,
    trapped_piece,
    under_promotion,
    x_ray_attack,
    mate,
    mate_in_1,
    mate_in_2,
    mate_in_3,
    mate_in_4,
    mate_in_5,
    one_move,
    short_line,
    long_line,
    very_long_line,
    opening,
    middlegame,
    endgame,
    pawn_endgame,
    knight_endgame,
    bishop_endgame,
    rook_endgame,
    queen_endgame,
    queen_rook_endgame,
    advantage,
    crushing,
    equality,
    defensive_move,
    zugzwang,
    discovered_check,
    collinear_move,
    balestra_mate,
    blind_swine_mate,
    corner_mate,
    epaulette_mate,
    kill_box_mate,
    morphys_mate,
    opera_mate,
    pillsburys_mate,
    swallowstail_mate,
    triangle_mate,
    vukovic_mate,
};
inline constexpr int theme_count = static_cast<int>(Theme::vukovic_mate) + 1;
// The motifs at the start of the list. There are more at its end.
inline constexpr int motif_count = static_cast<int>(Theme::x_ray_attack) + 1;

constexpr bool is_motif(Theme theme) {
    return static_cast<int>(theme) < motif_count || theme > Theme::zugzwang;
}

// Lichess's name for it: "backRankMate".
std::string_view name(Theme theme);
// For people: "Back-rank mate".
words::Message display_name(Theme theme);
// One sentence that says what it means.
words::Message description(Theme theme);
std::optional<Theme> parse_theme(std::string_view text);

struct ThemeSet {
    // Of the themes 0 to 63, and of those from 64.
    std::uint64_t bits = 0;
    std::uint64_t more_bits = 0;

    void add(Theme theme) { (is_early(theme) ? bits : more_bits) |= bit_of(theme); }
    [[nodiscard]] bool contains(Theme theme) const {
        return ((is_early(theme) ? bits : more_bits) & bit_of(theme)) != 0;
    }
    [[nodiscard]] bool empty() const { return (bits | more_bits) == 0; }
    [[nodiscard]] std::vector<Theme> list() const;

    bool operator==(const ThemeSet&) const = default;

private:
    static constexpr int word_bits = 64;
    static_assert(theme_count <= 2 * word_bits);

    static bool is_early(Theme theme) { return static_cast<int>(theme) < word_bits; }
    static std::uint64_t bit_of(Theme theme) {
        return std::uint64_t{1} << (static_cast<int>(theme) % word_bits);
    }
};

} // namespace tactix::puzzle
