#pragma once

#include "mine/trial.hpp"
#include "train/context.hpp"

#include <deque>
#include <future>
#include <map>
#include <set>
#include <thread>

namespace tactix::train {

// Searches single moves for people who are waiting, and stores the answers. The shortest searches
// go first, so that in a crowd everybody gets a rough answer before anybody gets a fine one.
// The null move stands for the best one, which then begins the answer's line.
class Analyst {
public:
    using Clock = std::chrono::steady_clock;
    // Nothing if the engine failed, or if the inquiry lapsed.
    using Answer = std::shared_future<std::optional<puzzle::Evaluation>>;

    // The most urgent first. A further verdict is one of somebody who is waiting for another.
    enum class Purpose { verdict, further_verdict, display, retry, analysis };

    explicit Analyst(const Context& context);
    ~Analyst();

    // The deepest answer that is known, whatever nodes the inquiry names.
    [[nodiscard]] std::optional<puzzle::Evaluation> recall(const mine::Inquiry& inquiry) const;

    // Never waits. Those who ask the same share one search, which is dropped if it has not begun
    // when the last of them `lapses`.
    Answer ask(const mine::Inquiry& inquiry, Purpose purpose, Clock::time_point lapses);

    // The answer if it comes in time.
    static std::optional<puzzle::Evaluation> await(const Answer& answer,
                                                   Clock::time_point deadline);

    void remember(const mine::Inquiry& inquiry, const puzzle::Evaluation& evaluation);

private:
    using Rank =
        std::tuple<Purpose, std::int64_t /*nodes*/, std::uint64_t /*arrival*/, std::string>;

    struct Request {
        mine::Inquiry inquiry;
        Rank rank;
        Clock::time_point lapses;
        std::promise<std::optional<puzzle::Evaluation>> promise;
        Answer answer = promise.get_future();
    };

    void serve(const std::stop_token& stop, bool keeps_watch);
    Request* take_next(const std::stop_token& stop);
    bool make_room();
    void forget(const Rank& rank);
    std::optional<puzzle::Evaluation> search(const mine::Inquiry& inquiry,
                                             std::unique_ptr<uci::Engine>& engine,
                                             const std::stop_token& stop);
    void check_on(std::unique_ptr<uci::Engine>& engine, const std::stop_token& stop);
    void start(std::unique_ptr<uci::Engine>& engine, const std::stop_token& stop);

    const Context& context_;
    mutable std::mutex answers_mutex_;
    std::unordered_map<std::string, puzzle::Evaluation> answers_;
    std::deque<const std::string*> oldest_first_; // the keys of those
    std::mutex mutex_;
    std::condition_variable_any asked_;
    std::map<std::string, Request> requests_; // queued or under way
    std::set<Rank> queue_;
    std::uint64_t arrivals_ = 0;
    std::vector<std::jthread> threads_;
};

} // namespace tactix::train
