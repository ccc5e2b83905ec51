#pragma once

#include "cluster/nats.hpp"
#include "cluster/protocol.hpp"
#include "uci/series.hpp"

#include <atomic>
#include <future>

namespace tactix::cluster {

// The answer to a series' last search. It ends with SearchCancelled once `given_up` is true.
using AnswerSeries =
    std::function<uci::Analysis(const uci::Series&, std::function<bool()> given_up)>;

// Makes a site's searches on one engine of a worker. A new errand ends the one in hand, as the site
// sends it only when it has given the engine to another borrower.
class ErrandThread {
public:
    ErrandThread(const Connection& connection, const std::string& subject, AnswerSeries answer,
                 std::atomic<bool>& closing);
    ErrandThread(const ErrandThread&) = delete;
    ErrandThread& operator=(const ErrandThread&) = delete;
    ~ErrandThread() { closing_ = true; }

    // Throws if the engine has turned out to be broken.
    void rethrow_failure();
    [[nodiscard]] std::int64_t searches() const { return searches_; }

private:
    void serve();
    void work_on(const Message& message);
    bool join_to_series(const Errand& errand);

    const Connection& connection_;
    Mailbox errands_;
    AnswerSeries answer_;
    std::atomic<bool>& closing_;
    std::atomic<std::int64_t> searches_ = 0;

    std::optional<Message> next_;
    std::string borrower_;
    uci::Series series_;
    std::future<void> thread_; // Its destructor waits for the thread.
};

} // namespace tactix::cluster
