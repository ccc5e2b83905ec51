#include "rating/fsrs.hpp"

#include <gtest/gtest.h>

#include <vector>

// The expected figures are those that py-fsrs, the reference implementation, publishes in its
// tests.
namespace tactix::rating {
namespace {

TEST(Fsrs, ReachesTheReferenceMemoryState) {
    Memory memory = first_review(Grade::again);
    for (const int days : {0, 1, 3, 8, 21}) {
        memory = review(memory, days, Grade::good);
    }
    EXPECT_NEAR(memory.stability, 53.62691, 1e-4);
    EXPECT_NEAR(memory.difficulty, 6.3574867, 1e-4);
}

TEST(Fsrs, GivesTheReferenceIntervalsBeforeAndAfterALapse) {
    const auto five_intervals = [](Memory& memory) {
        std::vector<int> days{interval_days(memory)};
        while (days.size() < 5) {
            memory = review(memory, days.back(), Grade::good);
            days.push_back(interval_days(memory));
        }
        return days;
    };
    Memory memory = review(first_review(Grade::good), 0, Grade::good);
    EXPECT_EQ(five_intervals(memory), (std::vector{2, 11, 46, 163, 498}));

    memory = review(review(review(memory, 498, Grade::again), 0, Grade::again), 0, Grade::good);
    EXPECT_EQ(five_intervals(memory), (std::vector{2, 4, 7, 12, 21}));
}

TEST(Fsrs, RepeatedEasyReviewsReachTheLowestDifficulty) {
    Memory memory = first_review(Grade::easy);
    for (int count = 1; count < 10; ++count) {
        memory = review(memory, 0, Grade::easy);
    }
    EXPECT_EQ(memory.difficulty, 1);
}

TEST(Fsrs, OnTheSameDayOnlyAFailureLowersStability) {
    const Memory memory{.stability = 20, .difficulty = 5};
    EXPECT_EQ(review(memory, 0, Grade::hard).stability, 20);
    EXPECT_LT(review(memory, 0, Grade::again).stability, 20);
}

TEST(Fsrs, RecallIsNinetyPercentAfterOneStability) {
    EXPECT_NEAR(retrievability({.stability = 17, .difficulty = 5}, 17), 0.9, 1e-12);
}

TEST(Fsrs, ABetterGradeGivesALongerInterval) {
    const Memory memory{.stability = 20, .difficulty = 5};
    int previous = 0;
    for (const Grade grade : {Grade::again, Grade::hard, Grade::good, Grade::easy}) {
        const int days = interval_days(review(memory, 20, grade));
        EXPECT_GT(days, previous);
        previous = days;
    }
}

} // namespace
} // namespace tactix::rating
