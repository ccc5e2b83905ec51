#pragma once

#include "review/insights.hpp"
#include "store/context.hpp"
#include "words/message.hpp"

#include <map>

// What a user's games show, as review/insights.hpp works it out.
namespace tactix::library {

struct GroupView {
    GroupView() = default;
    explicit GroupView(const review::Group& group);

    std::string key;
    words::Message title;
    int games = 0;
    int moves = 0;
    int mistakes = 0;
    double cost = 0;
    double accuracy = 0;
    int wins = 0;
    int draws = 0;
    int losses = 0;
    std::optional<puzzle::Theme> theme;
};
BOOST_DESCRIBE_STRUCT(GroupView, (),
                      (key, title, games, moves, mistakes, cost, accuracy, wins, draws, losses,
                       theme))

struct FindingView {
    words::Message sentence;
    double cost = 0;
    GroupView group;
    std::vector<std::string>
        puzzles; // the ids of the user's own positions that are still to be solved
    std::optional<int> recent_games;
};
BOOST_DESCRIBE_STRUCT(FindingView, (), (sentence, cost, group, puzzles, recent_games))

struct InsightsView {
    int games = 0;
    int least_games = review::least_games;
    int least_games_of_month = review::least_games_of_period;
    std::vector<std::string> players; // everybody for whom the user's games were mined
    std::vector<FindingView> findings;
    GroupView all;
    int won_positions = 0;
    GroupView thrown;
    base::Inlined<std::map<std::string_view, std::vector<GroupView>>> groups;
};
BOOST_DESCRIBE_STRUCT(InsightsView, (),
                      (games, least_games, least_games_of_month, players, findings, all,
                       won_positions, thrown, groups))

struct InsightsRequest {
    std::string player; // empty for all
};
BOOST_DESCRIBE_STRUCT(InsightsRequest, (), (player))

InsightsView insights_for(const Context& context, UserId user, const InsightsRequest& request = {});

} // namespace tactix::library
