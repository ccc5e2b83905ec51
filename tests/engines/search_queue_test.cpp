#include "engines/search_queue.hpp"

#include "support/chess.hpp"
#include "support/paths.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/use_future.hpp>
#include <gtest/gtest.h>
#include <sched.h>

#include <sstream>

namespace tactix::engines {
namespace {

using namespace std::chrono_literals;

// With one core there is one engine, and so an order.
class OneCore {
public:
    OneCore() {
        sched_getaffinity(0, sizeof before_, &before_);
        cpu_set_t one{};
        CPU_SET(sched_getcpu(), &one);
        sched_setaffinity(0, sizeof one, &one);
    }
    ~OneCore() { sched_setaffinity(0, sizeof before_, &before_); }

private:
    cpu_set_t before_{};
};

// The engine starts only once a test has queued all that it wants to.
class SearchQueues : public testing::Test {
protected:
    static judge::MoveSearch search_after(std::string_view move, std::int64_t nodes = 1000) {
        return {.position = chess::Position().after(test::move_of({}, move)), .nodes = nodes};
    }

    std::string held_engine() const {
        const std::string path = folder.write(
            "held",
            fmt::format("#!/bin/sh\nuntil [ -e '{}' ]; do sleep 0.01; done\nexec '{}'\n",
                        folder.path("go"), folder.mock_engine("--log " + folder.path("log"))));
        std::filesystem::permissions(path, std::filesystem::perms::owner_all);
        return path;
    }

    std::future<bool> submit(std::vector<judge::MoveSearch> searches, Priority priority,
                             std::chrono::milliseconds wait = 5min) {
        auto answered = boost::asio::co_spawn(
            io, queue.submit(std::move(searches), priority, base::deadline_after(wait)),
            boost::asio::use_future);
        io.restart();
        io.poll();
        return answered;
    }

    // The moves that led to the positions which the engine was given, in order.
    std::string let_engine_search() {
        folder.write("go", "");
        io.restart();
        io.run();
        std::string moves;
        std::istringstream log(test::read_file(folder.path("log")));
        for (std::string line; std::getline(log, line);) {
            for (const chess::Move move : chess::Position().legal_moves()) {
                if (line == "position fen " + chess::Position().after(move).fen())
                    moves += move.uci().substr(2) + ' ';
            }
        }
        return moves;
    }

    OneCore one_core;
    test::TempDir folder;
    boost::asio::io_context io;
    SearchQueue queue{held_engine(), [](std::string_view) {}};
};

TEST_F(SearchQueues, TheMostUrgentGoesFirstAndThenTheShortest) {
    submit({search_after("a3")}, Priority::analysis);
    submit({search_after("b3")}, Priority::refutation);
    submit({search_after("c3", 2000)}, Priority::verdict);
    submit({search_after("d3")}, Priority::verdict);
    submit({search_after("e3")}, Priority::verdict);
    EXPECT_EQ(let_engine_search(), "d3 e3 c3 b3 a3 ");
    EXPECT_EQ(queue.state(), EngineState::ready);
}

TEST_F(SearchQueues, ThoseWhoAskTheSameShareOneSearchAtTheHigherPriority) {
    auto first = submit({search_after("a3"), search_after("b3")}, Priority::analysis);
    submit({search_after("c3")}, Priority::retry);
    auto second = submit({search_after("b3")}, Priority::verdict);
    EXPECT_EQ(let_engine_search(), "b3 c3 a3 ");
    EXPECT_TRUE(first.get());
    EXPECT_TRUE(second.get());
    EXPECT_EQ(queue.cache.find(search_after("b3")).value().nodes, 1000);
}

TEST_F(SearchQueues, ADeadlineEndsTheWaitAndDropsAVerdictButNotALine) {
    auto verdict = submit({search_after("a3")}, Priority::verdict, 1ms);
    auto line = submit({search_after("b3")}, Priority::refutation, 1ms);
    io.run();
    EXPECT_FALSE(verdict.get());
    EXPECT_FALSE(line.get());
    submit({search_after("c3")}, Priority::analysis);
    EXPECT_EQ(let_engine_search(), "b3 c3 ");
}

TEST_F(SearchQueues, WithoutAnEngineNobodyWaits) {
    SearchQueue empty(std::nullopt, {});
    auto answered = boost::asio::co_spawn(
        io, empty.submit({search_after("a3")}, Priority::verdict, base::Deadline::max()),
        boost::asio::use_future);
    io.run();
    EXPECT_FALSE(answered.get());
    EXPECT_EQ(empty.state(), EngineState::absent);
}

} // namespace
} // namespace tactix::engines
