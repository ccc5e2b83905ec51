#include "entries.hpp"
#include "pgn/limits.hpp"
#include "pgn/writer.hpp"
#include "support/chess.hpp"
#include "support/streams.hpp"

#include <gtest/gtest.h>

namespace tactix::pgn {
namespace {

using test::entries_of;
using test::outline;

constexpr const char* next_game = "\n\n[Event \"Next\"]\n\n1. d4 {fine} *\n";

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

TEST(Structure, GamesNeedNoTagsMovesOrResult) {
    EXPECT_EQ(outline("1. e4 e5 1-0 1. d4 ½–½ 1. c4 0:1"), "1.e4 e5 | 1.d4 | 1.c4");
    EXPECT_EQ(outline("1. e4 e5\n1. d4\n\n1. c4"), "1.e4 e5 | 1.d4 | 1.c4");
    EXPECT_EQ(outline("1. e4\n\n1... e5\n\n2. Nf3 (\n1. d4)"), "1.e4 e5 2.Nf3");
    EXPECT_EQ(outline("[Event \"A\"]\n1. e4\n[Event \"B\"]\n[Event \"C\"]\n*\n[White \"D\"]"),
              "1.e4 | no moves | no moves | no moves");
    EXPECT_EQ(outline("[Event \"A\"]\n[Result \"0-0\"]\n1. e4 0-0"), "1.e4");
    EXPECT_EQ(read_game("1. e4 1/2")->tag("Result"), "1/2-1/2");
}

TEST(Structure, CommentsAndVariationsWrapAndNest) {
    for (const char* text : {
             "1. e4 {wrapped\n[%clk 0:01:00]\n\n1. d4 1-0 ( ;} e5",
             "1. e4 {outer {inner} 2. d4 {again}} e5",
             "1. e4 {sad :-{ } e5 {fine}",
             "1. e4 {as in\n[Event \"Other\"]\n} e5",
             "1. e4 (1. d4 {)} d5 (1... Nf6 2. any words 1-0)\n\n2. c4) (1. c4) e5",
             "% escaped {\n1. e4 ; to the end ( {\ne5",
         }) {
        EXPECT_EQ(outline(text + std::string(next_game)), "1.e4 e5 | 1.d4") << text;
    }
}

TEST(Structure, WhatIsLeftOpenCostsOneGame) {
    const std::string next = next_game;
    EXPECT_EQ(outline("1. e4\n{oops e5 *" + next),
              "!2 a comment opens with { and is never closed | 1.d4");
    EXPECT_EQ(outline("1. e4\n(1. d4\ne5 *" + next),
              "!2 a variation opens with ( and is never closed | 1.d4");
    EXPECT_EQ(outline("1. e4 ) e5 *" + next), "!1 a ) closes no variation | 1.d4");
    EXPECT_EQ(outline("1. e4 } e5 *" + next), "!1 1...} is not a move | 1.d4");
}

TEST(Structure, TagsAreForgiven) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"([Site "a \"b\"] \\ c"])", R"(a "b"] \ c)"},
        {R"([Site "The "Big" Hall"])", R"(The "Big" Hall)"},
        {R"([Site "C:\games\"])", R"(C:\games\)"},
        {R"([ Site	 "x [y]" ])", "x [y]"},
        {"[Site “Hall”]", "Hall"},
        {"[Site 'Hall']", "Hall"},
        {"[Site Hall]", "Hall"},
        {"[Site \"Hall\"", "Hall"},
        {"[Site \"Town\nHall\"]", "Town Hall"},
    };
    for (const auto& [tag, value] : cases) {
        const auto entries = entries_of("[Event \"E\"]\n" + tag + "\n[Round \"1\"]\n1. e4 *");
        ASSERT_EQ(entries.size(), 1U) << tag;
        EXPECT_EQ(entries[0].game.tags,
                  (decltype(Game::tags){{"Event", "E"}, {"Site", value}, {"Round", "1"}}));
        EXPECT_EQ(entries[0].game.moves.size(), 1U);
    }
}

TEST(Structure, ProseBetweenGamesIsReportedAndIsNoGame) {
    const std::string notice = "text that is not part of a game was passed over";
    EXPECT_EQ(outline(std::string("2024 Club games (all)\n1. Round\n=====") + next_game +
                      "Sent from my phone"),
              "!1 " + notice + " | 1.d4 | !8 " + notice);
    EXPECT_EQ(outline(""), "!0 it holds no games in PGN");
    EXPECT_EQ(outline("1. e4 1-0 1-0 {over}"), "1.e4");
}

TEST(Structure, ABrokenStreamKeepsTheWholeGamesBeforeIt) {
    test::TrickleStream cut("1. e4 *\n1. d4 *\n1. Nf3", 7, "it is truncated");
    EXPECT_EQ(outline(cut), "1.e4 | 1.d4 | !3 the input breaks off in the middle of it | "
                            "!0 it is truncated; the 2 games before that are kept");
}

// `game_of` takes a size, and gives a game of exactly that size in some respect.
void expect_limit(std::size_t limit, const std::function<std::string(std::size_t)>& game_of,
                  const std::string& cause) {
    EXPECT_TRUE(entries_of(game_of(limit))[0].ok()) << cause;
    const auto entries = entries_of(game_of(limit + 1) + next_game);
    ASSERT_EQ(entries.size(), 2U) << cause;
    EXPECT_EQ(entries[0].problem, cause);
    EXPECT_TRUE(entries[1].ok());
}

TEST(Limits, EachHoldsAndRefusesJustPastIt) {
    expect_limit(
        max_plies,
        [](std::size_t n) { return repeated("Nf3 Nf6 Ng1 Ng8 ", n / 4) + repeated("e4 ", n % 4); },
        "it is longer than 6000 plies");
    expect_limit(
        max_comment_bytes, [](std::size_t n) { return "e4 {" + std::string(n, 'x') + "} e5"; },
        "a comment has 1048577 bytes, and the limit is 1048576");
    expect_limit(
        max_variation_depth,
        [](std::size_t n) { return "e4 " + repeated("(d4 ", n) + repeated(")", n); },
        "variations are nested more than 256 deep");
    expect_limit(
        max_tag_bytes, [](std::size_t n) { return "[A \"" + std::string(n - 6, 'x') + "\"]\ne4"; },
        "its A tag is over 4096 bytes long");
    expect_limit(
        max_tags, [](std::size_t n) { return "[A \"\"]" + repeated("[B \"\"]", n - 1) + "e4"; },
        "it has more than 128 tags");
}

TEST(Writer, RandomGamesReadBack) {
    std::mt19937 random(3);
    for (int round = 0; round < 100; ++round) {
        Game game;
        game.moves = test::random_game(random, 120);
        for (int skipped = 0; skipped < round % 3; ++skipped) {
            game.start.play(game.moves.front());
            game.moves.erase(game.moves.begin());
        }
        game.tags = {{"White", "\"]\\ {é} ["}, {"Result", "0-1"}};
        game.evals = {chess::Score::centipawns(round - 50), std::nullopt,
                      chess::Score::mate_in(-2)};
        const auto back = read_game(write_game(game));
        ASSERT_TRUE(back) << back.error();
        EXPECT_EQ(back->start, game.start);
        EXPECT_EQ(back->moves, game.moves);
        EXPECT_EQ(back->evals, game.evals);
        EXPECT_EQ(back->tag("White"), game.tag("White"));
    }
}

TEST(Writer, TextStaysText) {
    EXPECT_EQ(format_tag("White", "a\"]\n[Black \"b"), "[White \"a\\\"] [Black \\\"b\"]\n");
    EXPECT_EQ(format_comment("} 1. e4\n{"), "{ ) 1. e4 ( }");
    EXPECT_EQ(wrap({std::string(77, 'a'), "b", "c"}), std::string(77, 'a') + " b\nc");
}

} // namespace
} // namespace tactix::pgn
