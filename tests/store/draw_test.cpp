#include "puzzle/digest.hpp"
#include "store/collections.hpp"
#include "store/draw.hpp"
#include "store/links.hpp"
#include "store/pool.hpp"
#include "store/puzzles.hpp"
#include "store/selection.hpp"
#include "support/paths.hpp"
#include "support/training_puzzles.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace tactix::store {
namespace {

using Numbers = std::vector<PuzzleNumber>;

constexpr int every_one = 1'000'000;

Numbers sorted(Numbers numbers) {
    std::ranges::sort(numbers);
    return numbers;
}

// The reference: the filter's own condition, asked of every puzzle.
Numbers scanned(Database& database, const Filter& filter, std::string_view rest = "ORDER BY 1") {
    Statement rows = database.query(
        fmt::format("SELECT number FROM puzzles AS p WHERE {} {}", filter_sql(filter), rest));
    bind_filter(rows, filter);
    return rows.all<PuzzleNumber>();
}

// A site that changes at random. Members 1 and 2 share a class, and 3 is outside it.
class Draws : public testing::Test {
protected:
    Draws() {
        database.execute_script(
            "INSERT INTO users (created_at) VALUES (0), (0), (0);"
            "INSERT INTO classes (id, name, code) VALUES (1, 'Class', 'CODE');"
            "INSERT INTO class_members SELECT 1, id, 'coach', 0, 0, 0, 0, '', '', NULL FROM users"
            " WHERE id < 3");
    }

    int below(std::size_t limit) { return static_cast<int>(random() % limit); }
    bool one_in(int chances) { return below(chances) == 0; }
    // Often on the edge of a band, or as near it as a float cannot tell.
    double any_rating() {
        return 1400 + (one_in(2) ? 25 * below(8) : below(200)) + (1e-9 * (below(3) - 1));
    }
    puzzle::Theme any_theme() {
        using enum puzzle::Theme;
        return std::array{advanced_pawn, fork, kill_box_mate, morphys_mate, vukovic_mate}.at(
            below(5));
    }
    std::optional<UserId> any_user() {
        return one_in(4) ? std::nullopt : std::optional(UserId{1 + below(3)});
    }
    CollectionId any_collection() {
        const auto owner = any_user();
        return ensure_collection(database, owner, one_in(2) ? "One" : "Other");
    }
    PuzzleNumber any_puzzle() {
        const auto all = database.all<PuzzleNumber>("SELECT number FROM puzzles");
        return one_in(5) ? all.back() : all.at(below(all.size()));
    }

    PuzzleNumber add(Database& to, double rating, bool in_library = true) {
        puzzle::Puzzle made = one_in(2) ? white_solves : black_solves;
        made.id = puzzle::id_digest(std::to_string(random()));
        made.rating = rating;
        made.goal = puzzle::every_goal.at(below(4));
        made.themes = {};
        while (!one_in(3)) made.themes.add(any_theme());
        return insert_puzzle(to, made, one_in(2) ? std::optional(config) : std::nullopt, in_library)
            .value();
    }

    void link(PuzzleNumber puzzle) {
        database.execute("INSERT INTO links (puzzle, collection, ply, mark) VALUES (?, ?, ?, ?)",
                         puzzle, any_collection(), ++links_made,
                         one_in(2) ? std::optional(static_cast<Mark>(below(3))) : std::nullopt);
    }

    void fill(int count) {
        Transaction transaction(database);
        for (int made = 0; made < count; ++made) {
            const PuzzleNumber puzzle = add(database, any_rating(), one_in(3));
            while (one_in(2)) link(puzzle);
        }
        transaction.commit();
    }

    void change_something() {
        const PuzzleNumber puzzle = any_puzzle();
        const auto set = [&](std::string_view columns) {
            database.execute(fmt::format("UPDATE puzzles SET {} WHERE number = ?", columns),
                             puzzle);
        };
        switch (below(16)) {
        case 0: add(database, any_rating()); break;
        case 1: set_puzzle_rating(database, puzzle, any_rating(), 100); break;
        case 2: set("retired = NOT retired"); break;
        case 3: set("in_library = NOT in_library"); break;
        case 4: set("themes = themes | 1"); break;
        case 5: set("more_themes = more_themes | 1"); break;
        case 6: set("moves = moves + 1"); break;
        case 7: set("goal = 'hold'"); break;
        case 8: set("recipe = 1"); break;
        case 9: link(puzzle); break;
        case 10: database.execute("DELETE FROM links WHERE puzzle = ?", puzzle); break;
        case 11: // The next puzzle may get its number.
            database.execute("DELETE FROM links WHERE puzzle = ?", puzzle);
            database.execute("DELETE FROM puzzles WHERE number = ?", puzzle);
            if (one_in(2)) add(database, any_rating());
            break;
        case 12:
            database.execute("UPDATE collections SET shared = NOT shared WHERE id = ?",
                             any_collection());
            break;
        case 13:
            database.execute("REPLACE INTO class_collections VALUES (?, 1)", any_collection());
            break;
        case 14:
            database.execute("REPLACE INTO disclosures SELECT 1, id FROM puzzles WHERE number = ?",
                             puzzle);
            break;
        default:
            if (one_in(8)) delete_collection(database, any_collection());
        }
    }

    Filter any_filter() {
        Filter filter{
            .viewer = {any_user(), one_in(8)}, .ordinary = !one_in(3), .rateable = one_in(4)};
        while (one_in(3)) filter.themes.add(any_theme());
        while (one_in(3)) filter.goals.add(puzzle::every_goal.at(below(4)));
        if (one_in(3)) filter.min_rating = any_rating();
        if (one_in(3)) filter.max_rating = any_rating();
        if (one_in(5)) filter.min_moves = 1 + below(3);
        if (one_in(5)) filter.max_moves = 1 + below(3);
        if (one_in(3)) filter.collection = any_collection();
        if (one_in(6)) filter.mark = static_cast<Mark>(below(3));
        return filter;
    }

    void expect_as_scanned(Database& reader, const Filter& filter) {
        SCOPED_TRACE(TextForm<Filter>::write(filter));
        EXPECT_EQ(sorted(Draw(reader, filter, {.seed = random()}).any(every_one)),
                  scanned(reader, filter));
        const Filter for_all{.ordinary = true};
        EXPECT_EQ(PuzzleIndex::of(reader).count(reader, {Sieve{for_all}}).front(),
                  std::ssize(scanned(reader, for_all)));
        for (const Collection& held : list_collections(reader, Viewer::owner_of_file())) {
            EXPECT_EQ(held.puzzles,
                      std::ssize(scanned(
                          reader, {.collection = held.id, .viewer = Viewer::owner_of_file()})));
        }
    }

    int band_of_puzzle(PuzzleNumber puzzle) {
        return band_of(
            *database.value<double>("SELECT rating FROM puzzles WHERE number = ?", puzzle));
    }

    test::TempDir folder;
    Database database{folder.path("site.db")};
    MiningConfigId config = ensure_config(database, {"Engine", "", ""});
    puzzle::Puzzle white_solves = test::mate_puzzle("");
    puzzle::Puzzle black_solves = test::puzzle_of(
        "", "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2", "g4", "d8h4:#1");
    int links_made = 0;
    std::mt19937_64 random{1};
};

TEST_F(Draws, GiveWhatAScanGivesWhileAnotherProgramChangesTheFile) {
    fill(200);
    Database reader(database.path());
    for (int round = 0; round < 500 && !HasFailure(); ++round) {
        while (!one_in(3)) change_something();
        const Filter filter = any_filter();
        expect_as_scanned(reader, filter);
    }
}

TEST_F(Draws, SeeTheirOwnTransactionAndForgetOneThatIsRolledBack) {
    fill(200);
    for (int round = 0; round < 200 && !HasFailure(); ++round) {
        Transaction transaction(database);
        while (!one_in(4)) change_something();
        expect_as_scanned(database, {.viewer = Viewer::owner_of_file()});
        expect_as_scanned(database, any_filter());
        if (one_in(2)) transaction.commit();
    }
}

TEST_F(Draws, FromAnOlderSnapshotGiveNothingNewerAndSetTheIndexNoStepBack) {
    const PuzzleNumber first = add(database, 1500);
    Pool pool(database.path(), {.durable = false});
    const auto all = [](Database& reader) { return Draw(reader, {}, {}).any(every_one); };
    pool.read([&](Database& older) {
        EXPECT_EQ(all(older), Numbers{first});
        const PuzzleNumber second = add(database, 1600);
        EXPECT_EQ(pool.read(all), (Numbers{first, second}));
        EXPECT_EQ(all(older), Numbers{first});
        EXPECT_EQ(pool.read(all), (Numbers{first, second}));
    });
}

TEST_F(Draws, ObeyTheFilterAndRepeatNothingWhileOtherThreadsMoveRatings) {
    fill(200);
    Pool pool(database.path(), {.durable = false});
    const std::jthread mover([&](const std::stop_token& stop) {
        for (std::mt19937_64 own(2); !stop.stop_requested();) {
            pool.write([&](Database& writer) {
                set_puzzle_rating(writer, PuzzleNumber(1 + (own() % 200)), 1400.0 + (own() % 200),
                                  100);
                PuzzleIndex::of(writer).catch_up(writer);
            });
        }
    });
    const Filter filter{.min_rating = 1490, .ordinary = true};
    for (int round = 0; round < 100; ++round) {
        pool.read([&](Database& reader) {
            EXPECT_TRUE(std::ranges::includes(
                scanned(reader, filter), sorted(Draw(reader, filter, {.seed = random()}).any(50))));
        });
    }
}

TEST_F(Draws, KeepToASolverAConditionAndTheNearestBands) {
    fill(300);
    for (int round = 0; round < 200 && !HasFailure(); ++round) {
        const Filter filter = any_filter();
        const DrawRules rules{
            .seed = random(),
            .solver = one_in(2) ? chess::Color::white : chess::Color::black,
            .condition = "p.number % :step = 0",
            .bind = [](Statement& row) { row.bind(":step", 3); },
            .known_failures = [&] { return scanned(database, {}, "AND number % 3 = 1"); }};
        Numbers fitting = scanned(database, filter, "AND number % 3 = 0 ORDER BY 1");
        std::erase_if(fitting, [&](PuzzleNumber number) {
            return puzzle_by_number(database, number).puzzle.solver() != rules.solver;
        });
        const double aim = any_rating();
        const auto misses = [&](const Numbers& puzzles) {
            std::vector<double> found;
            for (const PuzzleNumber puzzle : puzzles)
                found.push_back(std::abs(((band_of_puzzle(puzzle) + 0.5) * band_width) - aim));
            std::ranges::sort(found);
            return found;
        };
        const std::size_t count = 1 + below(20);
        const Numbers drawn = Draw(database, filter, rules).near(aim, static_cast<int>(count));
        EXPECT_TRUE(std::ranges::includes(fitting, sorted(drawn)));
        std::vector<double> least = misses(fitting);
        least.resize(std::min(count, least.size()));
        EXPECT_EQ(misses(drawn), least);
    }
}

TEST_F(Draws, TakeACollectionInItsOrderWhetherFewOrManyMatch) {
    fill(900);
    const CollectionId large = ensure_collection(database, {}, "Large");
    database.execute(
        "INSERT INTO links (puzzle, collection) SELECT number, ? FROM puzzles ORDER BY id", large);
    for (int round = 0; round < 60; ++round) {
        Filter filter = one_in(3) ? Filter() : any_filter();
        if (!filter.collection) filter.collection = large;
        const int count = 1 + below(40);
        EXPECT_EQ(
            Draw(database, filter, {}).in_order(count),
            scanned(database, filter,
                    fmt::format("ORDER BY (SELECT min(rowid) FROM links WHERE puzzle = p.number"
                                " AND collection = :collection) LIMIT {}",
                                count)));
    }
}

TEST_F(Draws, SpreadEvenlyOverRatingsHoweverCrowdedSomeAre) {
    for (int made = 0; made < 300; ++made)
        add(database, made < 50 ? 1000 + (made % 10 * 100) : 1500);
    const Numbers rungs = Draw(database, {}, {.seed = 1}).evenly(30);
    ASSERT_EQ(rungs.size(), 30U);
    for (std::size_t at = 0; at < rungs.size(); ++at)
        EXPECT_EQ(band_of_puzzle(rungs[at]), band_of(1000.0 + (100 * static_cast<int>(at / 3))));
}

// Neither a crowded band, nor a gap in the numbers, nor a neighbour that is ruled out may matter.
TEST_F(Draws, GiveEveryPuzzleItsOddsAndNoOther) {
    constexpr int draws = 12'000;
    for (int made = 0; made < 150; ++made)
        add(database, one_in(4) ? 1000 + below(900) : 1500, made % 50 > 20);
    database.execute("UPDATE puzzles SET interest = number * 7 % 101");
    for (const bool prefers_interesting : {false, true}) {
        std::map<PuzzleNumber, double> odds;
        double all_odds = 0;
        for (const PuzzleNumber number : scanned(database, {}, "AND number % 7")) {
            const double interest = *puzzle_by_number(database, number).puzzle.interest;
            all_odds += odds[number] = prefers_interesting ? std::pow(interest + 25, 2) : 1;
        }
        std::map<PuzzleNumber, int> drawn;
        for (int draw = 0; draw < draws; ++draw) {
            ++drawn[Draw(database, {.ordinary = true},
                         {.seed = random(),
                          .prefers_interesting = prefers_interesting,
                          .condition = "p.number % 7"})
                        .any(1)
                        .at(0)];
        }
        ASSERT_EQ(drawn.size(), odds.size());
        double chi_squared = 0;
        for (const auto& [number, own] : odds) {
            const double expected = draws * own / all_odds;
            chi_squared += std::pow(drawn[number] - expected, 2) / expected;
        }
        // Four standard deviations above its mean.
        const auto freedom = static_cast<double>(odds.size() - 1);
        EXPECT_LT(chi_squared, freedom + (4 * std::sqrt(2 * freedom)));
    }
}

TEST_F(Draws, CountThemesAsAScanDoes) {
    fill(300);
    const ThemeCounts counts = PuzzleIndex::of(database).count_by_theme(
        database, {{.goals = puzzle::GoalSet::rated(), .ordinary = true}});
    for (int theme = 0; theme < puzzle::theme_count; ++theme) {
        Filter filter{.goals = puzzle::GoalSet::rated(), .ordinary = true};
        filter.themes.add(static_cast<puzzle::Theme>(theme));
        EXPECT_EQ(counts.at(theme), std::ssize(scanned(database, filter))) << theme;
    }
}

} // namespace
} // namespace tactix::store
