#include "uci/series.hpp"

#include "support/chess.hpp"
#include "uci/process_engine.hpp"

#include <gtest/gtest.h>

namespace tactix::uci {
namespace {

// Counts the searches that Stockfish really makes.
class CountedEngine final : public Engine {
public:
    [[nodiscard]] std::string name() const override { return process_.name(); }
    void clear() override { process_.clear(); }
    Analysis search(const Search& request) override {
        if (std::exchange(fails_next, false)) throw EngineFault("it crashed");
        ++searches;
        return process_.search(request);
    }

    int searches = 0;
    bool fails_next = false;

private:
    ProcessEngine process_{{}};
};

class Sharer final : public SeriesEngine {
public:
    Sharer(SeriesRunner& runner, Engine& engine) : runner_(runner), engine_(engine) {}
    [[nodiscard]] std::string name() const override { return engine_.name(); }

private:
    Analysis answer(const Series& series) override { return runner_.answer(series, engine_); }

    SeriesRunner& runner_;
    Engine& engine_;
};

class SharedByTwo : public testing::Test {
protected:
    CountedEngine engine;
    SeriesRunner runner;
    Sharer first{runner, engine};
    Sharer second{runner, engine};
};

TEST_F(SharedByTwo, EachGetsTheAnswersOfAnEngineOfItsOwn) {
    ProcessEngine own({});
    std::mt19937 random(3);
    chess::Position position;
    for (const chess::Move move : test::random_game(random, 30)) {
        if (random() % 8 == 0) {
            own.clear();
            first.clear();
        }
        if (random() % 3 == 0) second.search({.position = position, .nodes = 500, .afresh = true});
        const Search search{.position = position,
                            .nodes = 2000,
                            .lines = static_cast<int>(1 + random() % 2),
                            .afresh = random() % 8 == 0};
        const Analysis expected = own.search(search);
        const Analysis found = first.search(search);
        EXPECT_EQ(found.lines, expected.lines) << position.fen();
        EXPECT_EQ(found.nodes, expected.nodes);
        position.play(move);
    }
}

TEST_F(SharedByTwo, SearchesAreMadeAgainOnlyAfterTheOthers) {
    for (int search = 0; search < 3; ++search) first.search({.nodes = 100});
    EXPECT_EQ(engine.searches, 3);
    second.search({.nodes = 200});
    first.search({.nodes = 100});
    EXPECT_EQ(engine.searches, 3 + 1 + 4);

    engine.fails_next = true;
    EXPECT_THROW(first.search({.nodes = 100}), EngineFault);
    first.search({.nodes = 100});
    EXPECT_EQ(engine.searches, 8 + 1);
}

} // namespace
} // namespace tactix::uci
