#include "puzzle/difficulty.hpp"

#include "embedded/difficulty_models.hpp"
#include "puzzle/difficulty/puzzle_features.hpp"

#include <cmath>

namespace tactix::puzzle {
namespace {

// The rating model's leaves are in tenths of a point.
constexpr double leaves_per_point = 10;

Forest load_model(std::string_view file) {
    const auto files = embedded::difficulty_models();
    return Forest::parse(std::ranges::find(files, file, &embedded::File::name)->data).value();
}

} // namespace

double estimate_rating(const Puzzle& puzzle) {
    static const Forest appeal = load_model("appeal.trees");
    static const Forest rating = load_model("rating.trees");
    const double points = rating.predict(puzzle_features(puzzle, appeal)) / leaves_per_point;
    return std::clamp(std::round(points), 400.0, 3000.0);
}

} // namespace tactix::puzzle
