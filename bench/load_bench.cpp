// Uses: accounts
//
// load_bench [--storm] [--solvers N] PUZZLES.db [SECONDS [FLAG...]]: 1,000 registered solvers, or
// N, each on a connection of their own, move once a second in Blitz or Storm, against
// `tactix serve FLAG...` over 1,000,000 puzzles. At the end the server is killed, and every attempt
// that it had answered is looked for in the file.
#include "large_library.hpp"
#include "support/members.hpp"
#include "support/served.hpp"

#include <csignal>
#include <fstream>
#include <map>
#include <thread>

namespace tactix::bench {
namespace {

using Clock = std::chrono::steady_clock;
using Json = nlohmann::json;
using namespace std::chrono_literals;

constexpr int puzzle_count = 1'000'000;
constexpr double chance_of_a_slip = 0.2; // at each move

// By the position before the setup move, and that move.
using Solutions = std::map<std::string, const puzzle::Puzzle*>;

struct Load {
    bool storm = false;
    int solvers = 1000;
    int seconds = 60;
};

// Kinds of request, and so the rows of the report. The last two may wait for the engine.
constexpr std::string_view new_run = "new run";
constexpr std::string_view new_attempt = "start";
constexpr std::string_view correct_move = "correct move";
constexpr std::string_view searched_move = "other move";
constexpr std::string_view refutation = "refutation";

bool may_search(std::string_view kind) {
    return kind == searched_move || kind == refutation;
}

struct Tally {
    std::map<std::string_view, std::vector<double>> milliseconds; // by kind of request
    std::map<std::int64_t, std::string> results;                  // by attempt
    int errors = 0;
    int provisional = 0;
};

// Does what the pages do: starts a puzzle, moves, and asks for the refutation of a wrong move.
class Solver {
public:
    Solver(std::uint16_t port, const std::string& cookie, const Solutions& solutions, int seed,
           Load load)
        : client_(port, cookie), solutions_(solutions), random_(seed), load_(load) {}

    void play(Clock::time_point arrival, Clock::time_point first_move) {
        due_ = arrival;
        std::this_thread::sleep_until(due_);
        if (load_.storm) begin_run();
        const Clock::time_point end = first_move + (load_.seconds * 1s);
        for (next_move_ = first_move; next_move_ < end && tally.errors == 0; next_move_ += 1s) {
            due_ = next_move_;
            std::this_thread::sleep_until(due_);
            if (turn_ == nullptr) start();
            if (turn_ != nullptr) move();
        }
    }

    Tally tally;

private:
    // Timed from when the request was due, so that a stall counts for all that it held up.
    Json ask(std::string_view kind, std::string_view method, const std::string& path,
             const Json& body) {
        test::ApiReply reply = client_.send(method, path, body.is_null() ? "" : body.dump());
        const Clock::time_point due = std::exchange(due_, Clock::now());
        tally.milliseconds[kind].push_back((due_ - due) / 1.0ms);
        // A search holds up its own solver, whose next move is not late for that.
        if (may_search(kind)) next_move_ = std::max(next_move_, due_ - 1s);
        if (reply.status == 200) return std::move(reply.body);
        fmt::print(stderr, "{} {}: {} {}\n", method, path, reply.status, reply.body.dump());
        ++tally.errors;
        return {};
    }

    void begin_run() {
        const Json made = ask(new_run, "POST", "/runs", {{"kind", "storm"}});
        if (!made.is_null()) run_ = made["id"];
    }

    void start() {
        if (load_.storm && run_.empty()) begin_run();
        const Json request =
            load_.storm ? Json{{"mode", "storm"}, {"run", run_}} : Json{{"mode", "blitz"}};
        const Json started = ask(new_attempt, "POST", "/attempts", request);
        if (!started.is_null()) take_up(started);
    }

    void take_up(const Json& started) {
        thought_ms_ = 0;
        attempt_ = started["attempt"];
        const puzzle::Puzzle& puzzle =
            *solutions_.at(started.value("fen", "") + started.value("setup", ""));
        position_ = puzzle.start();
        turn_ = &puzzle.solution;
    }

    void move() {
        const auto legal = position_.legal_moves();
        const chess::Move played = std::bernoulli_distribution(chance_of_a_slip)(random_)
                                       ? legal[random_() % legal.size()]
                                       : turn_->branches.front().move;
        const std::string path = "/attempts/" + attempt_;
        const puzzle::Branch* const branch = turn_->find(played);
        Json body = {{"move", played.uci()}};
        if (load_.storm) body["elapsed_ms"] = thought_ms_ += 1000;
        const Json judged =
            ask(branch != nullptr ? correct_move : searched_move, "POST", path + "/moves", body);
        if (judged.is_null()) return;
        if (judged.contains("provisional")) ++tally.provisional;
        if (judged["done"] == true) {
            tally.results[std::stoll(attempt_)] = judged["outcome"]["result"];
            turn_ = nullptr;
            if (!load_.storm && judged["verdict"] != "correct")
                ask(refutation, "GET", path + "/refutation", {});
        } else if (branch != nullptr) {
            position_ = position_.after(played).after(branch->reply.value());
            turn_ = &branch->next;
        }
        if (judged.contains("next")) take_up(judged["next"]);
        if (load_.storm && (judged["run"]["over"] == true || judged["run"]["clock_ms"] <= 1000)) {
            run_.clear();
            turn_ = nullptr;
        }
    }

    test::ApiClient client_;
    const Solutions& solutions_;
    std::mt19937 random_;
    Load load_;
    Clock::time_point next_move_;
    Clock::time_point due_;
    std::string run_;
    int thought_ms_ = 0;
    std::string attempt_;
    chess::Position position_;
    const puzzle::Turn* turn_ = nullptr;
};

// Straight into the file, as the server would not let one address register so many.
std::vector<std::string> register_solvers(const std::string& path, int solver_count) {
    store::Database database(path);
    store::Transaction transaction(database);
    std::vector<std::string> cookies;
    cookies.reserve(solver_count);
    for (int place = 0; place < solver_count; ++place) {
        cookies.push_back(
            test::add_member(database, fmt::format("solver{}", place), base::system_time_ms())
                .cookie);
    }
    transaction.commit();
    return cookies;
}

Tally run_solvers(std::uint16_t port, const std::vector<std::string>& cookies,
                  const Solutions& solutions, Load load) {
    std::vector<std::unique_ptr<Solver>> solvers;
    solvers.reserve(cookies.size());
    for (const std::string& cookie : cookies)
        solvers.push_back(std::make_unique<Solver>(port, cookie, solutions, solvers.size(), load));

    std::vector<std::jthread> threads;
    threads.reserve(solvers.size());
    std::mt19937 random(3);
    // Storms are drawn during ten seconds before the first move, not all in one.
    const auto arrivals = load.storm ? 10s : 0s;
    const Clock::time_point start = Clock::now() + 1s;
    for (const auto& solver : solvers) {
        const auto offset = random() % 1'000'000 * 1us;
        threads.emplace_back(&Solver::play, solver.get(), start + (offset * arrivals.count()),
                             start + arrivals + offset);
    }
    threads.clear();

    Tally total;
    for (const auto& solver : solvers) {
        total.errors += solver->tally.errors;
        total.provisional += solver->tally.provisional;
        total.results.merge(solver->tally.results);
        for (const auto& [kind, times] : solver->tally.milliseconds) {
            const std::string_view group = may_search(kind) ? "ALL, search" : "ALL, no search";
            for (const std::string_view row : {kind, group})
                std::ranges::copy(times, std::back_inserter(total.milliseconds[row]));
        }
    }
    return total;
}

// Of a process and its children, each at its own peak.
double peak_megabytes(const std::string& pid) {
    std::ifstream status("/proc/" + pid + "/status");
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    double kilobytes = 0;
    status >> kilobytes;
    double megabytes = kilobytes / 1024;
    for (const auto& thread : std::filesystem::directory_iterator("/proc/" + pid + "/task")) {
        std::ifstream children(thread.path() / "children");
        for (std::string child; children >> child;) megabytes += peak_megabytes(child);
    }
    return megabytes;
}

std::int64_t count_lost(const std::string& path, const Tally& tally) {
    store::Database database(path);
    return std::ranges::count_if(tally.results, [&](const auto& told) {
        return database.value<std::string>("SELECT result FROM attempts WHERE id = ?",
                                           told.first) != told.second;
    });
}

bool measure(const std::string& source, Load load, const std::vector<std::string>& flags) {
    const test::TempDir folder;
    const std::string path = folder.path("load.db");
    const auto models = read_models(source);
    Solutions solutions;
    for (const puzzle::Puzzle& model : models)
        solutions[model.before.fen() + model.setup.uci()] = &model;
    make_library(path, models, puzzle_count);
    const auto cookies = register_solvers(path, load.solvers);

    test::Served served(test::serve_command(path, flags));
    Tally tally = run_solvers(served.port, cookies, solutions, load);
    const double memory = peak_megabytes(std::to_string(served.process.pid()));
    served.process.signal(SIGKILL);
    fmt::print(stderr, "{}", served.process.wait().err);

    fmt::print("request           count  p50 ms  p95 ms  p99 ms  max ms\n");
    for (auto& [kind, times] : tally.milliseconds) {
        std::ranges::sort(times);
        fmt::print("{:<15} {:>7} {:>7.1f} {:>7.1f} {:>7.1f} {:>7.1f}\n", kind, times.size(),
                   times[times.size() / 2], times[times.size() * 95 / 100],
                   times[times.size() * 99 / 100], times.back());
    }
    fmt::print("{} of {} verdicts on other moves were provisional\n", tally.provisional,
               tally.milliseconds[searched_move].size());
    const std::int64_t lost = count_lost(path, tally);
    fmt::print("{} errors; {} of {} attempts lost; {:.0f} MB at the peak, with the engine\n",
               tally.errors, lost, tally.results.size(), memory);
    return tally.errors == 0 && lost == 0;
}

} // namespace
} // namespace tactix::bench

int main(int count, char** arguments) try {
    std::vector<std::string> words(arguments + 1, arguments + count);
    const auto take = [&] {
        std::string word = words.front();
        words.erase(words.begin());
        return word;
    };
    tactix::bench::Load load{.storm = std::erase(words, "--storm") > 0};
    if (words.size() > 1 && words.front() == "--solvers") {
        take();
        load.solvers = std::stoi(take());
    }
    if (words.empty())
        throw tactix::base::Error(
            "usage: load_bench [--storm] [--solvers N] PUZZLES.db [SECONDS [FLAG...]]");
    const std::string source = take();
    if (!words.empty()) load.seconds = std::stoi(take());
    return tactix::bench::measure(source, load, words) ? 0 : 1;
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
