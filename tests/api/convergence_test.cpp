#include "api/app.hpp"
#include "solving/play.hpp"
#include "support/awaited.hpp"
#include "support/members.hpp"
#include "support/paths.hpp"
#include "support/training_puzzles.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <random>

namespace tactix::test {
namespace {

// Users and puzzles of known strength, all rated 1500 at first, meet through the real trainer.
class SimulatedClub {
public:
    SimulatedClub(int users, int puzzles) {
        pool_.write([&](Database& database) {
            for (int place = 0; place < users; ++place) {
                const UserId user = add_member(database, fmt::format("user{}", place), 0).user.id;
                users_[format_as(user)] = strength(place, users);
            }
            puzzle::Puzzle mate = puzzle_of("", "6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1", "Kh8", "a1a8");
            for (int place = 0; place < puzzles; ++place) {
                mate.id = puzzle_id();
                puzzles_[format_as(*store::insert_puzzle(database, mate, std::nullopt, true))] =
                    strength(place, puzzles);
            }
        });
    }

    // Each user solves one puzzle, with the chance that the two strengths give.
    void play_round() {
        for (const auto& [id, own] : users_) {
            const accounts::User user{.id = UserId{id}};
            const auto attempt =
                awaited(begin_attempt(app_.trainer, user, {.mode = solving::Mode::main()})).attempt;
            const auto puzzle = pool_.read([&](Database& database) {
                return *database.value<std::int64_t>(
                    "SELECT puzzle FROM open_attempts WHERE id = ?", attempt);
            });
            const double lead = own - puzzles_.at(puzzle);
            const bool solves =
                std::generate_canonical<double, 53>(random_) < 1 / (1 + std::pow(10, -lead / 400));
            awaited(play_move(app_.trainer, {user.id, attempt}, {solves ? "a1a8" : "a1a2"}));
        }
        pool_.checkpoint();
    }

    double error_of_users() {
        return error(users_,
                     "SELECT id, ifnull(rating, 1500) FROM users LEFT JOIN ratings ON user = id");
    }
    double error_of_puzzles() { return error(puzzles_, "SELECT number, rating FROM puzzles"); }

private:
    using Strengths = std::map<std::int64_t, double>;

    // Evenly from 900 to 2100.
    static double strength(int place, int count) { return 900 + (1200.0 * place / (count - 1)); }

    std::string puzzle_id() {
        std::string id(12, ' ');
        for (char& letter : id)
            letter = static_cast<char>((random_() % 2 == 0 ? 'A' : 'a') + (random_() % 26));
        return id;
    }

    // The root mean square.
    double error(const Strengths& truth, std::string_view sql) {
        return pool_.read([&](Database& database) {
            double squares = 0;
            for (auto rows = database.query(sql); rows.next();)
                squares += std::pow(rows.get<double>(1) - truth.at(rows.get<std::int64_t>(0)), 2);
            return std::sqrt(squares / static_cast<double>(truth.size()));
        });
    }

    TempDir folder_;
    std::mt19937_64 random_{1};
    store::Pool pool_{folder_.path("club.db"), {.durable = false}};
    api::App app_{
        {.pool = pool_, .clock = [] { return 0; }, .random = [this] { return random_(); }}};
    Strengths users_;
    Strengths puzzles_;
};

TEST(Convergence, RatingsOfUsersAndPuzzlesApproachKnownStrengths) {
    SimulatedClub club(60, 300);
    fmt::print("Attempts a user, and the RMS error of users' and of puzzles' ratings\n");
    for (int played = 0; const int rounds : {0, 10, 25, 50, 100, 200}) {
        for (; played < rounds; ++played) club.play_round();
        fmt::print("{:>4} {:>4.0f} {:>4.0f}\n", rounds, club.error_of_users(),
                   club.error_of_puzzles());
        if (rounds == 10 && std::getenv("TACTIX_SANITIZED") != nullptr)
            GTEST_SKIP() << "the rest is slow under a sanitizer";
    }
    EXPECT_LT(club.error_of_users(), 80);
    EXPECT_LT(club.error_of_puzzles(), 110);
}

} // namespace
} // namespace tactix::test
