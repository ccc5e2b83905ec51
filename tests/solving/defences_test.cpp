#include "solving/machine.hpp"

#include "support/training_puzzles.hpp"

#include <gtest/gtest.h>

namespace tactix::solving {
namespace {

using judge::Verdict;
using Texts = std::vector<std::string>;

// 1.e4 e5 2.Nf3 Nc6 3.Bb5, and 1.d4 d5 2.c4 is accepted too.
class OtherDefences : public testing::Test {
protected:
    Moves line(std::string_view moves) const { return test::line_of(puzzle.start(), moves); }

    std::vector<Moves> lines(const Texts& texts) const {
        std::vector<Moves> all;
        for (const std::string& text : texts) all.push_back(line(text));
        return all;
    }

    std::vector<Moves> defences_in(const std::vector<Moves>& written) const {
        puzzle::Notes notes;
        for (const Moves& moves : written) notes.lines.push_back({moves});
        return puzzle::defences_of(puzzle, notes);
    }

    void open(Course course) {
        attempt = {{.mode = Mode::named("practice"), .course = std::move(course)}, {}, OpenState{}};
    }

    void play(std::string_view moves, Verdict verdict = Verdict::correct) {
        while (!moves.empty()) {
            const chess::Move move =
                test::move_of(progress().place().position, base::take_word(moves));
            now += 1000;
            attempt = advance(attempt, {event::Move{move, verdict}, now}, puzzle).attempt;
        }
    }

    [[nodiscard]] Progress progress() const { return attempt.progress_in(puzzle); }

    puzzle::Puzzle puzzle{
        .before = test::position_of("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1"),
        .solution = puzzle::decode_solution("e2e4>e7e5(g1f3>b8c6(f1b5)),d2d4>d7d5(c2c4)").value()};
    Attempt attempt;
    std::int64_t now = 0;
};

TEST_F(OtherDefences, AreTheAnsweredRepliesInTheOrderInWhichTheyWereWritten) {
    EXPECT_EQ(defences_in(lines({"e4 e5 Nf3 d6 d4 exd4", // The opponent's last move is left out.
                                 "e4 e5 Ke2 d5 d3",      // a wrong try
                                 "e4 c5 Nf3 d6 d4", "e4 c5 Nf3 e6 c3",
                                 "e4 c5 Ke2 d5 d3",        // a wrong try in a defence
                                 "e4 h5",                  // no answer
                                 "e4 e6 Ke2 Qh4 a3 Qxe4#", // The solver goes wrong.
                                 "d4 f5 g3"})),
              lines({"e4 c5 Nf3 d6 d4", "e4 c5 Nf3 e6 c3", "d4 f5 g3", "e4 e5 Nf3 d6 d4"}));
}

TEST_F(OtherDefences, AreBoundedInNumberAndLength) {
    std::vector<Moves> written{line("e4 c5 a3 a6 b3 b6 c3 d6 d3 e6 f3 f6 g3 g6 h3")};
    for (const char* reply : {"a6", "a5", "b6", "b5", "c6", "d6", "d5", "e6", "f6", "f5"})
        written.push_back(line(fmt::format("e4 {} d4", reply)));
    const std::vector<Moves> defences = defences_in(written);
    EXPECT_EQ(defences.size(), puzzle::max_defences);
    EXPECT_EQ(defences.front(), line("e4 c5 a3 a6 b3 b6 c3 d6 d3 e6 f3 f6 g3"));
}

TEST_F(OtherDefences, FollowTheSolutionFromWhereEachBranchesOff) {
    open({.later_defences = lines({"e4 c5 Nf3 d6 d4", "e4 c5 Nf3 e6 c3", "d4 f5 g3"})});
    EXPECT_EQ(moves_to_find(puzzle, attempt.course), 6);
    play("e4 Nf3 Bb5");
    EXPECT_EQ(progress().played(), line("e4 c5"));
    EXPECT_FALSE(progress().reply());
    play("Nf3 d4");
    EXPECT_EQ(progress().played(), line("e4 c5 Nf3 e6"));
    ASSERT_TRUE(attempt.open);
    play("c3");
    EXPECT_TRUE(attempt.ended_as(Result::solved));
    EXPECT_EQ(attempt.time_ms(now), 6000);
}

TEST_F(OtherDefences, AreThoseOfTheMovesThatTheSolverChose) {
    open({.later_defences = lines({"e4 c5 Nf3", "d4 f5 g3"})});
    play("d4 c4");
    EXPECT_EQ(progress().played(), line("d4 f5"));
    play("g3");
    EXPECT_TRUE(attempt.ended_as(Result::solved));
}

TEST_F(OtherDefences, AMoveAsGoodEndsOnlyItsOwnLine) {
    open({.later_defences = lines({"e4 c5 Nf3", "e4 e5 Nf3 d6 d4"})});
    play("e4 Bc4");
    EXPECT_EQ(progress().played(), line("e4 c5"));
    EXPECT_EQ(last_verdict(attempt, puzzle), Verdict::correct);
    play("Nc3");
    EXPECT_TRUE(attempt.ended_as(Result::solved));
    EXPECT_EQ(attempt.own_moves, (std::vector<std::size_t>{1, 2}));
}

TEST_F(OtherDefences, EachLineHasASecondTryAndOnlyTheLastCanBeOverturned) {
    open({.later_defences = lines({"e4 c5 Nf3"})});
    play("c4", Verdict::good);
    play("e4 Nf3 Bb5");
    play("c3", Verdict::good);
    ASSERT_TRUE(attempt.open);
    EXPECT_EQ(progress().misses(), 1);
    play("d4", Verdict::good);
    EXPECT_TRUE(attempt.ended_as(Result::not_best));
    EXPECT_FALSE(overturned(attempt, line("c4"), Verdict::correct, puzzle));
    EXPECT_EQ(
        overturned(attempt, line("e4 c5 c3"), Verdict::correct, puzzle)->ending->overturned_by,
        "2.c3");
}

TEST_F(OtherDefences, OneMayTakeThePlaceOfTheSolutionsReply) {
    open({.first_defence = line("e4 e5 Nf3 d6 d4 exd4 Nxd4")});
    EXPECT_EQ(moves_to_find(puzzle, attempt.course), 4);
    play("e4");
    EXPECT_FALSE(progress().branching());
    play("Nf3");
    EXPECT_EQ(progress().reply()->uci(), "d7d6");
    play("d4 Nxd4");
    EXPECT_TRUE(attempt.ended_as(Result::solved));
}

TEST_F(OtherDefences, OneThatEscapesTheMateIsAskedAsAWin) {
    puzzle.goal = puzzle::Goal::mate;
    EXPECT_EQ(puzzle::puzzle_after(puzzle, line("e4 c5 Nf3"), 1).goal, puzzle::Goal::win);
    EXPECT_EQ(puzzle::puzzle_after(puzzle, line("e4 f6 d4 g5 Qh5#"), 1).goal, puzzle::Goal::mate);
}

TEST_F(OtherDefences, NoneIsAskedTwiceOrLeftOutWhateverIsWrittenAndPlayed) {
    for (unsigned seed = 0; seed < 300 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        // Few moves to choose from, so that lines share their beginnings.
        const auto any_move = [&](const chess::Position& position) {
            return position.legal_moves()[random() % 2];
        };
        std::vector<Moves> written(random() % 14, line("e4 e5 Nf3 Nc6 Bb5"));
        for (Moves& moves : written) {
            moves.resize(1 + (random() % 4));
            for (auto left = random() % 7; left > 0; --left)
                moves.push_back(any_move(puzzle.start().after(moves)));
        }
        open({.later_defences = defences_in(written)});
        const std::vector<Moves>& defences = attempt.course.later_defences;
        const std::vector whole = progress().played_out().answered();
        ASSERT_EQ(whole.size(), defences.size() + 1);
        for (std::size_t at = 0; at < defences.size(); ++at)
            EXPECT_EQ(whole[at + 1].line, defences[at]);

        const int most = moves_to_find(puzzle, attempt.course);
        while (attempt.open && std::ssize(attempt.moves) < most) {
            const Progress before = progress();
            const chess::Move move = random() % 4 == 0 ? any_move(before.place().position)
                                                       : before.place().turn->branches.at(0).move;
            play(move.uci());
            EXPECT_EQ(progress().is_solved(), attempt.ended_as(Result::solved));
            if (attempt.open) {
                EXPECT_EQ(puzzle.start().after(progress().played()), progress().place().position);
            }
        }
        EXPECT_TRUE(attempt.ended_as(Result::solved));
    }
}

} // namespace
} // namespace tactix::solving
