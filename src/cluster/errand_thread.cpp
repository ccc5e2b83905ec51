#include "cluster/errand_thread.hpp"

#include "base/clock.hpp"
#include "base/scope.hpp"
#include "pipeline/retry.hpp"

namespace tactix::cluster {

using namespace std::chrono_literals;

ErrandThread::ErrandThread(const Connection& connection, const std::string& subject,
                           AnswerSeries answer, std::atomic<bool>& closing)
    : connection_(connection), errands_(connection, subject), answer_(std::move(answer)),
      closing_(closing), thread_(std::async(std::launch::async, &ErrandThread::serve, this)) {}

void ErrandThread::rethrow_failure() {
    if (thread_.wait_for(0s) == std::future_status::ready) thread_.get();
}

void ErrandThread::serve() {
    while (!closing_) {
        const auto message = next_ ? std::exchange(next_, std::nullopt) : errands_.next(100ms);
        try {
            if (message) work_on(*message);
        } catch (const uci::SearchCancelled&) {
            continue;
        }
    }
}

void ErrandThread::work_on(const Message& message) {
    const std::string site = message.reply_subject();
    std::optional<uci::Analysis> analysis;
    const base::AtScopeEnd reply([&] { connection_.publish(site, encode_analysis(analysis)); });
    const auto errand = decode_errand(message.body());
    if (!errand || !join_to_series(*errand)) return;

    const Milliseconds between_signs = Milliseconds(longest_errand_silence) / 6;
    base::Deadline next_sign = base::deadline_after(between_signs);
    const auto given_up = [&] {
        if (std::chrono::steady_clock::now() >= next_sign) {
            connection_.publish(site, still_searching);
            next_sign = base::deadline_after(between_signs);
        }
        if (!next_) next_ = errands_.next();
        return next_.has_value();
    };
    try {
        analysis = answer_(series_, given_up);
        ++searches_;
    } catch (const uci::EngineFault&) {
        pipeline::require_working([&](const uci::Search& search) { answer_({search}, given_up); });
    }
}

// False if the searches that it builds on were not made here.
bool ErrandThread::join_to_series(const Errand& errand) {
    if (errand.earlier == 0) {
        borrower_ = errand.borrower;
        series_.clear();
    }
    if (errand.borrower != borrower_ || errand.earlier != series_.size()) return false;
    series_.push_back(errand.search);
    return true;
}

} // namespace tactix::cluster
