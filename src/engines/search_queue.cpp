#include "engines/search_queue.hpp"

#include "base/cores.hpp"
#include "base/resumption.hpp"
#include "base/scope.hpp"
#include "mine/evaluate.hpp"
#include "uci/process_engine.hpp"

#include <numeric>

namespace tactix::engines {
namespace {

using namespace std::chrono_literals;

constexpr int most_shared_engines = 8;
constexpr std::size_t most_submitted = 5000;
// How soon an idle engine that has died or hung is noticed, and one that works again.
constexpr auto watch_interval = 3s;

using enum Urgency;

Urgency urgency_of(Priority lent_for) {
    return lent_for >= Priority::mining ? for_mining : for_review;
}

std::size_t index_of(Urgency urgency) {
    return static_cast<std::size_t>(urgency);
}

} // namespace

// An engine whose faults and successes set the queue's state.
class SearchQueue::Process final : public uci::Engine {
public:
    // With `lent_for`, each search waits for its place in the queue.
    Process(SearchQueue& queue, Urgency urgency, std::function<bool()> cancelled,
            std::optional<Priority> lent_for = std::nullopt)
        : queue_(queue), lent_for_(lent_for), cancelled_(std::move(cancelled)) {
        // Even the most urgent engine yields to the threads that answer requests. The least is not
        // at the very bottom, where any other program on the machine would starve it.
        constexpr std::array niceness{3, 9, 12, 15};
        watched([&] {
            process_.emplace(uci::EngineOptions{.program = queue_.program_.value(),
                                                .timeout = urgency >= for_review ? 40s : 4s,
                                                .cancelled = cancelled_,
                                                .low_priority = true,
                                                .niceness = niceness.at(index_of(urgency))});
        });
    }

    [[nodiscard]] std::string name() const override { return process_->name(); }

    void clear() override {
        watched([&] { process_->clear(); });
    }

    uci::Analysis search(const uci::Search& request) override {
        uci::Analysis analysis;
        const auto search = [&] { return process_->search(request); };
        watched([&] {
            analysis = lent_for_ ? queue_.search_in_turn(search, *lent_for_, cancelled_) : search();
        });
        queue_.failing_ = false;
        return analysis;
    }

private:
    void watched(const std::function<void()>& call) {
        try {
            call();
        } catch (const uci::SearchCancelled&) {
            throw;
        } catch (const base::Error& fault) {
            queue_.failing_ = true;
            throw uci::EngineFault(fault.what());
        }
    }

    SearchQueue& queue_;
    std::optional<Priority> lent_for_;
    std::function<bool()> cancelled_;
    std::optional<uci::ProcessEngine> process_;
};

// A lent engine that searches remotely where it can, and otherwise in a process of its own.
class SearchQueue::Roaming final : public uci::SeriesEngine {
public:
    Roaming(SearchQueue& queue, Priority priority, std::function<bool()> cancelled)
        : queue_(queue), priority_(priority), cancelled_(std::move(cancelled)),
          loan_(queue.remote_->borrow({priority, priority > Priority::mining, cancelled_})) {}

    [[nodiscard]] std::string name() const override { return queue_.remote_->engine_name(); }

private:
    uci::Analysis answer(const uci::Series& series) override {
        if (auto analysis = loan_->answer(series)) {
            process_.reset();
            runner_ = {};
            return *std::move(analysis);
        }
        // The process starts only once it has a core: many may lose their remote engines at once.
        const auto search = [&] {
            if (!process_) process_.emplace(queue_, urgency_of(priority_), cancelled_);
            return runner_.answer(series, *process_);
        };
        return queue_.search_in_turn(search, priority_, cancelled_);
    }

    SearchQueue& queue_;
    Priority priority_;
    std::function<bool()> cancelled_;
    std::unique_ptr<RemoteEngines::Loan> loan_;
    std::optional<Process> process_;
    uci::SeriesRunner runner_;
};

SearchQueue::SearchQueue(std::optional<std::string> program, base::Warn warn,
                         std::shared_ptr<RemoteEngines> remote)
    : program_(std::move(program)), warn_(std::move(warn)), remote_(std::move(remote)),
      cores_(base::usable_cores()) {
    if (!program_) return;
    threads_.emplace_back([this](const std::stop_token& stop) { wake_the_late(stop); });
    // All engines but the first start only when there is work for them.
    for (const Urgency urgency : {at_once, awaited}) {
        for (int at = 0; at < std::min(cores_, most_shared_engines); ++at) {
            threads_.emplace_back([=, this](const std::stop_token& stop) {
                serve(stop, urgency, urgency == at_once && at == 0);
            });
        }
    }
}

SearchQueue::~SearchQueue() {
    for (std::jthread& thread : threads_) thread.request_stop();
}

base::Task<bool> SearchQueue::submit(std::vector<judge::MoveSearch> searches, Priority priority,
                                     base::Deadline deadline) {
    if (searches.empty()) co_return true;
    if (!program_) co_return false;
    const auto begin = [&](const std::function<void(bool)>& wake) {
        const auto waiter = std::make_shared<Waiter>(Waiter{wake, searches.size()});
        // Once the last is queued, the coroutine may go on and take its arguments with it.
        const std::vector<judge::MoveSearch> wanted = std::move(searches);
        const std::scoped_lock lock(mutex_);
        const auto entry = deadlines_.emplace(deadline, waiter);
        if (entry == deadlines_.begin()) earlier_deadline_.notify_one();
        for (const auto& search : wanted) enqueue(search, priority, deadline, waiter);
        call_the_first();
    };
    co_return co_await base::suspend<bool>(begin);
}

std::unique_ptr<uci::Engine> SearchQueue::lend(Priority priority, std::function<bool()> cancelled) {
    if (remote_) return std::make_unique<Roaming>(*this, priority, std::move(cancelled));
    return std::make_unique<Process>(*this, urgency_of(priority), std::move(cancelled), priority);
}

std::optional<int> SearchQueue::remote_engines() const {
    return remote_ ? std::optional(remote_->count()) : std::nullopt;
}

EngineState SearchQueue::state() const {
    if (!program_) return EngineState::absent;
    return failing_ ? EngineState::failing : EngineState::ready;
}

void SearchQueue::enqueue(const judge::MoveSearch& search, Priority priority,
                          base::Deadline deadline, const std::shared_ptr<Waiter>& waiter) {
    const std::string key = fmt::format("{} {}", subject_of(search), search.nodes);
    const auto [place, is_new] = submitted_.try_emplace(key, Submitted{search});
    Submitted& submitted = place->second;
    submitted.waiters.push_back(waiter);
    // A verdict has been given by its deadline. Whoever wanted a line will ask for it again.
    const bool is_line = priority == Priority::refutation || priority == Priority::analysis;
    submitted.dropped_at = std::max(submitted.dropped_at, deadline + (is_line ? 60s : 0s));
    if (is_new || (priority < submitted.place.priority && queue_.erase(submitted.place) > 0)) {
        const Urgency urgency = search.nodes <= judge::longest_glance ? at_once : awaited;
        submitted.place = {urgency, priority, search.nodes, ++arrivals_, key};
        queue_.insert(submitted.place);
    }
    if (submitted_.size() <= most_submitted) return;
    // The last submitted search is the least likely to be reached. Lent engines' come after it.
    const auto last = std::prev(queue_.lower_bound({for_review}));
    finish(queue_.extract(last).value().key, false);
}

bool SearchQueue::first_may_begin() const {
    if (queue_.empty()) return false;
    const auto* const end = searching_.begin() + index_of(queue_.begin()->urgency) + 1;
    return std::reduce(searching_.begin(), end) < cores_;
}

void SearchQueue::call_the_first() {
    if (first_may_begin()) calls_.at(index_of(queue_.begin()->urgency)).notify_all();
}

void SearchQueue::finish(const std::string& key, bool answered) {
    const auto done = submitted_.extract(key);
    for (const auto& waiter : done.mapped().waiters) {
        waiter->all_came = waiter->all_came && answered;
        if (--waiter->outstanding == 0 && waiter->wake)
            std::exchange(waiter->wake, nullptr)(waiter->all_came);
    }
    call_the_first();
}

uci::Analysis SearchQueue::search_in_turn(const std::function<uci::Analysis()>& search,
                                          Priority priority,
                                          const std::function<bool()>& cancelled) {
    std::unique_lock lock(mutex_);
    const Urgency urgency = urgency_of(priority);
    const Place place{.urgency = urgency, .priority = priority, .arrival = ++arrivals_};
    queue_.insert(place);
    const auto is_our_turn = [&] { return *queue_.begin() == place && first_may_begin(); };
    bool begins = false;
    while (!(begins = calls_.at(index_of(urgency)).wait_for(lock, 100ms, is_our_turn)) &&
           !cancelled()) {
    }
    queue_.erase(place);
    call_the_first();
    if (!begins) throw uci::SearchCancelled();
    ++searching_.at(index_of(urgency));
    lock.unlock();
    const base::AtScopeEnd free_the_core([&] {
        lock.lock();
        --searching_.at(index_of(urgency));
        call_the_first();
    });
    return search();
}

// Runs the submitted searches of one urgency on an engine of this thread's own.
void SearchQueue::serve(const std::stop_token& stop, Urgency urgency, bool keeps_watch) {
    std::optional<Process> engine;
    const auto try_on_engine = [&](const std::function<void()>& work) {
        try {
            if (stop.stop_requested()) return false;
            if (!engine) engine.emplace(*this, urgency, [stop] { return stop.stop_requested(); });
            work();
            return true;
        } catch (const base::Error& fault) {
            if (!stop.stop_requested()) warn_(fault.what());
            return false;
        }
    };
    const auto check_on_engine = [&] {
        engine->clear();
        if (failing_) engine->search({.nodes = 1000});
    };
    const auto has_work = [&] { return first_may_begin() && queue_.begin()->urgency == urgency; };
    if (keeps_watch) try_on_engine(check_on_engine);
    while (!stop.stop_requested()) {
        std::unique_lock lock(mutex_);
        if (!calls_.at(index_of(urgency)).wait_for(lock, stop, watch_interval, has_work)) {
            lock.unlock();
            if (keeps_watch || engine) try_on_engine(check_on_engine);
            continue;
        }
        const std::string key = queue_.extract(queue_.begin()).value().key;
        const Submitted& next = submitted_.at(key);
        bool answered = false;
        if (std::chrono::steady_clock::now() < next.dropped_at) {
            ++searching_.at(index_of(urgency));
            call_the_first();
            lock.unlock();
            const auto search = [&] {
                cache.add(next.search, mine::evaluate(next.search, *engine));
            };
            // An engine that has died is replaced by the second try.
            for (int tries = 0; tries < 2 && !answered; ++tries) answered = try_on_engine(search);
            lock.lock();
            --searching_.at(index_of(urgency));
        }
        finish(key, answered);
    }
}

// Lets those go on whose deadlines pass before their searches are done.
void SearchQueue::wake_the_late(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    const auto first_deadline = [this] {
        return deadlines_.empty() ? base::Deadline::max() : deadlines_.begin()->first;
    };
    while (!stop.stop_requested()) {
        const base::Deadline next = std::min(first_deadline(), base::deadline_after(1h));
        earlier_deadline_.wait_until(lock, stop, next, [&] { return first_deadline() < next; });
        while (first_deadline() <= std::chrono::steady_clock::now()) {
            const auto waiter = deadlines_.extract(deadlines_.begin()).mapped();
            if (waiter->wake) std::exchange(waiter->wake, nullptr)(false);
        }
    }
}

} // namespace tactix::engines
