#include "chess/score.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

#include <cmath>

namespace tactix::chess {

Score Score::pawns(double amount) {
    return centipawns(static_cast<int>(std::lround(std::clamp(amount, -1e6, 1e6) * 100)));
}

std::optional<Score> Score::parse(std::string_view text) {
    const bool mate = text.starts_with('#');
    if (mate) text.remove_prefix(1);
    if (text.starts_with('+')) text.remove_prefix(1);
    if (text.empty() || text.size() > 24) return std::nullopt;

    if (mate) {
        const auto moves = base::parse_number<int>(text);
        return moves ? std::optional(mate_in(*moves)) : std::nullopt;
    }
    // No exponent, and no infinity.
    if (text.find_first_not_of("-0123456789.,") != std::string_view::npos) return std::nullopt;
    std::string digits(text);
    std::ranges::replace(digits, ',', '.');
    const auto amount = base::parse_number<double>(digits);
    return amount ? std::optional(pawns(*amount)) : std::nullopt;
}

double Score::chances() const {
    return 2 / (1 + std::exp(-chances_slope * std::clamp(value_, -3000, 3000))) - 1;
}

std::string Score::text() const {
    if (is_mate()) return fmt::format("#{}", mate_moves());
    return fmt::format("{}{}.{:02}", value_ < 0 ? '-' : '+', std::abs(value_) / 100,
                       std::abs(value_) % 100);
}

} // namespace tactix::chess
