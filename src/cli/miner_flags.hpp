#pragma once

#include "cli/shared_flags.hpp"
#include "mine/settings.hpp"

namespace tactix::cli {

// The flags that decide what counts as a puzzle.
class MinerFlags {
public:
    void add_to(Command& command) {
        command.option("--effort", effort_, "How deeply to search")
            .choices({"quick", "normal", "deep"});
        command
            .option("--min-moves N", min_moves_,
                    "The fewest solver moves in a puzzle: 2, or 1 for a player")
            .range(1, 6);
        command.option(
            "--goals LIST", goals_,
            "What to look for, of mate, win, hold and avoid: mate,win, or all for a player");
        command.flag("--ignore-evals", settings_.ignore_evals,
                     "Scan with the engine even where the games have [%eval] comments");

        const auto pawns = [&](const std::string& name, double& value, const std::string& help) {
            command.option(name + " PAWNS", value, help).range(0, 100);
        };
        const auto chances = [&](const std::string& name, double& value, const std::string& help) {
            command.option(name + " CHANCES", value, help).range(0, 2);
        };
        pawns("--min-advantage", settings_.thresholds.min_advantage,
              "The least that the solver has after the mistake");
        pawns("--max-before", settings_.thresholds.max_before,
              "The most that the solver has before the mistake");
        pawns("--max-before-mate", settings_.thresholds.max_before_mate,
              "The same, where a mate follows");
        chances("--min-swing", settings_.thresholds.min_swing,
                "The least that the mistake gives away");
        chances("--max-defence-loss", settings_.thresholds.max_defence_loss,
                "The most that a defence may give away");
        command
            .option("--max-accepted N", settings_.max_accepted,
                    "The most moves that a turn may accept")
            .range(1, 8);
    }

    // A player's own games give every goal and one-move puzzles too, unless flags say otherwise.
    [[nodiscard]] mine::Settings settings(bool for_a_player) const {
        mine::Settings settings = settings_;
        settings.effort = mine::parse_effort(effort_).value();
        const mine::Settings usual = for_a_player ? mine::player_settings : mine::Settings();
        settings.min_moves = min_moves_.value_or(usual.min_moves);
        settings.goals = goals_ ? goals_named({*goals_}) : usual.goals;
        return settings;
    }

private:
    mine::Settings settings_;
    std::string effort_{mine::name(settings_.effort)};
    std::optional<int> min_moves_;
    std::optional<std::string> goals_;
};

} // namespace tactix::cli
