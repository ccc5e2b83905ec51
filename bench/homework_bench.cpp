// Uses: api
//
// homework_bench PUZZLES.db: the processor time of the results of homework, from the request to the
// finished answer, for 30 pupils with 50 puzzles and for ten times as many of either. Every pupil
// has tried every puzzle, and has failed a third of them with a random move.
#include "api/site.hpp"
#include "large_library.hpp"
#include "store/runs.hpp"
#include "support/paths.hpp"
#include "train/classes.hpp"
#include "train/ending.hpp"
#include "train/start.hpp"

#include <ctime>

namespace tactix::bench {
namespace {

store::User add_member(const train::Context& context, const std::string& token) {
    return context.pool.write([&](store::Database& database) {
        store::User user = store::add_guest(database, context.clock());
        user.name = fmt::format("member{}", user.id);
        store::save_user(database, user);
        store::add_login(database, train::hash_token(token), user.id,
                         context.clock() + train::day_ms);
        return user;
    });
}

void play(store::Database& database, store::Attempt attempt, std::mt19937_64& random) {
    const puzzle::Puzzle puzzle = store::puzzle_by_number(database, attempt.puzzle).puzzle;
    const auto legal = puzzle.start().legal_moves();
    const chess::Move guess = *(legal.begin() + (random() % legal.size()));
    const bool fails = random() % 3 == 0 && puzzle.solution.find(guess) == nullptr;
    for (const auto& accepted : puzzle::accepted_on_main_line(puzzle.solution))
        attempt.moves.push_back(accepted.front());
    if (fails) attempt.moves = {guess};
    train::end_attempt(database, attempt, fails ? store::Result::wrong : store::Result::solved,
                       attempt.started_at + 9000);
}

// Gives the homework's id.
std::int64_t hold_class(const train::Context& context, std::int64_t coach, int pupils,
                        int puzzles) {
    std::mt19937_64 random(1);
    const train::ClassKey key{coach, train::found_class(context, coach, "Class")};
    const std::string code = train::view_class(context, key).summary.record.code;
    const std::int64_t id =
        train::set_homework(context, key, {.assignment = {.name = "Homework", .count = puzzles}});
    for (int made = 0; made < pupils; ++made) {
        const store::User pupil = add_member(context, train::new_token());
        train::join_class(context, pupil.id, code);
        context.pool.write([&](store::Database& database) {
            const auto homework = store::find_assignment(database, id).value();
            for (const store::Exercise& exercise :
                 store::exercises_of(database, homework, pupil.id)) {
                store::Attempt attempt{
                    .user = pupil.id, .puzzle = exercise.puzzle, .mode = store::Mode::homework};
                attempt.started_at = context.clock();
                attempt.run = store::run_of(database, {pupil.id, attempt.mode, id}, 0);
                train::open_chosen(database, attempt);
                play(database, attempt, random);
            }
        });
    }
    return id;
}

double median_milliseconds(api::Site& site, const std::string& path, const std::string& token) {
    std::vector<double> times;
    for (int round = 0; round < 5; ++round) {
        timespec start{};
        timespec end{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start);
        const http::Response answer = site.answer(
            {.method = "GET", .path = path, .headers = {{"cookie", "tactix=" + token}}});
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &end);
        if (answer.status != http::Status::ok) throw base::Error("{}: {}", path, answer.body);
        times.push_back((1e3 * static_cast<double>(end.tv_sec - start.tv_sec)) +
                        (1e-6 * static_cast<double>(end.tv_nsec - start.tv_nsec)));
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

void time_results(const std::string& source) {
    const test::TempDir folder;
    make_library(folder.path("class.db"), read_models(source), 2000);
    store::Pool pool(folder.path("class.db"), {.durable = false});
    train::Trainer trainer({.pool = pool});
    api::Site site(trainer, {});
    const std::string token = train::new_token();
    const std::int64_t coach = add_member(trainer.context, token).id;
    fmt::print("pupils puzzles      JSON  ratio       CSV\n");
    std::optional<double> smallest;
    // The coach is the 300th member.
    for (const auto& [pupils, puzzles] : {std::pair(30, 50), {299, 50}, {30, 500}}) {
        const std::string path = fmt::format("/api/v1/assignments/{}/results",
                                             hold_class(trainer.context, coach, pupils, puzzles));
        const double json = median_milliseconds(site, path, token);
        smallest = smallest.value_or(json);
        fmt::print("{:>6} {:>7} {:>6.1f} ms {:>6.1f} {:>6.1f} ms\n", pupils, puzzles, json,
                   json / *smallest, median_milliseconds(site, path + ".csv", token));
    }
}

} // namespace
} // namespace tactix::bench

int main(int count, char** arguments) try {
    if (count != 2) throw tactix::base::Error("usage: homework_bench PUZZLES.db");
    tactix::bench::time_results(arguments[1]);
    return 0;
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
