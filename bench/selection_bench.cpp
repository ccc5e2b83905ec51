// Uses: solving
//
// selection_bench PUZZLES.db: the processor time that choosing a Blitz puzzle takes among 100,000
// and among 1,000,000 puzzles, for a newcomer and for a user with 20,000 attempts at their level.
// Then what a rating range with no puzzle costs, beside one that has many.
#include "accounts/users.hpp"
#include "large_library.hpp"
#include "solving/log.hpp"
#include "store/selection.hpp"
#include "support/paths.hpp"

#include <ctime>

namespace tactix::bench {
namespace {

PuzzleNumber choose(store::Database& database, UserId user, std::mt19937_64& random) {
    const double aim = std::uniform_real_distribution(1425.0, 1575.0)(random);
    return store::unmet_puzzle_near(database, {.viewer = {.user = user}}, aim, random()).value();
}

struct Case {
    store::Database database;
    UserId user{};
    std::vector<double> microseconds; // a choice, in each batch

    Case(const std::string& path, int attempts, std::mt19937_64& random) : database(path) {
        store::Transaction transaction(database);
        user = accounts::add_user(database, {}).id;
        for (int made = 0; made < attempts; ++made) {
            solving::Attempt attempt{{.id = AttemptId{made + 1},
                                      .user = user,
                                      .puzzle = choose(database, user, random),
                                      .mode = solving::Mode::main()}};
            attempt.ending = solving::Ending{{.result = solving::Result::solved}};
            solving::save_attempt(database, attempt);
        }
        transaction.commit();
    }

    void time_batch(std::mt19937_64& random) {
        constexpr int batch = 500;
        const std::clock_t start = std::clock();
        for (int done = 0; done < batch; ++done) choose(database, user, random);
        microseconds.push_back(1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC /
                               batch);
    }

    double median() {
        std::ranges::sort(microseconds);
        return microseconds[microseconds.size() / 2];
    }
};

// As the trainer asks: for a puzzle, and failing that whether any matches.
double microseconds_in_range(store::Database& database, double lowest, std::mt19937_64& random) {
    constexpr int batch = 500;
    const store::Filter filter{.min_rating = lowest, .max_rating = lowest + 100};
    const std::clock_t start = std::clock();
    for (int done = 0; done < batch; ++done) {
        if (!store::unmet_puzzle_near(database, filter, lowest + 50, random()))
            store::any_puzzle_matches(database, filter);
    }
    return 1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / batch;
}

void compare_sizes(const std::string& source) {
    const test::TempDir folder;
    const auto models = read_models(source);
    make_library(folder.path("small.db"), models, 100'000);
    make_library(folder.path("large.db"), models, 1'000'000);
    std::mt19937_64 random(2);
    fmt::print("attempts   100,000  1,000,000  ratio\n");
    for (const int attempts : {0, 20'000}) {
        Case small(folder.path("small.db"), attempts, random);
        Case large(folder.path("large.db"), attempts, random);
        for (int round = 0; round < 21; ++round) {
            small.time_batch(random);
            large.time_batch(random);
        }
        fmt::print("{:>8} {:>6.1f} µs {:>7.1f} µs {:>6.2f}\n", attempts, small.median(),
                   large.median(), large.median() / small.median());
    }
    store::Database large(folder.path("large.db"));
    const double matching = microseconds_in_range(large, 1450, random);
    const double empty = microseconds_in_range(large, 3900, random);
    fmt::print("a range of 1,000,000: matching {:.1f} µs, empty {:.1f} µs, ratio {:.2f}\n",
               matching, empty, empty / matching);
}

} // namespace
} // namespace tactix::bench

int main(int count, char** arguments) try {
    if (count != 2) throw tactix::base::Error("usage: selection_bench PUZZLES.db");
    tactix::bench::compare_sizes(arguments[1]);
    return 0;
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
