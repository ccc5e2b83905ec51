#include "judge/mistake.hpp"

#include <cmath>

namespace tactix::judge {

using chess::Score;

double given_away(Score tried, Score best) {
    return best.chances() - tried.chances();
}

std::string_view name(Severity severity) {
    if (severity == Severity::inaccuracy) return "inaccuracy";
    return severity == Severity::mistake ? "mistake" : "blunder";
}

std::optional<Severity> severity_of(double loss) {
    if (loss < inaccuracy_loss) return std::nullopt;
    if (loss < mistake_loss) return Severity::inaccuracy;
    return loss < blunder_loss ? Severity::mistake : Severity::blunder;
}

bool is_mistake(Score before, Score after, const MistakeThresholds& thresholds) {
    return given_away(after, before) >= thresholds.loss;
}

bool is_blunder(Score before, Score after) {
    return given_away(after, before) >= blunder_loss;
}

bool is_decided(Score before, Score after, const MistakeThresholds& thresholds) {
    return before.value() <= -thresholds.decided || after.value() >= thresholds.decided;
}

bool is_past_marking(Score before, Score after) {
    return before.value() <= -past_marking || after.value() >= past_marking;
}

double loss_beyond_doubt(double searched_loss, double scanned_loss) {
    return std::min(searched_loss,
                    std::lerp(searched_loss, scanned_loss, scan_weight) - mean_loss_slack);
}

bool throws_win_away(Score before, Score after) {
    return is_winning(before) && !is_winning(after);
}

} // namespace tactix::judge
