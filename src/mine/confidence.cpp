#include "mine/confidence.hpp"

#include "base/text.hpp"
#include "embedded/confidence_weights.hpp"
#include "mine/signs.hpp"

#include <cmath>
#include <map>

namespace tactix::mine {
namespace {

// By model and sign.
using Weights = std::map<std::pair<std::string_view, std::string_view>, double>;

Weights read_weights(std::string_view text) {
    Weights weights;
    while (!text.empty()) {
        std::string_view line = base::take_until(text, "\n");
        if (line.empty() || line.starts_with('#')) continue;
        const std::string_view model = base::take_word(line);
        const std::string_view sign = base::take_word(line);
        weights[{model, sign}] = base::parse_number<double>(base::take_word(line)).value();
    }
    return weights;
}

// Each model is a logistic regression.
double chance_by(const Signs& signs) {
    static const Weights weights = read_weights(embedded::confidence_weights().front().data);
    double log_odds = 0;
    for (const Sign& sign : signs.values)
        log_odds += sign.value * weights.at({signs.model, sign.name});
    return 1 / (1 + std::exp(-log_odds));
}

} // namespace

Outlook confidence(const Question& question, std::span<const Look> looks,
                   const Settings& settings) {
    const Reading reading = read(question, looks.back(), settings);
    if (looks.back().proven) return {0, reading.fault ? 0.0 : 1.0};
    // A mate that the turn before has seen is there to be found.
    const double promise = question.goal == puzzle::Goal::mate
                               ? 1
                               : chance_by(signs_of_promise(question, looks, settings));
    if (question.kind == Question::Kind::lead) return {.promise = promise};
    double sound = 1;
    for (const Margin& margin : reading.margins)
        sound *= 1 - chance_by(signs_of_flaw(question, looks, margin, settings));
    return {1 - sound, promise};
}

} // namespace tactix::mine
