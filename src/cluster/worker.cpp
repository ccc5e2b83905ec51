#include "cluster/worker.hpp"

#include "base/random.hpp"
#include "cluster/queue.hpp"
#include "cluster/shared_engine.hpp"
#include "pipeline/retry.hpp"

#include <atomic>
#include <future>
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
class EngineThread {
public:
    EngineThread(const Connection& connection, std::string worker, WorkerEngine engine,
                 std::atomic<bool>& closing)
        : jobs_(connection, job_queue), results_(connection, result_queue),
          worker_(std::move(worker)), engine_(std::move(engine)), closing_(closing),
          thread_(std::async(std::launch::async, &EngineThread::serve, this)) {}
    EngineThread(const EngineThread&) = delete;
    EngineThread& operator=(const EngineThread&) = delete;
    ~EngineThread() { closing_ = true; }

    void renew_lease() const {
        const std::lock_guard lock(mutex_);
        if (held_) held_->renew_lease();
    }

    [[nodiscard]] bool has_job() const {
        const std::lock_guard lock(mutex_);
        return held_.has_value();
    }

    void rethrow_failure() {
        if (thread_.wait_for(0s) == std::future_status::ready) thread_.get();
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
            if (!closing_) throw;
        }
    }

    void work_on(Message message) {
        const auto job = decode_job(message.body());
        const std::string key = jobs_.key_of(message);
        const bool keeps_killing_workers = message.deliveries() > max_deliveries;
        std::unique_lock lock(mutex_);
        held_ = std::move(message);
        lock.unlock();

        // An unreadable job is dropped. If the coordinator sent it, it will send it again.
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
        if (!settings || job.manifest.engine != engine_.name) {
            throw base::Error(
                "turned away: the run has changed to another engine or rules version than this "
                "worker's {} and version {}",
                engine_.name, mine::rules_version);
        }
        const auto start = steady_clock::now();
        Result result{.worker = worker_};
        for (const pgn::Game& game : job.games)
            result.answers.push_back(engine_.analyse(game, *settings));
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
    WorkerEngine engine_;
    std::atomic<bool>& closing_;
    std::atomic<std::int64_t> games_ = 0;

    mutable std::mutex mutex_;
    std::optional<Message> held_;
    std::future<void> thread_; // Its destructor waits for the thread.
};

// A worker's main thread: it says hello to the coordinator and to the site, starts the threads that
// take jobs once the coordinator welcomes it, and renews the leases on those.
class WorkerSession {
public:
    WorkerSession(const WorkerOptions& options, const Connection& connection,
                  std::vector<WorkerEngine> engines, std::atomic<bool>& closing)
        : options_(options), connection_(connection),
          hello_{options.name, engines.front().name, options.engines},
          idle_engines_(std::move(engines)), closing_(closing) {
        for (const WorkerEngine& engine : idle_engines_) {
            if (!engine.answer) continue;
            const auto number = static_cast<int>(errands_.size());
            errands_.emplace_back(connection_, errand_subject(options_.name, number), engine.answer,
                                  closing_);
        }
    }
    WorkerSession(const WorkerSession&) = delete;
    WorkerSession& operator=(const WorkerSession&) = delete;

    ~WorkerSession() {
        threads_.clear();
        for (const char* subject : {hello_subject, offer_subject})
            connection_.publish(subject, encode_hello({.worker = hello_.worker}));
        errands_.clear();
        connection_.flush(1s);
    }

    WorkDone run() {
        options_.say(fmt::format("connected to {} as {}; waiting for work", connection_.url(),
                                 options_.name));
        while (!options_.stopped() && !dismissals_.next()) {
            connection_.require_open();
            for (EngineThread& thread : threads_) thread.rethrow_failure();
            for (ErrandThread& thread : errands_) thread.rethrow_failure();
            speak(steady_clock::now());
            std::this_thread::sleep_for(worker_tick);
            hear_welcomes();
            hear_site();
        }
        WorkDone done;
        for (const EngineThread& thread : threads_) done.games += thread.games();
        for (const ErrandThread& thread : errands_) done.searches += thread.searches();
        return done;
    }

private:
    void speak(steady_clock::time_point now) {
        const bool away = !connection_.connected();
        if (std::exchange(server_away_, away) != away) options_.say(server_news(away));
        hello_.serves_run |= std::ranges::any_of(threads_, &EngineThread::has_job);
        if (now >= last_hello_ + (threads_.empty() ? retry_pause : 1s)) {
            const std::string hello = encode_hello(hello_);
            connection_.publish(hello_subject, hello, reply_subject_);
            if (!errands_.empty()) connection_.publish(offer_subject, hello, site_subject_);
            hello_.serves_run = false;
            last_hello_ = now;
        }
        if (now >= last_renewal_ + lease_ / 4 && !away) {
            for (const EngineThread& thread : threads_) thread.renew_lease();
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
            lease_ = Milliseconds(welcome->lease_ms);
            if (threads_.empty()) options_.say("working with " + hello_.engine);
            for (WorkerEngine& engine : std::exchange(idle_engines_, {})) {
                threads_.emplace_back(connection_, options_.name, std::move(engine), closing_);
            }
        }
    }

    // A site's refusal ends nothing, as the worker may be of use to a run.
    void hear_site() {
        while (const auto message = site_replies_.next()) {
            const auto welcome = decode_welcome(message->body());
            const std::string refusal =
                welcome ? welcome->refusal
                        : "its reply is unreadable. Install the same Tactix on both machines";
            const std::string news = refusal.empty() ? "searching for a site with " + hello_.engine
                                                     : "a site turned it away: " + refusal;
            if (std::exchange(site_news_, news) != news) options_.say(news);
        }
    }

    const WorkerOptions& options_;
    const Connection& connection_;
    Hello hello_;
    std::vector<WorkerEngine> idle_engines_;
    std::atomic<bool>& closing_;
    std::string reply_subject_ = "tactix.welcome." + base::random_hex(16);
    Mailbox welcomes_{connection_, reply_subject_};
    std::string site_subject_ = reply_subject_ + ".site";
    Mailbox site_replies_{connection_, site_subject_};
    std::string site_news_;
    Mailbox dismissals_{connection_, dismissal_subject};
    Milliseconds lease_{};
    steady_clock::time_point last_hello_;
    steady_clock::time_point last_renewal_;
    bool server_away_ = false;
    std::list<EngineThread> threads_;
    std::list<ErrandThread> errands_;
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

StartEngine uci_engines(uci::EngineOptions engine) {
    return [engine = std::move(engine)](std::function<bool()> cancelled) {
        const auto shared = std::make_shared<SharedEngine>(engine, std::move(cancelled));
        return WorkerEngine{shown_name(shared->name()),
                            [shared](const pgn::Game& game, const mine::Settings& settings) {
                                return pipeline::mine_with_retries(game, settings, *shared);
                            },
                            std::bind_front(&SharedEngine::answer_first, shared)};
    };
}

std::string new_worker_name() {
    return host_name().substr(0, 40) + '-' + base::random_hex(4);
}

WorkDone work(const WorkerOptions& options) {
    std::atomic<bool> closing = false;
    std::vector<WorkerEngine> engines;
    while (std::ssize(engines) < options.engines) {
        engines.push_back(options.start_engine([&] { return closing.load(); }));
    }
    const auto connection = connect_when_reachable(options);
    if (!connection) return {};
    return WorkerSession(options, *connection, std::move(engines), closing).run();
}

} // namespace tactix::cluster
