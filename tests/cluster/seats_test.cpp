#include "cluster/seats.hpp"

#include "engines/search_queue.hpp"

#include <gtest/gtest.h>

namespace tactix::cluster {
namespace {

using engines::Priority;

class TwoSeats : public testing::Test {
protected:
    TwoSeats() { seats.update(workers, now); }

    // The worker, or "none".
    std::string take(const Seats::Borrower& borrower, bool starts_series = true) {
        return seats.take(borrower, starts_series, now).value_or(Seat{"none"}).worker;
    }

    Seats seats;
    Seats::Time now;
    std::vector<WorkerStatus> workers{{"a", 1}, {"b", 1}};
    const Seats::Borrower appeal{Priority::review};
    const Seats::Borrower member{Priority::mining};
    const Seats::Borrower other_member{Priority::mining};
    const Seats::Borrower chore{Priority::idle, true};
};

TEST_F(TwoSeats, TheLeastUrgentLosesItsSeat) {
    EXPECT_EQ(take(member), "a");
    EXPECT_EQ(take(chore), "b");
    EXPECT_EQ(take(appeal), "b");
    EXPECT_EQ(take(chore), "none");
    EXPECT_EQ(take(other_member), "none");
    EXPECT_EQ(take(member, false), "a");
}

TEST_F(TwoSeats, ASeriesNeverMovesToAnotherEngine) {
    EXPECT_EQ(take(member, false), "none");
}

TEST_F(TwoSeats, ASeatIsKeptThroughASearchAndAShortPause) {
    take(appeal);
    take(member);
    now += std::chrono::hours(1);
    seats.update(workers, now);
    seats.pause(member, now);
    EXPECT_EQ(take(other_member), "none");
    now += Seats::longest_pause;
    EXPECT_EQ(take(other_member), "b");
    EXPECT_EQ(take(member, false), "none");
    seats.release(appeal);
    EXPECT_EQ(take(member), "a");
}

TEST_F(TwoSeats, IdleWorkLeavesARunsWorkersAlone) {
    EXPECT_EQ(take(chore), "a");
    workers[0].serves_run = true;
    seats.update(workers, now);
    EXPECT_EQ(take(chore, false), "none");
    EXPECT_EQ(take(chore), "b");
    EXPECT_EQ(take(member), "a");
}

TEST_F(TwoSeats, AWorkerThatFailedIsTriedAgainLater) {
    EXPECT_TRUE(seats.shun("a", now));
    EXPECT_FALSE(seats.shun("a", now));
    seats.update(workers, now + Roster::longest_silence);
    EXPECT_EQ(take(member), "b");
    EXPECT_EQ(seats.count(), 1);
    seats.update(workers, now + Seats::shunned_for);
    EXPECT_EQ(seats.count(), 2);
}

TEST_F(TwoSeats, AreLimited) {
    seats.update({{"a", 60}, {"b", 60}}, now);
    EXPECT_EQ(seats.count(), Seats::most);
}

} // namespace
} // namespace tactix::cluster
