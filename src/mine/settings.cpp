#include "mine/settings.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

namespace tactix::mine {
namespace {

// That default was a fault and nobody's choice, so a repair does not keep to it.
constexpr int last_rules_with_weak_defences = 6;
constexpr double their_default_defence_loss = 0.12;

std::string_view setting_value(std::string_view text, std::string_view key) {
    const std::size_t at = text.find(fmt::format(" {}=", key));
    if (at == std::string_view::npos) return {};
    text.remove_prefix(at + key.size() + 2);
    return base::take_until(text, " ");
}

template <typename Number>
void read_setting(std::string_view text, std::string_view key, Number& target) {
    target = base::parse_number<Number>(setting_value(text, key)).value_or(target);
}

} // namespace

std::string to_text(const Settings& settings) {
    return fmt::format("rules={} effort={} min-moves={} ignore-evals={} min-advantage={} "
                       "max-before={} max-before-mate={} min-swing={} max-defence-loss={} "
                       "max-accepted={} goals={}",
                       rules_version, name(settings.effort), settings.min_moves,
                       settings.ignore_evals, settings.thresholds.min_advantage,
                       settings.thresholds.max_before, settings.thresholds.max_before_mate,
                       settings.thresholds.min_swing, settings.thresholds.max_defence_loss,
                       settings.max_accepted, settings.goals.text());
}

int rules_version_in(std::string_view text) {
    int version = 0;
    read_setting(fmt::format(" {}", text), "rules", version);
    return version;
}

Settings read_stored_settings(std::string_view text) {
    Settings settings;
    settings.effort = parse_effort(setting_value(text, "effort")).value_or(Effort::normal);
    settings.ignore_evals = setting_value(text, "ignore-evals") == "true";
    read_setting(text, "min-moves", settings.min_moves);
    read_setting(text, "min-advantage", settings.thresholds.min_advantage);
    read_setting(text, "max-before", settings.thresholds.max_before);
    read_setting(text, "max-before-mate", settings.thresholds.max_before_mate);
    read_setting(text, "min-swing", settings.thresholds.min_swing);
    read_setting(text, "max-defence-loss", settings.thresholds.max_defence_loss);
    if (rules_version_in(text) <= last_rules_with_weak_defences &&
        settings.thresholds.max_defence_loss == their_default_defence_loss)
        settings.thresholds.max_defence_loss = judge::PuzzleThresholds().max_defence_loss;
    read_setting(text, "max-accepted", settings.max_accepted);
    settings.goals = puzzle::GoalSet::parse(setting_value(text, "goals")).value_or(settings.goals);
    return settings;
}

std::optional<Settings> parse_settings(std::string_view text) {
    const Settings settings = read_stored_settings(text);
    // Whatever was missing or malformed shows as a difference here.
    return to_text(settings) == text ? std::optional(settings) : std::nullopt;
}

} // namespace tactix::mine
