#include "drills/gaviota.hpp"
#include "drills/positions.hpp"
#include "judge/scrutiny.hpp"
#include "judge/three_men.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <random>
#include <set>

namespace tactix::drills {
namespace {

using chess::Position;
using chess::Score;
using judge::PlayOnGoal;
using test::gaviota_score;

// The letter of each man, and the index of its square.
std::optional<Position> placed(std::initializer_list<std::pair<char, int>> men, char turn) {
    std::string board(64, '1');
    for (const auto& [letter, square] : men) {
        if (std::exchange(board[square], letter) != '1') return std::nullopt;
    }
    std::string fen;
    for (int rank = 7; rank >= 0; --rank) fen += board.substr(std::size_t{8} * rank, 8) + '/';
    for (int empty = 8; empty > 1; --empty) {
        for (std::size_t at = 0; (at = fen.find(std::string(empty, '1'))) != std::string::npos;)
            fen.replace(at, empty, std::to_string(empty));
    }
    fen.back() = ' ';
    const auto position = Position::from_fen(fen + turn);
    return position ? std::optional(*position) : std::nullopt;
}

// With TACTIX_EVERY_POSITION set, it leaves none out.
TEST(ThreeMen, HaveGaviotasDistanceToMate) {
    const int step = std::getenv("TACTIX_EVERY_POSITION") != nullptr ? 1 : 211;
    int checked = 0;
    for (const char piece : std::string_view("QRPBNqrp")) {
        for (int number = 0; number < 2 << 18; number += step) {
            const auto position =
                placed({{'K', number & 63}, {piece, number >> 6 & 63}, {'k', number >> 12 & 63}},
                       number >> 18 == 0 ? 'w' : 'b');
            if (!position) continue;
            ASSERT_EQ(judge::exact_score(*position), gaviota_score(*position)) << position->fen();
            ++checked;
        }
    }
    EXPECT_GT(checked, 10'000);
    fmt::print("{} positions\n", checked);
    EXPECT_EQ(judge::exact_score(Position()), std::nullopt);
}

TEST(ThreeMen, PromoteToARookWhereAQueenWouldStalemate) {
    const Position start = Position::from_fen("8/k1P5/8/K7/8/8/8/8 w").value();
    const std::vector<chess::Move> line = judge::exact_line(start);
    EXPECT_EQ(line.front().uci(), "c7c8r");
    EXPECT_TRUE(start.after(line).is_checkmate());
}

TEST(Course, HasManyPositionsOfEachEndingAndRepeatsNoneEarly) {
    EXPECT_GE(endings().size(), 20U);
    for (const Kind& ending : endings()) {
        std::set<std::string> fens;
        std::set<chess::Color> sides;
        for (std::size_t number = 5; number < 5 + count_positions(ending); ++number) {
            fens.insert(position_of(ending, number).fen());
            sides.insert(position_of(ending, number).turn());
        }
        EXPECT_EQ(fens.size(), 96U) << ending.id;
        EXPECT_EQ(sides.size(), 2U) << ending.id;
    }
}

// The player errs now and then. Gaviota says when that has cost the goal.
void play_against_gaviota(const Kind& ending, const Position& start, std::mt19937& random,
                          std::map<judge::Finish, int>& finishes) {
    const auto keeps_goal = [&](Score score) {
        return ending.goal == PlayOnGoal::win ? score.gives_mate() : score == Score();
    };
    ASSERT_TRUE(keeps_goal(gaviota_score(start))) << start.fen();
    judge::PlayOnGame game(start, start.turn(), judge::must_be_mated(start, start.turn()),
                           ending.goal);
    std::optional<judge::Finish> finish;
    while (!finish) {
        const chess::MoveList moves = game.position().legal_moves();
        game.play(random() % 8 == 0 ? moves[random() % moves.size()]
                                    : judge::exact_line(game.position()).front());
        const Position moved = game.position();
        const Score truth = -gaviota_score(moved);
        const Score searched = -*judge::exact_score(moved);
        if (!game.finish_by_rule()) {
            const std::vector<chess::Move> pressing = game.pressing_replies(searched);
            const auto drawing =
                ending.goal == PlayOnGoal::win ? game.drawing_reply() : std::nullopt;
            game.play(pressing.empty() ? drawing.value_or(judge::exact_line(moved).front())
                                       : pressing.front());
            if (drawing) return;
            ASSERT_EQ(judge::score_of_move(gaviota_score(game.position())), -truth)
                << "a weak reply in " << moved.fen();
        }
        finish = game.result(searched).finish;
        const bool is_drawn_out =
            finish == judge::Finish::repetition || finish == judge::Finish::fifty_moves;
        const bool has_mated = moved.is_checkmate();
        if (is_drawn_out) return;
        ASSERT_EQ(!finish || reaches_goal(*finish), has_mated || keeps_goal(truth)) << moved.fen();
    }
    ++finishes[*finish];
}

TEST(Course, PositionsRepliesAndVerdictsWithThreeMenAreGaviotas) {
    std::mt19937 random(1);
    std::map<judge::Finish, int> finishes;
    for (const Kind& ending : endings()) {
        for (std::size_t number = 0; needs_no_engine(ending) && number < count_positions(ending);
             ++number)
            play_against_gaviota(ending, position_of(ending, number), random, finishes);
    }
    using enum judge::Finish;
    for (const judge::Finish finish : {mate, plain, held, slipped})
        EXPECT_GT(finishes[finish], 50) << name(finish);
}

} // namespace
} // namespace tactix::drills
