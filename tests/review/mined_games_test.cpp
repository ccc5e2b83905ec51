// Whole games, through the miner with a real engine.
#include "base/byte_stream.hpp"
#include "mine/miner.hpp"
#include "mine/scrutineer.hpp"
#include "pgn/reader.hpp"
#include "review/notes.hpp"
#include "review/tags.hpp"
#include "support/paths.hpp"
#include "uci/process_engine.hpp"

#include <gtest/gtest.h>

namespace tactix::review {
namespace {

using chess::Color;
using chess::Score;

struct MinedGames : testing::Test {
    static std::vector<pgn::Game> games_in_text(const std::string& text) {
        base::StringStream bytes(text);
        pgn::Reader reader(bytes);
        std::vector<pgn::Game> games;
        while (const auto entry = reader.next()) games.push_back(entry->game);
        return games;
    }

    static std::vector<pgn::Game> games_in(const std::string& name) {
        return games_in_text(
            test::read_file(test::source_path("tests/review/games/" + name + ".pgn")));
    }

    void mine_for(Color side, pgn::Game game) {
        game.seat = side;
        mined = mine::mine_game(game, mine::player_settings, engine);
        std::vector<Lesson> lessons;
        for (const auto& [ply, found, mistake] : mined.puzzles) {
            if (mistake) lessons.push_back({ply + 1, {}, found, mistake});
        }
        review = review_game(game, side, mined.scrutiny, lessons);
        notes = notes_on(review, lessons);
    }

    [[nodiscard]] std::vector<std::size_t> marked() const {
        std::vector<std::size_t> plies;
        for (std::size_t ply = 0; ply < review.game.moves.size(); ++ply) {
            if (review.judgement(ply)) plies.push_back(ply);
        }
        return plies;
    }

    [[nodiscard]] bool says(std::size_t ply, std::string_view words) const {
        return in_english(text_of(notes.at(ply).reasons)).find(words) != std::string::npos;
    }

    uci::ProcessEngine engine{{}};
    mine::GameResult mined;
    Review review;
    Notes notes;
};

TEST_F(MinedGames, AFlawlessCombinationHasNoMark) {
    mine_for(Color::black, games_in("review_faults_best_moves").at(0));
    EXPECT_EQ(marked(), std::vector<std::size_t>());
    EXPECT_GT(review.accuracy(Color::black), 90);
}

TEST_F(MinedGames, OnlyTheMoveThatAllowsAMateIsMarked) {
    mine_for(Color::white, games_in("review_calls_the_mating_move_a_blunder").at(0));
    EXPECT_EQ(marked(), std::vector<std::size_t>{0});
    EXPECT_EQ(review.white_score(1), Score::mate_in(-3));
    EXPECT_EQ(review.white_score(2), Score::mate_in(-2));
}

TEST_F(MinedGames, AMateInThreeIsNoWinOfOneMove) {
    mine_for(Color::black, games_in("mate_in_three_mined_as_one_move_win").at(0));
    for (const mine::MinedPuzzle& found : mined.puzzles) {
        if (found.ply != 0) continue;
        EXPECT_EQ(found.puzzle.goal, puzzle::Goal::mate);
        EXPECT_EQ(solver_moves(found.puzzle.solution), 3);
    }
}

TEST_F(MinedGames, RepeatingAWonPositionIsABlunder) {
    mine_for(Color::white, games_in("win_thrown_away_by_repetition").at(0));
    EXPECT_EQ(review.judgement(12), judge::Severity::blunder);
    EXPECT_TRUE(says(12, "repetition"));
    EXPECT_EQ(review.scores.back(), Score());
}

TEST_F(MinedGames, SoIsLettingTheOpponentRepeatIt) {
    mine_for(Color::white,
             games_in_text("1. e4 e5 2. Nf3 Qh4 3. Nxh4 Nf6 4. Nf3 Ng8 5. Nh4 Nf6 6. Nf3 Nh5 "
                           "7. Nh4 Nf6 1/2-1/2")
                 .at(0));
    EXPECT_EQ(review.judgement(12), judge::Severity::blunder);
    EXPECT_TRUE(says(12, "repetition"));
    EXPECT_EQ(review.judgement(13), std::nullopt);
}

TEST_F(MinedGames, AMissedMateInOneIsNamedAndAsked) {
    mine_for(Color::white, games_in("missed_mate_in_one_unmentioned").at(0));
    EXPECT_TRUE(says(6, "mate in 1"));
    EXPECT_TRUE(notes.at(6).puzzle);
    EXPECT_EQ(notes.at(6).better.front().uci(), "h5f7");
}

TEST_F(MinedGames, InAWonGameAMissedMateIsAskedButNotMarked) {
    mine_for(Color::white, games_in_text(R"([FEN "6k1/2r2ppp/8/8/8/1Q6/5PPP/R2R2K1 b - - 0 1"]
                 1... Rc8 2. h3 Rf8 3. Qb7 Re8 4. Qd7 Rf8 5. Qe7 Rc8 6. h4 *)")
                               .at(0));
    EXPECT_TRUE(says(9, "mate in 2"));
    EXPECT_TRUE(notes.at(9).puzzle);
    EXPECT_EQ(review.judgement(9), std::nullopt);
}

TEST_F(MinedGames, AGameIsScrutinisedAgainWithoutMiningIt) {
    pgn::Game game = games_in_text("1. e4 e5 2. Nf3 Nc6 3. Ba6 Nf6 *").at(0);
    game.seat = Color::white;
    review = review_game(game, Color::white, mine::scrutinise(game, {}, engine), {});
    EXPECT_EQ(marked(), (std::vector<std::size_t>{4, 5}));
    EXPECT_EQ(review.comparison(5)->other.move.uci(), "b7a6");
}

TEST_F(MinedGames, ATimeControlMayBeInMinutes) {
    std::vector<std::optional<Speed>> speeds;
    for (const pgn::Game& game : games_in("time_control_in_minutes"))
        speeds.push_back(speed_of(game));
    EXPECT_EQ(speeds, (std::vector<std::optional<Speed>>{Speed::classical, Speed::rapid,
                                                         Speed::classical, Speed::blitz}));
}

} // namespace
} // namespace tactix::review
