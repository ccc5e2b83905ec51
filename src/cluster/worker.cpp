#include "cluster/worker.hpp"

#include "cluster/queue.hpp"
#include "pipeline/retry.hpp"

#include <atomic>
#include <list>
#include <mutex>
#include <thread>

namespace tactix::cluster {
namespace {

using namespace std::chrono_literals;
using std::chrono::steady_clock;

constexpr auto worker_tick = 50ms;
constexpr auto retry_pause = 250ms;

// One engine's thread: takes a job, answers it, and only then lets it leave the queue.
class Seat {
public:
    Seat(const Connection& connection, std::string worker, Analyst analyst,
         std::atomic<bool>& closing)
        : jobs_(connection, job_queue), results_(connection, result_queue),
          worker_(std::move(worker)), analyst_(std::move(analyst)), closing_(closing),
          thread_([this] { serve(); }) {}
    Seat(const Seat&) = delete;
    Seat& operator=(const Seat&) = delete;
    ~Seat() { closing_ = true; }

    void renew_lease() const {
        const std::lock_guard lock(mutex_);
        if (held_) held_->renew_lease();
    }

    void rethrow_failure() const {
        const std::lock_guard lock(mutex_);
        if (failure_) std::rethrow_exception(failure_);
    }

    [[nodiscard]] std::int64_t games() const { return games_; }

private:
    void serve() {
        try {
            while (!closing_) {
                for (Message& message : jobs_.take(1, retry_pause)) work_on(std::move(message));
            }
        } catch (const std::exception&) {
            const std::lock_guard lock(mutex_);
            if (held_) held_->hand_back();
            held_.reset();
            if (!closing_) failure_ = std::current_exception();
        }
    }

    void work_on(Message message) {
        const auto job = decode_job(message.body());
        const std::string key = jobs_.key_of(message);
        const bool keeps_killing_workers = message.deliveries() > max_deliveries;
        std::unique_lock lock(mutex_);
        held_ = std::move(message);
        lock.unlock();

        // One that is unreadable is dropped; if it was the coordinator's, it will be sent again.
        if (job) {
            const std::string result =
                keeps_killing_workers
                    ? refuse(*job,
                             fmt::format("{} workers took it and none answered", max_deliveries))
                    : analyse(*job);
            while (!results_.put(key, result)) {
                if (closing_) throw uci::SearchCancelled();
                std::this_thread::sleep_for(retry_pause);
            }
            games_ += std::ssize(job->games);
        }
        lock.lock();
        held_->acknowledge();
        held_.reset();
    }

    std::string analyse(const Job& job) const {
        // Checked for each job, as a new coordinator may have sent it before hearing from us.
        const auto settings = mine::parse_settings(job.manifest.settings);
        if (!settings || job.manifest.engine != analyst_.engine) {
            throw base::Error(
                "turned away: the run has changed to another engine or rules version than this "
                "worker's {} and version {}",
                analyst_.engine, mine::rules_version);
        }
        const auto start = steady_clock::now();
        Result result{.worker = worker_};
        for (const pgn::Game& game : job.games)
            result.answers.push_back(analyst_.analyse(game, *settings));
        result.seconds = std::chrono::duration<double>(steady_clock::now() - start).count();
        std::string text = encode_result(job.manifest, result);
        return text.size() <= max_message_bytes
                   ? text
                   : refuse(job, "its puzzles are too many for one message");
    }

    std::string refuse(const Job& job, const std::string& cause) const {
        const pipeline::Answer refusal{tl::unexpected(cause)};
        return encode_result(job.manifest,
                             {.worker = worker_, .answers = {job.games.size(), refusal}});
    }

    Queue jobs_;
    Queue results_;
    std::string worker_;
    Analyst analyst_;
    std::atomic<bool>& closing_;
    std::atomic<std::int64_t> games_ = 0;

    mutable std::mutex mutex_;
    std::optional<Message> held_;
    std::exception_ptr failure_;
    std::jthread thread_;
};

// The thread that speaks for the seats: it says hello, hears the replies and renews the leases.
class Foreman {
public:
    Foreman(const WorkerOptions& options, const Connection& connection,
            std::vector<Analyst> analysts, std::atomic<bool>& closing)
        : options_(options), connection_(connection),
          hello_{options.name, analysts.front().engine, options.engines},
          idle_analysts_(std::move(analysts)), closing_(closing) {}
    Foreman(const Foreman&) = delete;
    Foreman& operator=(const Foreman&) = delete;

    ~Foreman() {
        seats_.clear();
        connection_.publish(hello_subject, encode_hello({.worker = hello_.worker}));
        connection_.flush(1s);
    }

    std::int64_t run() {
        options_.say(fmt::format("connected to {} as {}; waiting for a coordinator",
                                 connection_.url(), options_.name));
        while (!options_.stopped() && !dismissals_.next()) {
            connection_.require_open();
            for (const Seat& seat : seats_) seat.rethrow_failure();
            speak(steady_clock::now());
            std::this_thread::sleep_for(worker_tick);
            hear_welcomes();
        }
        std::int64_t games = 0;
        for (const Seat& seat : seats_) games += seat.games();
        return games;
    }

private:
    void speak(steady_clock::time_point now) {
        const bool away = !connection_.connected();
        if (std::exchange(server_away_, away) != away) options_.say(server_news(away));
        if (now >= last_hello_ + (seats_.empty() ? retry_pause : 1s)) {
            connection_.publish(hello_subject, encode_hello(hello_), reply_subject_);
            last_hello_ = now;
        }
        if (now >= last_renewal_ + lease_ / 4 && !away) {
            for (const Seat& seat : seats_) seat.renew_lease();
            last_renewal_ = now;
        }
    }

    void hear_welcomes() {
        while (const auto message = welcomes_.next()) {
            const auto welcome = decode_welcome(message->body());
            if (!welcome)
                throw base::Error("the coordinator's reply is unreadable. Install the same Tactix "
                                  "on both machines");
            if (!welcome->refusal.empty()) throw base::Error("turned away: {}", welcome->refusal);
            lease_ = welcome->lease;
            if (seats_.empty()) options_.say("working with " + hello_.engine);
            for (Analyst& analyst : std::exchange(idle_analysts_, {})) {
                seats_.emplace_back(connection_, options_.name, std::move(analyst), closing_);
            }
        }
    }

    const WorkerOptions& options_;
    const Connection& connection_;
    Hello hello_;
    std::vector<Analyst> idle_analysts_;
    std::atomic<bool>& closing_;
    std::string reply_subject_ = "tactix.welcome." + random_hex(16);
    Mailbox welcomes_{connection_, reply_subject_};
    Mailbox dismissals_{connection_, dismissal_subject};
    Milliseconds lease_{};
    steady_clock::time_point last_hello_;
    steady_clock::time_point last_renewal_;
    bool server_away_ = false;
    std::list<Seat> seats_;
};

std::optional<Connection> connect_when_reachable(const WorkerOptions& options) {
    for (bool first_try = true; !options.stopped(); first_try = false) {
        try {
            return Connection(options.endpoint);
        } catch (const Unreachable& unreachable) {
            if (first_try) options.say(fmt::format("{}; waiting for it", unreachable.what()));
            std::this_thread::sleep_for(retry_pause);
        }
    }
    return std::nullopt;
}

} // namespace

StartAnalyst uci_analysts(uci::EngineOptions engine) {
    return [engine = std::move(engine)](std::function<bool()> cancelled) {
        uci::EngineOptions options = engine;
        options.cancelled = std::move(cancelled);
        const auto process = std::make_shared<uci::ProcessEngine>(std::move(options));
        return Analyst{shown_name(process->name()),
                       [process](const pgn::Game& game, const mine::Settings& settings) {
                           return pipeline::mine_with_retries(game, settings, *process);
                       }};
    };
}

std::string new_worker_name() {
    return host_name().substr(0, 40) + '-' + random_hex(4);
}

std::int64_t work(const WorkerOptions& options) {
    std::atomic<bool> closing = false;
    std::vector<Analyst> analysts;
    while (std::ssize(analysts) < options.engines) {
        analysts.push_back(options.start_analyst([&] { return closing.load(); }));
    }
    const auto connection = connect_when_reachable(options);
    return connection ? Foreman(options, *connection, std::move(analysts), closing).run() : 0;
}

} // namespace tactix::cluster
