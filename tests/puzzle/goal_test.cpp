#include "puzzle/goal.hpp"

#include <gtest/gtest.h>

namespace tactix::puzzle {
namespace {

TEST(Goals, ListsAreReadAsPeopleTypeThem) {
    EXPECT_EQ(GoalSet::parse("Avoid, mate")->text(), "mate,avoid");
    EXPECT_EQ(GoalSet::parse("all")->text(), "mate,win,hold,avoid");
    EXPECT_FALSE(GoalSet::parse("mate,draw"));
    EXPECT_FALSE(GoalSet::parse(","));
}

} // namespace
} // namespace tactix::puzzle
