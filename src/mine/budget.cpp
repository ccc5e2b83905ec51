#include "mine/budget.hpp"

#include <limits>

namespace tactix::mine {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

} // namespace

const Budget& budget_for(Effort effort) {
    static const Budget quick{
        .survey_nodes = 300,
        .scan_nodes = 800,
        .second_look_nodes = 2'000,
        .least_rise = 2.25,
        .defence_nodes = 5'000,
        .before_nodes = 9'000,
        .stages = {{1'500, 1'500, never, 0.7}, {3'000, 6'000, 2.2, 1.0}, {8'000, 24'000, 1.2, 1.2}},
        .sacrifice_nodes = 300,
        .second_opinion_nodes = 8'000,
        .sweep_nodes = 6'000,
        .level_check_nodes = 15'000,
        .reply_check_nodes = 5'000,
        .closer_look_nodes = 20'000};
    static const Budget normal{.survey_nodes = 700,
                               .scan_nodes = 3'500,
                               .second_look_nodes = 10'000,
                               .least_rise = 1.25,
                               .defence_nodes = 28'000,
                               .before_nodes = 30'000,
                               .stages = {{4'000, 4'000, never, 0.0},
                                          {10'000, 20'000, 2.0, 0.5},
                                          {40'000, 80'000, 1.1, 0.7},
                                          {60'000, 210'000, 0.7, 0.7}},
                               .sacrifice_nodes = 1'500,
                               .second_opinion_nodes = 100'000,
                               .sweep_nodes = 70'000,
                               .level_check_nodes = 120'000,
                               .reply_check_nodes = 28'000,
                               .closer_look_nodes = 180'000,
                               .reply_margin = 0.015};
    static const Budget deep{.survey_nodes = 2'000,
                             .scan_nodes = 10'000,
                             .second_look_nodes = 40'000,
                             .least_rise = 1.25,
                             .defence_nodes = 80'000,
                             .before_nodes = 200'000,
                             .stages = {{10'000, 10'000, never, 0.0},
                                        {30'000, 60'000, never, 0.5},
                                        {100'000, 300'000, 2.2, 0.8},
                                        {400'000, 1'200'000, 0.9, 0.9}},
                             .sacrifice_nodes = 4'000,
                             .second_opinion_nodes = 400'000,
                             .sweep_nodes = 400'000,
                             .level_check_nodes = 1'200'000,
                             .reply_check_nodes = 100'000,
                             .closer_look_nodes = 800'000,
                             .reply_margin = 0.03};
    if (effort == Effort::quick) return quick;
    return effort == Effort::normal ? normal : deep;
}

Budget exhaustive_budget(std::int64_t nodes) {
    const std::int64_t small = nodes / 8 + 1;
    return {.defence_nodes = small,
            .stages = {{small, small, never, -never}, {nodes / 2, nodes, 1.0, 1.0}},
            .second_opinion_nodes = nodes,
            .sweep_nodes = nodes / 4 + 1,
            .level_check_nodes = nodes / 2 + 1,
            .reply_check_nodes = small,
            .closer_look_nodes = nodes / 2 + 1};
}

} // namespace tactix::mine
