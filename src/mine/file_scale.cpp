#include "mine/file_scale.hpp"

#include <cmath>

namespace tactix::mine {
namespace {

// Past this, engines part ways, and the exact score no longer matters.
constexpr int greatest_compared = 600;
constexpr int fewest_compared = 8;
constexpr double least_likeness = 0.7;

} // namespace

std::optional<double> file_scale(std::span<const TwoScores> scores) {
    int compared = 0;
    double file_squares = 0;
    double own_squares = 0;
    double products = 0;
    for (const auto& [file, own] : scores) {
        if (file.is_mate() || std::abs(own.value()) > greatest_compared) continue;
        ++compared;
        file_squares += std::pow(file.value(), 2);
        own_squares += std::pow(own.value(), 2);
        products += static_cast<double>(file.value()) * own.value();
    }
    // The cosine between the two series, which no change of unit alters.
    const bool alike = products > least_likeness * std::sqrt(file_squares * own_squares);
    if (compared < fewest_compared || !alike) return std::nullopt;
    return std::sqrt(own_squares / file_squares);
}

chess::Score rescaled(chess::Score score, double scale) {
    if (score.is_mate()) return score;
    return chess::Score::centipawns(static_cast<int>(std::lround(score.value() * scale)));
}

} // namespace tactix::mine
