#include "store/puzzles.hpp"

#include "base/error.hpp"
#include "puzzle/solution_text.hpp"
#include "store/collections.hpp"
#include "store/links.hpp"
#include "support/chess.hpp"

#include <gtest/gtest.h>

namespace tactix::store {
namespace {

using puzzle::Puzzle;
using puzzle::Theme;

constexpr UserId owner{7};
constexpr UserId stranger{8};

pgn::Game game_with(std::string_view moves, const std::string& white = "Vasko") {
    return {.tags = {{"White", white}, {"Black", "Marrow \"<b>\""}},
            .moves = test::line_of({}, moves)};
}

// The game's last move is the solution, and the one before it the setup.
Puzzle puzzle_at_end_of(const pgn::Game& game) {
    Puzzle made{.setup = game.moves.end()[-2], .score_before = chess::Score::centipawns(-35)};
    for (const chess::Move move : std::span(game.moves).first(game.moves.size() - 2))
        made.before.play(move);
    made.id = puzzle::id_of(made.start());
    made.solution = puzzle::solution_from_line(made.start(), std::span(game.moves).last(1));
    return made;
}

int count_puzzles(Database& database, const Filter& filter) {
    int count = 0;
    for_each_puzzle(database, filter, [&](const StoredPuzzle&) { return ++count > 0; });
    return count;
}

class StoredPuzzles : public testing::Test {
protected:
    PuzzleNumber add(const pgn::Game& game, std::optional<CollectionId> collection = {}) {
        return add(game, puzzle_at_end_of(game), collection);
    }
    PuzzleNumber add(const pgn::Game& game, const Puzzle& found,
                     std::optional<CollectionId> collection = {}) {
        mark_mined(database, config, digest_of(game));
        const PuzzleNumber number = merge_puzzle(database, found, config).number;
        link_source(
            database, number,
            {game, static_cast<int>(game.moves.size()) - 2, Mark::missed, config, collection});
        return number;
    }
    std::int64_t seen_by(std::optional<UserId> user) {
        return count_puzzles(database, {.viewer = {user}});
    }

    Database database{":memory:"};
    MiningConfigId config = ensure_config(database, {"Engine 1", "effort=quick", ""});
    // Two ways into one position.
    pgn::Game fools_mate = game_with("f3 e5 g4 Qh4");
    pgn::Game transposed = game_with("g4 e5 f3 Qh4", "Quill");
};

TEST_F(StoredPuzzles, APuzzleAndItsGameComeBackWhole) {
    Puzzle found = puzzle_at_end_of(fools_mate);
    found.themes.add(Theme::zugzwang);
    found.rating = 812.25;
    found.interest = 0;
    const PuzzleNumber number = add(fools_mate, found);
    const StoredPuzzle stored = find_puzzle(database, found.id, {}).value();
    EXPECT_EQ(stored.puzzle, found);
    EXPECT_EQ(config_by_id(database, stored.config.value()).engine, "Engine 1");
    const Source source = sources_of(database, number, {}, 5).at(0);
    EXPECT_EQ(source.game.tags, fools_mate.tags);
    EXPECT_EQ(source.game.moves, fools_mate.moves);
    EXPECT_EQ(source.ply, 2);
    EXPECT_EQ(source.mark, Mark::missed);
}

TEST_F(StoredPuzzles, TheSmallestStartIsShownWhicheverCameFirst) {
    ASSERT_LT(puzzle_at_end_of(transposed).before.fen(), puzzle_at_end_of(fools_mate).before.fen());
    for (const auto& games : {std::vector{fools_mate, transposed}, {transposed, fools_mate}}) {
        const Transaction undone(database);
        const PuzzleNumber number = add(games[0]);
        EXPECT_EQ(add(games[1]), number);
        add(games[1]);
        EXPECT_EQ(puzzle_by_number(database, number).puzzle, puzzle_at_end_of(transposed));
        const auto sources = sources_of(database, number, {}, 5);
        ASSERT_EQ(sources.size(), 2U);
        EXPECT_EQ(sources[0].game.tag("White"), "Quill");
    }
}

TEST_F(StoredPuzzles, MiningAgainKeepsRatingRepairAndRetirement) {
    const PuzzleNumber number = add(fools_mate);
    const Puzzle original = puzzle_at_end_of(fools_mate);
    Puzzle repaired = original;
    repaired.solution = puzzle::decode_solution("d7d5>e2e3(d8h4)").value();
    EXPECT_EQ(repair_puzzle(database, number, repaired), 2);
    set_puzzle_rating(database, number, 901, 120);
    set_retired(database, number, true);
    add(transposed);
    const StoredPuzzle stored = puzzle_by_number(database, number);
    EXPECT_EQ(stored.puzzle.solution, repaired.solution);
    EXPECT_EQ(stored.puzzle.rating, 901);
    EXPECT_TRUE(stored.retired);
    EXPECT_EQ(seen_by({}), 0);
    EXPECT_EQ(puzzle_at_revision(database, number, 1).puzzle.solution, original.solution);
}

TEST_F(StoredPuzzles, MiningAgainFillsInAnInterestWhichARepairKeepsWithTheRecipe) {
    const PuzzleNumber number = add(fools_mate);
    Puzzle found = puzzle_at_end_of(fools_mate);
    for (const int interest : {80, 10}) {
        found.interest = interest;
        add(fools_mate, found);
    }
    found.solution = puzzle::decode_solution("d7d5>e2e3(d8h4)").value();
    repair_puzzle(database, number, found);
    EXPECT_EQ(puzzle_by_number(database, number).puzzle.interest, 80);
    EXPECT_EQ(puzzle_by_number(database, number).config, config);
}

TEST_F(StoredPuzzles, EachPartOfAFilterNarrows) {
    Puzzle easy = puzzle_at_end_of(fools_mate);
    easy.rating = 700;
    easy.themes.add(Theme::mate);
    add(fools_mate, easy);
    const CollectionId club = ensure_collection(database, {}, "Club");
    add(game_with("e4 d5 exd5"), club);
    const auto count = [&](const Filter& filter) { return count_puzzles(database, filter); };
    puzzle::ThemeSet mate_and_fork = easy.themes;
    mate_and_fork.add(Theme::fork);
    EXPECT_EQ(count({}), 2);
    EXPECT_EQ(count({.themes = easy.themes}), 1);
    EXPECT_EQ(count({.themes = mate_and_fork}), 0);
    EXPECT_EQ(count({.min_rating = 701}), 1);
    EXPECT_EQ(count({.max_rating = 700}), 1);
    EXPECT_EQ(count({.min_moves = 2}), 0);
    EXPECT_EQ(count({.max_moves = 1}), 2);
    EXPECT_EQ(count({.collection = club}), 1);
    std::vector<std::string> ids;
    for_each_puzzle(database, {}, [&](const StoredPuzzle& stored) {
        ids.push_back(stored.puzzle.id);
        return true;
    });
    ASSERT_EQ(ids.size(), 2U);
    EXPECT_LT(ids[0], ids[1]);
}

TEST_F(StoredPuzzles, ACollectionIsPrivateUntilShared) {
    const CollectionId own = ensure_collection(database, owner, "My games");
    add(fools_mate, own);
    EXPECT_EQ(seen_by(owner), 1);
    EXPECT_EQ(seen_by(stranger), 0);
    EXPECT_EQ(seen_by({}), 0);
    EXPECT_FALSE(find_puzzle(database, puzzle_at_end_of(fools_mate).id, {stranger}));
    EXPECT_FALSE(find_collection(database, own, {stranger}));
    EXPECT_EQ(count_puzzles(database, {.viewer = Viewer::owner_of_file()}), 1);
    database.execute("UPDATE collections SET shared = 1 WHERE id = ?", own);
    EXPECT_EQ(seen_by({}), 1);
    EXPECT_EQ(list_collections(database, {stranger}).at(0).puzzles, 1);
}

TEST_F(StoredPuzzles, APublicPuzzleHidesItsPrivateGames) {
    const CollectionId own = ensure_collection(database, owner, "My games");
    add(fools_mate, own);
    const PuzzleNumber number = add(transposed);
    EXPECT_EQ(sources_of(database, number, {stranger}, 5).size(), 1U);
    EXPECT_EQ(sources_of(database, number, {owner}, 5).at(0).game.tag("White"), "Vasko");
    EXPECT_EQ(count_puzzles(database, {.collection = own, .viewer = {stranger}}), 0);
}

TEST_F(StoredPuzzles, DeletingACollectionErasesItsGamesAndPublishesNothing) {
    const CollectionId own = ensure_collection(database, owner, "My games");
    add(fools_mate, own);
    save_cursor(database, {config, own}, "lichess:vasko", "17");
    delete_collection(database, own);
    EXPECT_EQ(seen_by(owner), 0);
    EXPECT_EQ(database.value<int>("SELECT count(*) FROM games"), 0);
    EXPECT_FALSE(is_mined(database, config, digest_of(fools_mate)));
    EXPECT_EQ(load_cursor(database, {config, own}, "lichess:vasko"), "");
}

TEST_F(StoredPuzzles, AMinedGameCanBeCopiedToAnotherDestination) {
    const CollectionId own = ensure_collection(database, owner, "My games");
    add(fools_mate, own);
    EXPECT_EQ(copy_links(database, digest_of(fools_mate), {config, own}), 0);
    EXPECT_EQ(copy_links(database, digest_of(fools_mate), {config, {}}), 1);
    EXPECT_EQ(copy_links(database, digest_of(fools_mate), {config, {}}), 0);
    delete_collection(database, own);
    EXPECT_EQ(seen_by({}), 1);
    EXPECT_TRUE(is_mined(database, config, digest_of(fools_mate)));
}

TEST_F(StoredPuzzles, CollectionNamesAreCheckedAndUniquePerOwner) {
    const CollectionId first = ensure_collection(database, {}, "Club");
    EXPECT_EQ(ensure_collection(database, {}, "Club"), first);
    EXPECT_NE(ensure_collection(database, owner, "Club"), first);
    EXPECT_NO_THROW(ensure_collection(database, {}, std::string(max_collection_name_length, 'x')));
    for (const std::string& bad : {std::string(" "), std::string("a\nb"),
                                   std::string(max_collection_name_length + 1, 'x')}) {
        EXPECT_THROW(ensure_collection(database, {}, bad), base::Error);
    }
}

TEST_F(StoredPuzzles, AGameIsTheSameWhateverItsAnnotations) {
    pgn::Game annotated = fools_mate;
    annotated.tags.insert(annotated.tags.end(), {{"Annotator", "Quill"}, {"Date", "????.??.??"}});
    annotated.evals = {chess::Score::centipawns(-60)};
    EXPECT_EQ(digest_of(annotated), digest_of(fools_mate));
    EXPECT_NE(digest_of(game_with("f3 e5 g4 Qh4", "Quill")), digest_of(fools_mate));
    EXPECT_NE(digest_of(game_with("f3 e6 g4 Qh4")), digest_of(fools_mate));
}

} // namespace
} // namespace tactix::store
