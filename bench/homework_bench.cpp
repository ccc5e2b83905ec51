// Uses: api
//
// homework_bench PUZZLES.db: the processor time of the results of homework, from the request to the
// finished answer, for 30 pupils with 50 puzzles and for ten times as many of either. Every pupil
// has tried every puzzle, and has failed a third of them with a random move.
#include "api/site.hpp"
#include "classes/class_view.hpp"
#include "classes/classes.hpp"
#include "classes/homework.hpp"
#include "large_library.hpp"
#include "solving/log.hpp"
#include "solving/record.hpp"
#include "solving/start.hpp"
#include "support/awaited.hpp"
#include "support/members.hpp"
#include "support/paths.hpp"

#include <ctime>

namespace tactix::bench {
namespace {

test::LoggedIn add_member(const Context& context) {
    return context.pool.write([&](Database& database) {
        return test::add_member(database, fmt::format("member{}", database.count("users")),
                                context.clock());
    });
}

void play(Database& database, solving::Attempt attempt, std::mt19937_64& random) {
    const puzzle::Puzzle puzzle = puzzle_of(database, attempt).puzzle;
    const auto legal = puzzle.start().legal_moves();
    const chess::Move guess = legal[random() % legal.size()];
    const auto make = [&](chess::Move move, judge::Verdict verdict) {
        attempt = record(database, attempt,
                         {solving::event::Move{move, verdict}, attempt.started_at + 9000})
                      .attempt;
    };
    if (random() % 3 == 0 && puzzle.solution.find(guess) == nullptr)
        make(guess, judge::Verdict::wrong);
    for (const auto& accepted : puzzle::accepted_on_main_line(puzzle.solution))
        make(accepted.front(), judge::Verdict::correct);
}

AssignmentId hold_class(const Context& context, UserId coach, int pupils, int puzzles) {
    std::mt19937_64 random(1);
    const classes::ClassKey key = classes::found_class(context, coach, "Class");
    const std::string code = *view_class(context, key).code;
    const solving::AttemptRequest request{
        .mode = solving::Mode::named(classes::homework_mode),
        .assignment = set_homework(context, key, {{.count = puzzles}, "Homework"}).assignment};
    for (int made = 0; made < pupils; ++made) {
        const accounts::User pupil = add_member(context).user;
        classes::join_class(context, pupil.id, code);
        for (int done = 0; done < puzzles; ++done) {
            const AttemptId id = start_attempt(context, pupil, request).attempt;
            context.pool.write([&](Database& database) {
                play(database, solving::own_attempt(database, pupil.id, id), random);
            });
        }
    }
    return *request.assignment;
}

double median_milliseconds(api::Site& site, const std::string& path, const std::string& cookie) {
    std::vector<double> times;
    for (int round = 0; round < 5; ++round) {
        timespec start{};
        timespec end{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start);
        const http::Request request{.method = "GET", .path = path, .headers = {{"cookie", cookie}}};
        const http::Response answer = test::awaited(site.answer(request));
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
    api::App app({.pool = pool});
    api::Site site(app, {});
    const test::LoggedIn coach = add_member(app.context);
    fmt::print("pupils puzzles      JSON  ratio       CSV\n");
    std::optional<double> smallest;
    // The coach is the 300th member.
    for (const auto& [pupils, puzzles] : {std::pair(30, 50), {299, 50}, {30, 500}}) {
        const std::string path =
            fmt::format("/api/v1/assignments/{}/results",
                        hold_class(app.context, coach.user.id, pupils, puzzles));
        const double json = median_milliseconds(site, path, coach.cookie);
        smallest = smallest.value_or(json);
        fmt::print("{:>6} {:>7} {:>6.1f} ms {:>6.1f} {:>6.1f} ms\n", pupils, puzzles, json,
                   json / *smallest, median_milliseconds(site, path + ".csv", coach.cookie));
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
