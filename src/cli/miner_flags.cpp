#include "cli/miner_flags.hpp"

#include "cli/goal_flags.hpp"

namespace tactix::cli {

void MinerFlags::add_to(Command& command) {
    command.option("--effort", effort_, "How deeply to search")
        .choices({"quick", "normal", "deep"});
    command
        .option("--min-moves", min_moves_,
                "The fewest solver moves in a puzzle: 2, or 1 for a player")
        .range(1, 6)
        .value_name("N");
    command
        .option("--goals", goals_,
                "What to look for, of mate, win, hold and avoid: mate,win, or all for a player")
        .value_name("LIST");
    command.flag("--ignore-evals", settings_.ignore_evals,
                 "Scan with the engine even where the games have [%eval] comments");

    const auto pawns = [&](const std::string& name, double& value, const std::string& help) {
        command.option(name, value, help).range(0, 100).value_name("PAWNS");
    };
    const auto chances = [&](const std::string& name, double& value, const std::string& help) {
        command.option(name, value, help).range(0, 2).value_name("CHANCES");
    };
    pawns("--min-advantage", settings_.min_advantage,
          "The least that the solver has after the mistake");
    pawns("--max-before", settings_.max_before, "The most that the solver has before the mistake");
    pawns("--max-before-mate", settings_.max_before_mate, "The same, where a mate follows");
    chances("--min-swing", settings_.min_swing, "The least that the mistake gives away");
    chances("--max-defence-loss", settings_.max_defence_loss,
            "The most that a defence may give away");
    command
        .option("--max-accepted", settings_.max_accepted, "The most moves that a turn may accept")
        .range(1, 8)
        .value_name("N");
}

mine::Settings MinerFlags::settings(bool for_a_player) const {
    mine::Settings settings = settings_;
    settings.effort = mine::parse_effort(effort_).value();
    const mine::Settings usual = for_a_player ? mine::player_settings : mine::Settings();
    settings.min_moves = min_moves_.value_or(usual.min_moves);
    settings.goals = goals_ ? goals_named({*goals_}) : usual.goals;
    return settings;
}

} // namespace tactix::cli
