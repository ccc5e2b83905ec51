#include "puzzle/digest.hpp"
#include "store/collections.hpp"
#include "store/links.hpp"
#include "store/records.hpp"
#include "store/selection.hpp"
#include "support/training_puzzles.hpp"

#include <gtest/gtest.h>

#include <map>
#include <random>

namespace tactix::store {
namespace {

using Tally = std::map<std::optional<int>, int>;

class Interest : public testing::Test {
protected:
    // As many dull, unknown and fine puzzles at 1500, and better ones that are too hard.
    Interest() {
        const std::array<std::optional<int>, 3> interests{10, std::nullopt, 90};
        for (int made = 0; made < 150; ++made) add(interests.at(made % 3), 1500 + (made / 10.0));
        for (int made = 0; made < 20; ++made) add(100, 1560);
    }

    void add(std::optional<int> interest, double rating) {
        model.id = puzzle::id_digest(std::to_string(random()));
        model.interest = interest;
        model.rating = rating;
        place_puzzle(database, insert_puzzle(database, model, {}, true).value(), club);
    }

    Tally draws_near_1500(const Filter& filter) {
        Tally tally;
        for (int draw = 0; draw < 600; ++draw) {
            const double rating = 1500 + (draw % 150 / 10.0);
            const auto number = unmet_puzzle_near(database, filter, rating, random()).value();
            ++tally[puzzle_by_number(database, number).puzzle.interest];
        }
        return tally;
    }

    Tally on_sheets(bool prefers_interesting) {
        Tally tally;
        for (int sheet = 0; sheet < 100; ++sheet) {
            for_each_record(database,
                            {.filter = {.max_rating = 1550},
                             .limit = 6,
                             .seed = random(),
                             .prefers_interesting = prefers_interesting},
                            [&](const puzzle::Record& record) { ++tally[record.puzzle.interest]; });
        }
        return tally;
    }

    static void expect_soft_preference(Tally tally) {
        EXPECT_GT(tally[90], tally[std::nullopt] * 3 / 2);
        EXPECT_GT(tally[std::nullopt], 120);
        EXPECT_LT(tally[10], 100);
        EXPECT_GT(tally[10], 10);
        EXPECT_EQ(tally[100], 0);
    }

    Database database{":memory:"};
    CollectionId club = ensure_collection(database, {}, "Club");
    puzzle::Puzzle model = test::mate_puzzle("");
    std::mt19937_64 random{1};
};

TEST_F(Interest, TipsTheChoiceAmongPuzzlesThatFitTheRating) {
    expect_soft_preference(draws_near_1500({}));
    expect_soft_preference(
        draws_near_1500({.collection = club, .viewer = Viewer::owner_of_file()}));
}

TEST_F(Interest, TipsAWorksheetButNoPlainSample) {
    expect_soft_preference(on_sheets(true));
    EXPECT_NEAR(on_sheets(false)[10], 200, 50);
}

} // namespace
} // namespace tactix::store
