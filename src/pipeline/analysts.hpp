#pragma once

#include "mine/miner.hpp"
#include "pipeline/game_inputs.hpp"
#include "store/games.hpp"

#include <chrono>
#include <functional>

namespace tactix::pipeline {

// A game to analyse, with where it stood in the input.
struct Task {
    InputEntry input;
    store::Digest digest;
    // Asks for the answer's `explanation`. Only the engines of this machine give one.
    bool explain = false;

    [[nodiscard]] const pgn::Game& game() const { return input.entry.game; }
    // Roughly the memory that it holds.
    [[nodiscard]] std::size_t bytes() const;
};

struct Answer {
    // Or why the game is set aside.
    tl::expected<mine::GameResult, std::string> result;
    int engine_faults = 0;
    std::string explanation;

    bool operator==(const Answer&) const = default;
};

struct Analysed {
    Task task;
    Answer answer;
};

// Where games are analysed: the engines of this machine, or a cluster. Each task comes back
// exactly once, in any order. All calls come from one thread.
class Analysts {
public:
    using Store = std::function<void(std::vector<Analysed>&)>;

    virtual ~Analysts() = default;

    [[nodiscard]] virtual std::string engine_name() const = 0;
    [[nodiscard]] virtual const mine::Settings& settings() const = 0;

    [[nodiscard]] virtual bool has_room() const = 0;
    virtual void submit(Task task) = 0;
    // Told when no task will follow until some have come back.
    virtual void submissions_paused() {}

    // Waits about this long at most for analysed games, and passes any to `store`. They count as
    // safe once it returns.
    virtual void collect(std::chrono::milliseconds patience, const Store& store) = 0;
};

} // namespace tactix::pipeline
