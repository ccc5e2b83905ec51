#include "review/review.hpp"

#include "base/byte_stream.hpp"
#include "pgn/reader.hpp"
#include "puzzle/solution_text.hpp"
#include "review/annotated_pgn.hpp"
#include "review/findings.hpp"
#include "review/tags.hpp"
#include "support/words.hpp"

#include <gtest/gtest.h>

#include <random>

namespace tactix::review {
namespace {

using chess::Color;
using chess::Score;
using puzzle::Theme;

pgn::Game game_of(const std::string& text) {
    base::StringStream bytes(text);
    const pgn::Entry entry = pgn::Reader(bytes).next().value();
    EXPECT_TRUE(entry.ok()) << entry.problem;
    return entry.game;
}

std::vector<Score> scan_of(std::initializer_list<int> centipawns) {
    std::vector<Score> scores;
    for (const int value : centipawns) scores.push_back(Score::centipawns(value));
    return scores;
}

// Black's rook steps into a fork.
struct ForkedGame : testing::Test {
    ForkedGame() {
        lesson.puzzle = {.before = game.start.after_pass(),
                         .solution = puzzle::decode_solution("b8b2:0").value(),
                         .goal = puzzle::Goal::avoid};
        lesson.mistake = puzzle::decode_mistake("b8a8:-400.d5c7.e8d7.c7a8.d7c6.a2a4");
        scan.comparisons = comparisons_in({&lesson, 1});
    }

    pgn::Game game = game_of(R"([Result "1-0"] [FEN "1r2k3/5ppp/8/3N4/8/8/PP3PPP/6K1 b - - 0 30"]
        30... Ra8 {[%clk 0:00:12.9]} 31. Nc7+ {[%eval 4.0] [%clk 1:02:03]} Kd7 32. Nxa8 1-0)");
    judge::Scrutiny scan{scan_of({0, 400, -400, 400, -400})};
    Lesson lesson{.ply = 0, .number = PuzzleNumber{7}};
};

TEST_F(ForkedGame, ABlunderHasItsMotifAndIsTheTurningPoint) {
    const Review review = review_game(game, Color::black, scan, {&lesson, 1});
    EXPECT_EQ(review.white_score(1), Score::centipawns(400));
    EXPECT_EQ(review.judgement(0), judge::Severity::blunder);
    EXPECT_EQ(review.judgement(1), std::nullopt);
    EXPECT_EQ(review.turning_point(), 0U);
    EXPECT_EQ(review.facts.outcome, Outcome::loss);
    EXPECT_NEAR(review.facts.accuracy, 49.6, 0.5);
    EXPECT_NEAR(review.accuracy(Color::white), 100, 0.01);
    ASSERT_EQ(review.facts.slips.size(), 1U);
    const Slip& slip = review.facts.slips[0];
    EXPECT_EQ(slip.motif, Theme::fork);
    EXPECT_TRUE(slip.allowed);
    EXPECT_EQ(slip.phase, Phase::endgame);
    EXPECT_EQ(slip.time_left, TimeLeft::seconds);
    EXPECT_EQ(slip.puzzle, PuzzleNumber{7});
}

TEST_F(ForkedGame, AFallOfTheScoresAloneMarksNobodysMove) {
    scan.comparisons.clear();
    for (const Color side : {Color::white, Color::black}) {
        const Review review = review_game(game, side, scan, {});
        EXPECT_EQ(review.judgement(0), std::nullopt);
        EXPECT_FALSE(review.turning_point());
        EXPECT_TRUE(review.facts.slips.empty());
    }
}

TEST_F(ForkedGame, AMarkWithoutAnExerciseIsExplainedToo) {
    const Note own = notes_on(review_game(game, Color::black, scan, {}), {}).at(0);
    EXPECT_EQ(own.reasons.at(0).outcome, puzzle::ReasonOutcome::material);
    EXPECT_EQ(own.puzzle, std::nullopt);
    const Review opponents = review_game(game, Color::white, scan, {});
    EXPECT_EQ(text_of(notes_on(opponents, {}).at(0).reasons), "30...Rxb2 was better.");
    EXPECT_TRUE(notes_on(opponents, {}, [](const puzzle::Puzzle&) { return false; }).empty());
}

TEST_F(ForkedGame, TheSummaryNamesTheTurningPointAndAnOnlyMove) {
    scan.comparisons[1] = judge::compare(puzzle::decode_mistake("d5c7:400").value(),
                                         puzzle::decode_mistake("a2a3:-100").value());
    const Review review = review_game(game, Color::white, scan, {});
    EXPECT_EQ(summary_of(review),
              "You won with an accuracy of 100%, and made no serious mistake. The game turned on "
              "your opponent's move 30...Ra8. You found an only move, 31.Nc7+.");
    EXPECT_EQ(praise_for(review, 1), "Well found: 31.Nc7+ is the only move that wins.");
    EXPECT_NE(annotated_pgn(review, {}).find("$1"), std::string::npos);
    EXPECT_EQ(praise_for(review_game(game, Color::black, scan, {}), 1), std::nullopt);
}

TEST_F(ForkedGame, ComparisonsReadBackOnlyIfTheyFitTheGame) {
    const auto read = [&](const std::string& text) {
        return judge::decode_comparisons(text, game.positions(), game.moves);
    };
    EXPECT_EQ(read(judge::encode_comparisons(scan.comparisons)), scan.comparisons);
    for (const char* text :
         {"4 0.5 b8a8:-400 b8b2:0;", "0 nan b8a8:-400 b8b2:0;", "0 0.5 b8c8:-400 b8b2:0;",
          "0 0.5 b8a8 b8b2:0;", "0 0.5 b8a8:-400 b8b1:0;", "0 0.5 b8a8:-400.a1a2 b8b2:0;", "0"}) {
        EXPECT_EQ(read(text), std::nullopt) << text;
    }
}

TEST_F(ForkedGame, ItsAnnotatedPgnReadsBack) {
    const Review review = review_game(game, Color::black, scan, {&lesson, 1});
    const std::string text = annotated_pgn(review, notes_on(review, {&lesson, 1}));
    EXPECT_NE(text.find("30... Ra8 $4"), std::string::npos) << text;
    EXPECT_NE(text.find("(30... Rxb2)"), std::string::npos) << text;
    const pgn::Game again = game_of(text);
    EXPECT_EQ(again.moves, game.moves);
    EXPECT_EQ(again.clocks, (std::vector<std::optional<int>>{12, 3723}));
    EXPECT_EQ(again.evals.at(0), Score::centipawns(400));
}

TEST(ReviewTags, AClockThatMakesNoSenseIsLeftOut) {
    EXPECT_EQ(game_of("1. e4 {[%clk]} e5 {[%clk -0:01]} 2. d4 {[%clk 1:2:3:4]} (2. c3 {[%clk 9]}) "
                      "d5 {[%clk\n2:05]} *")
                  .clocks,
              (std::vector<std::optional<int>>{{}, {}, {}, 125}));
}

TEST(ReviewTags, GiveTheOpeningAndTheSpeed) {
    const auto with = [](const std::string& tag) { return game_of(tag + "\n1. e4 c5 2. c3 *"); };
    EXPECT_EQ(opening_of(with(R"([Opening "Sicilian Defense: Alapin"])")), "Sicilian Defense");
    EXPECT_EQ(opening_of(with(R"([ECOUrl "/openings/Sicilian-Defense-Alapin-2...d5"])")),
              "Sicilian Defense");
    EXPECT_EQ(opening_of(with(R"([Opening "?"])")), "Sicilian Defense");
    EXPECT_EQ(opening_of(game_of("1. c4 e6 2. Nc3 Nf6 3. d4 Bb4 *")), "Nimzo-Indian Defense");
    EXPECT_EQ(opening_of(game_of("1. e4 h5 *")), "1.e4 h5");
    EXPECT_EQ(speed_of(with(R"([Site "https://lichess.org/a"] [TimeControl "30+0"])")),
              Speed::bullet);
    const std::vector<std::pair<std::string, std::optional<Speed>>> controls{
        {"120+1", Speed::bullet},
        {"180", Speed::blitz},
        {"90+30", Speed::classical},
        {"3+2", Speed::blitz},
        {"40/120:60", Speed::classical},
        {"60 min + 0 s", Speed::classical},
        {"300+5", Speed::rapid},
        {"40/5400+30:1800", Speed::classical},
        {"1/86400", Speed::correspondence},
        {"?", std::nullopt}};
    for (const auto& [control, speed] : controls)
        EXPECT_EQ(speed_of(with("[TimeControl \"" + control + "\"]")), speed) << control;
}

std::vector<Facts> clean_games(std::size_t count) {
    return {count, Facts{.played_at = "2025.03.08", .moves_by_phase = {10, 20, 10}}};
}

std::vector<std::string> sentences_of(const std::vector<Facts>& games) {
    std::vector<std::string> sentences;
    for (const Finding& finding : costliest_findings(insights_of(games)))
        sentences.push_back(in_english(finding.sentence));
    return sentences;
}

TEST(Insights, LeadWithTheThreeFindingsThatCostMost) {
    std::vector<Facts> games = clean_games(50);
    const auto add = [&](int first, int count, const Slip& slip) {
        for (int game = first; game < first + count; ++game) games[game].slips.push_back(slip);
    };
    add(0, 9, {.loss = 0.6, .motif = Theme::fork, .allowed = true});
    add(0, 2, {.loss = 0.6, .motif = Theme::fork, .allowed = true});
    add(10, 4, {.loss = 0.2, .motif = Theme::pin});
    add(20, 3, {.loss = 0.5, .motif = Theme::mate});
    add(30, 2, {.loss = 1.9, .motif = Theme::skewer});
    add(40, 3, {.loss = 0.7, .while_winning = true});
    for (int game = 40; game < 45; ++game) {
        games[game].had_win = true;
        games[game].outcome = game < 43 ? Outcome::draw : Outcome::win;
    }
    EXPECT_EQ(sentences_of(games),
              (std::vector<std::string>{
                  "You left a piece to a fork in 9 of 50 games.",
                  "You let a won position go in 3 of the 5 games in which you had one.",
                  "You missed a forced mate in 3 of 50 games."}));
    add(30, 2, {.loss = 1.9, .motif = Theme::skewer});
    EXPECT_EQ(insights_of(games).missed.at(0).cost, 2);
    games.resize(least_games - 1);
    EXPECT_TRUE(sentences_of(games).empty());
}

TEST(Insights, FindARealDifferenceAndSeldomOneThatIsChance) {
    std::mt19937 random(1);
    const auto play = [&](unsigned endgame_percent) {
        std::vector<Facts> games = clean_games(60);
        for (Facts& game : games) {
            game.side = static_cast<Color>(random() % 2);
            game.speed = static_cast<Speed>(random() % 3);
            game.opening = std::to_string(random() % 4);
            for (int move = 0; move < 40; ++move) {
                const auto phase = static_cast<Phase>((move + 10) / 20);
                if (random() % 100 < (phase == Phase::endgame ? endgame_percent : 8))
                    game.slips.push_back({.loss = 0.3, .phase = phase});
            }
        }
        return sentences_of(games);
    };
    int false_claims = 0;
    for (int player = 0; player < 100; ++player) false_claims += play(8).empty() ? 0 : 1;
    EXPECT_LE(false_claims, 5);
    EXPECT_NE(play(20).at(0).find("of your moves in the endgame"), std::string::npos);
}

} // namespace
} // namespace tactix::review
