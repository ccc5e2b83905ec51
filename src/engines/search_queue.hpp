#pragma once

#include "base/clock.hpp"
#include "base/fields.hpp"
#include "base/task.hpp"
#include "engines/remote_engines.hpp"
#include "engines/search_cache.hpp"

#include <atomic>
#include <condition_variable>
#include <map>
#include <set>
#include <thread>

namespace tactix::engines {

// The most urgent first. Somebody is waiting for all but the last three.
enum class Priority {
    verdict,
    further_verdict, // for a solver who is waiting for another
    refutation,
    retry, // a move in an attempt that is over
    analysis,
    review, // appeals, reports and authors' checks
    mining,
    idle, // daily fetches, and whatever else nobody has asked for
};

// Each has engines of its own, so that a search of milliseconds never waits for one of a second.
enum class Urgency { at_once, awaited, for_review, for_mining };

BOOST_DEFINE_ENUM_CLASS(EngineState, absent, ready, failing)

// The one queue through which every search of the server goes: by urgency, by priority and then the
// shortest first, so that in a crowd everybody gets a rough answer before anybody gets a fine one.
// A search begins only while a core is free of others as urgent. A less urgent one that is under
// way is not stopped, but its process has a lower priority in the system.
class SearchQueue {
public:
    // Without a program, no search is ever answered.
    SearchQueue(std::optional<std::string> program, base::Warn warn,
                std::shared_ptr<RemoteEngines> remote = nullptr);
    ~SearchQueue();

    // Waits until the searches are done, or until the deadline, and says whether all their answers
    // are now in the cache. Those who ask the same share one search. The null move stands for the
    // best one, which then begins the answer's line.
    base::Task<bool> submit(std::vector<judge::MoveSearch> searches, Priority priority,
                            base::Deadline deadline);

    // An engine for a thread's own series of searches, which build on each other. Each of them
    // waits for its place in the queue. An engine that hangs or dies throws EngineFault, and is a
    // new process at the next call. Once `cancelled` is true, its calls end with SearchCancelled.
    // Where a remote engine is to be had, that searches instead, with the same answers.
    std::unique_ptr<uci::Engine> lend(Priority priority, std::function<bool()> cancelled);

    [[nodiscard]] bool has_engine() const { return program_.has_value(); }
    // How many there are now; nothing if the server uses none.
    [[nodiscard]] std::optional<int> remote_engines() const;
    // By how the last call on any engine went.
    [[nodiscard]] EngineState state() const;

    SearchCache cache;

private:
    class Process;
    class Roaming;

    struct Place {
        Urgency urgency{};
        Priority priority{};
        std::int64_t nodes = 0;
        std::uint64_t arrival = 0;
        std::string key; // in `submitted_`; empty for the search of a lent engine

        auto operator<=>(const Place&) const = default;
    };

    // One call of `submit`.
    struct Waiter {
        std::function<void(bool)> wake; // empty once it has been called
        std::size_t outstanding = 0;
        bool all_came = true;
    };

    struct Submitted {
        judge::MoveSearch search;
        Place place;
        base::Deadline dropped_at; // unless it has begun
        std::vector<std::shared_ptr<Waiter>> waiters;
    };

    // These need the mutex.
    void enqueue(const judge::MoveSearch& search, Priority priority, base::Deadline deadline,
                 const std::shared_ptr<Waiter>& waiter);
    [[nodiscard]] bool first_may_begin() const;
    void call_the_first();
    void finish(const std::string& key, bool answered);

    uci::Analysis search_in_turn(const std::function<uci::Analysis()>& search, Priority priority,
                                 const std::function<bool()>& cancelled);
    void serve(const std::stop_token& stop, Urgency urgency, bool keeps_watch);
    void wake_the_late(const std::stop_token& stop);

    const std::optional<std::string> program_;
    const base::Warn warn_;
    const std::shared_ptr<RemoteEngines> remote_;
    const int cores_;
    std::atomic<bool> failing_ = false;

    std::mutex mutex_;
    std::array<std::condition_variable_any, 4> calls_; // by urgency
    std::condition_variable_any earlier_deadline_;
    std::set<Place> queue_;
    std::map<std::string, Submitted> submitted_; // queued or under way
    std::multimap<base::Deadline, std::shared_ptr<Waiter>> deadlines_;
    std::array<int, 4> searching_{}; // by urgency
    std::uint64_t arrivals_ = 0;
    std::vector<std::jthread> threads_;
};

} // namespace tactix::engines
