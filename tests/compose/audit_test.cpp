#include "brute_force.hpp"
#include "compose/audit.hpp"
#include "compose/examiner.hpp"
#include "compose/geometry.hpp"
#include "compose/json.hpp"
#include "compose/notation.hpp"
#include "compose/recorded.hpp"
#include "compose/score.hpp"
#include "compose/search.hpp"
#include "optima.hpp"

#include <algorithm>

namespace tactix::compose {
namespace {

Proof record_of(const Problem& problem) {
    Proof proof{.problem = problem, .best = search(problem, {.restarts = 1}, {})};
    prove(proof, {.bound = 0, .jobs = 2}, {});
    return parse_checkpoint(checkpoint_json(proof));
}

Audit audit_all(const Proof& record) {
    const std::size_t units = count_recorded_units(record);
    return audit(record, {.units = draw_sample(units, units, 1), .jobs = 2}, {});
}

TEST(Audit, RepeatsEveryUnitOfATrueRecord) {
    std::mt19937 random(9);
    std::size_t repeated = 0;
    for (int round = 0; round < brute::rounds(12); ++round) {
        const Audit done = audit_all(record_of(brute::random_small_problem(random)));
        ASSERT_EQ(done.repeated, done.units);
        repeated += done.repeated;
    }
    EXPECT_GT(repeated, 0U);
}

TEST(Audit, NamesEachWayInWhichARecordCanBeWrong) {
    Proof record{.problem = parse_problem("4x3", "KNP", "KNP")};
    record.best = search(record.problem, {.restarts = 1}, {});
    // A bound below the optimum, with no board to hold it up, makes the pass list every optimum.
    record.best.attacks -= 1;
    prove(record, {.bound = 0}, {});
    ASSERT_TRUE(record.has_every_optimum());
    ASSERT_GT(record.equals->size(), 1U);
    ASSERT_EQ(refusal([&] { audit_all(record); }), "accepted");

    const auto expect_fault = [&](std::string_view cause, auto change) {
        Proof changed = record;
        Pass& pass = changed.passes.at(0);
        change(changed, pass, *std::ranges::max_element(pass.records, {}, &UnitRecord::best));
        const std::string fault = refusal([&] { audit_all(changed); });
        EXPECT_NE(fault.find(cause), std::string::npos) << fault;
    };
    expect_fault("only shard 1/2", [](Proof& proof, Pass&, UnitRecord&) { proof.shard = {1, 2}; });
    expect_fault("not complete", [](Proof&, Pass& pass, UnitRecord&) { --pass.units_done; });
    expect_fault("above the bound", [](Proof&, Pass&, UnitRecord& unit) { ++unit.best; });
    expect_fault("but the record has", [](Proof&, Pass&, UnitRecord& unit) { --unit.best; });
    expect_fault("but their pass has", [](Proof&, Pass&, UnitRecord& unit) { ++unit.placements; });
    expect_fault("but the record has", [](Proof&, Pass& pass, UnitRecord& unit) {
        ++unit.placements;
        ++pass.funnel.assaults;
    });
    expect_fault("units that it needs", [](Proof&, Pass& pass, UnitRecord&) {
        pass.funnel.assaults -= pass.records.back().placements;
        pass.records.pop_back();
        pass.units_done = --pass.units;
    });
    expect_fault("lacks its own", [](Proof& proof, Pass&, UnitRecord&) { proof.equals->clear(); });
    expect_fault("which the record lacks", [](Proof& proof, Pass&, UnitRecord&) {
        proof.equals = std::set{representative(proof.best.placement, proof.problem)};
    });
}

TEST(Audit, DrawsAnotherSampleForAnotherSeed) {
    EXPECT_EQ(draw_sample(4667, 20, 1).size(), 20U);
    EXPECT_EQ(draw_sample(4667, 20, 1), draw_sample(4667, 20, 1));
    EXPECT_NE(draw_sample(4667, 20, 1), draw_sample(4667, 20, 2));
    EXPECT_EQ(draw_sample(3, 20, 1), (std::set<std::size_t>{0, 1, 2}));
}

TEST(Checkpoint, WithoutRecordsOfItsUnitsIsRefused) {
    const char* const bare = R"({
        "tactix_proof": 1, "fen": "2n1/3q/1NQK/3k", "shard": "1/1",
        "passes": [{"side": "white", "threshold": 8, "units": 47, "units_done": 47,
                    "cpu_seconds": 0.0, "pairs": 280, "target_sets": 272, "nodes": 638,
                    "assaults": 104}],
        "checksum": 4147778871})";
    EXPECT_EQ(refusal([&] { parse_checkpoint(bare); }), "it holds an impossible pass");
}

TEST(RecordedProof, SettlesTheFullSetAndNoOtherProblem) {
    const Problem problem = parse_problem("8x8", full_army, full_army);
    const Proof record = recorded_proof(problem).value();
    EXPECT_EQ(count_recorded_units(record), 4667U);
    EXPECT_EQ(record.result().bound, 101);
    ASSERT_TRUE(record.has_every_optimum());
    EXPECT_EQ(record.equals->size(), 121U);
    EXPECT_EQ(record.natural_boards(), 0U);
    EXPECT_TRUE(
        record.equals->contains(representative(parse_diagram(board_of_101).placement, problem)));
    EXPECT_FALSE(recorded_proof(parse_problem("8x7", full_army, full_army)));
}

// If this fails after a change to the units or the signatures, the proof must be run again.
TEST(RecordedProof, AgreesWithTodaysCode) {
    if (std::getenv("TACTIX_SANITIZED") != nullptr) GTEST_SKIP() << "a full sweep is too slow here";
    const Proof record = recorded_proof(parse_problem("8x8", full_army, full_army)).value();
    EXPECT_EQ(audit(record, {.units = {1, 15}}, {}).repeated, 2U);
}

} // namespace
} // namespace tactix::compose
