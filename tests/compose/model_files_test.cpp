#include "brute_force.hpp"
#include "compose/model_files.hpp"
#include "compose/notation.hpp"
#include "compose/score.hpp"
#include "optima.hpp"
#include "support/run.hpp"

namespace tactix::compose {
namespace {

// The stand-alone cbc program stands for any other solver.
TEST(ModelFiles, AnotherSolverReadsBothFormatsAndItsAnswerReadsBack) {
    const test::TempDir folder;
    const Problem problem = parse_problem("3x2", "RP", "KN");
    for (const Formulation formulation : {Formulation::published, Formulation::tight}) {
        const Model model = build_model(problem, formulation, 1);
        for (const std::string& file :
             {folder.write("model.lp", to_lp(model)), folder.write("model.mps", to_mps(model))}) {
            const std::string answer = folder.write("answer.txt", "");
            const test::Outcome run =
                test::Running({"/usr/bin/env", "cbc", file, "solve", "solution", answer}).wait();
            ASSERT_EQ(run.status, 0) << run.err;
            EXPECT_EQ(scored(parse_solution(problem, test::read_file(answer))).attacks,
                      brute::optimum(problem))
                << file;
        }
    }
}

std::string solution_fen(std::string_view text) {
    const Problem problem = parse_problem("2x2", "K", "P");
    return to_fen({problem.board, parse_solution(problem, text)});
}

TEST(ModelFiles, ReadsEachSolversLayout) {
    for (const std::string_view text : {
             "# Objective value = 2\nwK_a1 1\nwK_a2 -0\nbP_b2 9.9999999e-01\nhit_w_a1_b2 1\n",
             "Optimal - objective value 2\n  0 wK_a1   1   0\n  7 bP_b2   1   -1\n",
             "objective value: 2\r\nwK_a1 \t1 \t(obj:0)\r\nbP_b2 \t1 \t(obj:0)\r\n",
             "Variable Name   Solution Value\nwK_a1   1.000000\nbP_b2   1.000000\n",
             "# Columns 3\nwK_a1 1\nwK_a2 0\nbP_b2 1\n# Dual solution values\nwK_a2 1\n",
             "wK_a1;1\nbP_b2;1",
         }) {
        EXPECT_EQ(solution_fen(text), "1p/K1") << text;
    }
    EXPECT_EQ(
        solution_fen(
            R"(<CPLEXSolution><variable name="wK_a1" index="0" value="1"/>)"
            R"(<variable name="wK_a2" index="1" value="0"/><variable name="bP_b2" index="7" )"
            R"(value="1"/></CPLEXSolution><CPLEXSolution><variable name="wK_b1" value="1"/>)"),
        "1p/K1");
}

TEST(ModelFiles, NamesWhatIsWrongWithASolution) {
    const auto fault = [](std::string_view text) { return refusal([&] { solution_fen(text); }); };
    EXPECT_EQ(fault("Infeasible"), "it sets no piece variable, such as wK_e4, to 1");
    EXPECT_EQ(fault("wK_a1 0.5"), "wK_a1 is neither 0 nor 1: this is not an integer solution");
    EXPECT_EQ(fault("wK_a1"), "wK_a1 is neither 0 nor 1: this is not an integer solution");
    EXPECT_EQ(fault("wK_a1 1\nbP_a1 1"), "two pieces stand on a1");
    EXPECT_EQ(fault("wK_c1 1"), "c1 is off the 2x2 board: give the --board of the model");
    EXPECT_EQ(fault("wK_a1 1\nbQ_b1 1"), "it places K against Q on 2x2, not K against P on 2x2: "
                                         "give the --army of the model");
}

} // namespace
} // namespace tactix::compose
