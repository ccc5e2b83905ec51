#include "cluster/shared_engine.hpp"

#include "base/scope.hpp"

#include <thread>

namespace tactix::cluster {
namespace {

using namespace std::chrono_literals;

// A site's next search follows within this time, and the run would only spoil the hash table.
constexpr auto kept_for_site = 500ms;

} // namespace

SharedEngine::SharedEngine(uci::EngineOptions options, std::function<bool()> cancelled)
    : cancelled_(std::move(cancelled)),
      process_(
          uci::start_process(std::move(options), [this] { return cancelled_() || given_up_(); })),
      name_(process_->name()) {}

uci::Analysis SharedEngine::answer_first(const uci::Series& series,
                                         std::function<bool()> given_up) {
    wanted_until_ = base::Deadline::max();
    const base::AtScopeEnd let_the_run_go_on(
        [this] { wanted_until_ = base::deadline_after(kept_for_site); });
    return run(series, std::move(given_up));
}

uci::Analysis SharedEngine::answer(const uci::Series& series) {
    for (; !cancelled_(); std::this_thread::sleep_for(50ms)) {
        if (is_wanted()) continue;
        try {
            return run(series, [this] { return is_wanted(); });
        } catch (const uci::SearchCancelled&) {
            continue;
        }
    }
    throw uci::SearchCancelled();
}

uci::Analysis SharedEngine::run(const uci::Series& series, std::function<bool()> given_up) {
    const std::scoped_lock lock(mutex_);
    given_up_ = std::move(given_up);
    return runner_.answer(series, *process_);
}

bool SharedEngine::is_wanted() const {
    return std::chrono::steady_clock::now() < wanted_until_.load();
}

} // namespace tactix::cluster
