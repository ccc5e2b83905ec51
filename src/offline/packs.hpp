#pragma once

#include "accounts/users.hpp"
#include "offline/task.hpp"
#include "offline/turns.hpp"
#include "solving/machine.hpp"

// Packs: puzzles with their solutions, for a device that cannot reach the server. openapi.json says
// what each field means.
namespace tactix::offline {

struct PackRequest {
    std::optional<int> count;
};
BOOST_DESCRIBE_STRUCT(PackRequest, (), (count))

struct PackedPuzzle : solving::Diagram, solving::Question {
    std::string puzzle;
    TaskKind kind = TaskKind::fresh;
    base::Flag in_plan;
    std::optional<AssignmentId> assignment;
    std::optional<std::int64_t> due;
    std::vector<PackedTurn> turns;
    solving::SolutionView solution;
};
BOOST_DESCRIBE_STRUCT(PackedPuzzle, (solving::Diagram, solving::Question),
                      (puzzle, kind, in_plan, assignment, due, turns, solution))

struct PackedHomework {
    AssignmentId id{};
    std::string name;
    std::optional<std::int64_t> due;
};
BOOST_DESCRIBE_STRUCT(PackedHomework, (), (id, name, due))

struct Pack : PackRecord {
    int good_moves_taken_back = solving::good_moves_taken_back;
    std::vector<PackedHomework> homework;
    std::vector<PackedPuzzle> puzzles;
};
BOOST_DESCRIBE_STRUCT(Pack, (PackRecord), (good_moves_taken_back, homework, puzzles))

class Packs {
public:
    explicit Packs(const Context& context) : context_(context) {}

    // The user must be stored.
    Pack make(const accounts::User& user, const PackRequest& request);

private:
    const Context& context_;
    accounts::RateLimit refills_{60, hour_ms, "error.too_often.packs"};
};

} // namespace tactix::offline
