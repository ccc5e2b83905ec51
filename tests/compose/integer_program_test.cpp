#include "brute_force.hpp"
#include "compose/cbc.hpp"
#include "compose/notation.hpp"
#include "compose/score.hpp"
#include "compose/search.hpp"
#include "optima.hpp"

namespace tactix::compose {
namespace {

constexpr std::array formulations{Formulation::published, Formulation::tight};

class SmallOptimum : public testing::TestWithParam<Optimum> {};

TEST_P(SmallOptimum, IsProvedByTheTightModel) {
    const Problem problem = GetParam().problem();
    const SolverState end = solve_with_cbc(build_model(problem, Formulation::tight),
                                           search(problem, {.restarts = 1}, {}), {});
    EXPECT_EQ(end.best->attacks, GetParam().attacks);
    EXPECT_EQ(end.bound, GetParam().attacks);
}

INSTANTIATE_TEST_SUITE_P(Cbc, SmallOptimum, testing::ValuesIn(optima),
                         testing::PrintToStringParamName());

TEST(Cbc, BothModelsAgreeWithBruteForceFromNoStartAndFromAPoorOne) {
    std::mt19937 random(2);
    for (int round = 0; round < brute::rounds(12); ++round) {
        const Problem problem = brute::random_small_problem(random);
        const int optimum = brute::optimum(problem);
        std::optional<Composition> start;
        if (round % 2 == 1) start = scored(brute::random_placement(random, problem));
        for (const Formulation formulation : formulations) {
            const SolverState end = solve_with_cbc(
                build_model(problem, formulation), start, {}, [&](const SolverState& state) {
                    EXPECT_GE(state.bound, optimum) << to_string(problem);
                });
            ASSERT_EQ(end.bound, optimum) << to_string(problem);
            ASSERT_EQ(end.best->attacks, optimum) << to_string(problem);
            ASSERT_NO_THROW(confirm(problem, {*end.best, end.bound}));
        }
    }
}

TEST(Cbc, ALowerBoundEndsTheRunEarlyAndNeverMakesAFalseBound) {
    const Problem problem = parse_problem("3x3", "KNP", "RBP");
    const int optimum = brute::optimum(problem);
    for (const Formulation formulation : formulations) {
        for (const int at_least : {1, optimum - 2, optimum}) {
            const SolverState end =
                solve_with_cbc(build_model(problem, formulation, at_least), {}, {});
            EXPECT_GE(end.best->attacks, at_least);
            EXPECT_GE(end.bound, optimum);
        }
        for (const int at_least : {optimum + 1, optimum + 3}) {
            const SolverState end =
                solve_with_cbc(build_model(problem, formulation, at_least), {}, {});
            EXPECT_FALSE(end.best);
            EXPECT_EQ(end.bound, at_least - 1);
        }
    }
}

TEST(Cbc, AStoppedRunKeepsATrueBound) {
    const Optimum& optimum = optima[3];
    const std::stop_source source;
    const SolverState end = solve_with_cbc(build_model(optimum.problem(), Formulation::published),
                                           {}, source.get_token(), [&](const SolverState& state) {
                                               if (state.best) source.request_stop();
                                           });
    EXPECT_GT(end.bound, optimum.attacks);
}

// A row that ruled out a real board would make every bound from the model false.
TEST(Model, AdmitsEveryBoardAtItsTrueScore) {
    std::mt19937 random(4);
    const Problem full = parse_problem("8x8", full_army, full_army);
    for (const Problem& problem :
         {full, parse_problem("5x4", "QRRNPP", "KBBPPP"), parse_problem("3x7", "BBBNP", "BBBNP")}) {
        for (const Formulation formulation : formulations) {
            const Model model = build_model(problem, formulation);
            for (int round = 0; round < brute::rounds(12); ++round) {
                const Placement placement = problem == full && round == 0
                                                ? parse_diagram(board_of_101).placement
                                                : brute::random_placement(random, problem);
                const auto values = values_for(model, placement);
                ASSERT_TRUE(values) << to_fen({problem.board, placement});
                double objective = 0;
                for (std::size_t i = 0; i < values->size(); ++i) {
                    objective += model.variables[i].is_attack ? (*values)[i] : 0;
                }
                ASSERT_EQ(objective, scored(placement).attacks);
            }
        }
    }
}

} // namespace
} // namespace tactix::compose
