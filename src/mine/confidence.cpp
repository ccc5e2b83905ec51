#include "mine/confidence.hpp"

#include "base/text.hpp"
#include "embedded/confidence_weights.hpp"
#include "mine/features.hpp"

#include <cmath>
#include <map>

namespace tactix::mine {
namespace {

// By the names of a model and of a feature.
using Weights = std::map<std::pair<std::string_view, std::string_view>, double>;

Weights read_weights(std::string_view text) {
    Weights weights;
    while (!text.empty()) {
        std::string_view line = base::take_until(text, "\n");
        if (line.empty() || line.starts_with('#')) continue;
        const std::string_view model = base::take_word(line);
        const std::string_view feature = base::take_word(line);
        weights[{model, feature}] = base::parse_number<double>(base::take_word(line)).value();
    }
    return weights;
}

// Each model is a logistic regression.
double chance_by(const Features& features) {
    static const Weights weights = read_weights(embedded::confidence_weights().front().data);
    double log_odds = 0;
    for (const Feature& feature : features.values)
        log_odds += feature.value * weights.at({features.model, feature.name});
    return 1 / (1 + std::exp(-log_odds));
}

} // namespace

Forecast confidence(const Question& question, std::span<const SearchSample> samples,
                    const Settings& settings) {
    const Assessment assessment = assess(question, samples.back(), settings);
    if (samples.back().proven) return {0, assessment.rejection ? 0.0 : 1.0};
    // In a mate, the turn before has seen the mate, so there is surely one to find.
    const double keep_chance = question.goal == puzzle::Goal::mate
                                   ? 1
                                   : chance_by(keep_features(question, samples, settings));
    if (question.kind == Question::Kind::candidate) return {.keep_chance = keep_chance};
    double sound = 1;
    for (const judge::Margin& margin : assessment.margins)
        sound *= 1 - chance_by(flaw_features(question, samples, margin, settings));
    return {1 - sound, keep_chance};
}

} // namespace tactix::mine
