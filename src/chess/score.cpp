#include "chess/score.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>

namespace tactix::chess {

std::optional<Score> Score::parse(std::string_view text) {
    const bool mate = text.starts_with('#');
    if (mate) text.remove_prefix(1);
    if (text.starts_with('+')) text.remove_prefix(1);
    if (text.empty() || text.size() > 24) return std::nullopt;

    std::string digits(text);
    std::ranges::replace(digits, ',', '.');
    const char* const end = digits.data() + digits.size();
    if (mate) {
        int moves = 0;
        const auto result = std::from_chars(digits.data(), end, moves);
        if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
        return mate_in(moves);
    }
    double pawns = 0;
    const auto result = std::from_chars(digits.data(), end, pawns, std::chars_format::fixed);
    if (result.ec != std::errc() || result.ptr != end || !std::isfinite(pawns)) return std::nullopt;
    return centipawns(static_cast<int>(std::lround(std::clamp(pawns, -1e6, 1e6) * 100)));
}

double Score::chances() const {
    // The curve that Lichess fitted to the results of its games.
    return 2 / (1 + std::exp(-0.00368208 * std::clamp(value_, -3000, 3000))) - 1;
}

std::string Score::text() const {
    if (is_mate()) return fmt::format("#{}", mate_moves());
    return fmt::format("{}{}.{:02}", value_ < 0 ? '-' : '+', std::abs(value_) / 100,
                       std::abs(value_) % 100);
}

} // namespace tactix::chess
