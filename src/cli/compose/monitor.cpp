#include "cli/compose/monitor.hpp"

#include "base/interrupt.hpp"
#include "compose/notation.hpp"
#include "compose/score.hpp"

#include <fmt/core.h>

namespace tactix::cli::composer {
namespace {

constexpr double seconds_between_pass_lines = 10;
constexpr std::chrono::milliseconds timer_tick{10};

} // namespace

Monitor::Monitor(const compose::Problem& problem, std::optional<double> seconds)
    : problem_(problem), next_status_(seconds_between_pass_lines) {
    base::catch_interrupts();
    timer_ = std::jthread([this, seconds](const std::stop_token& finished) {
        while (!finished.stop_requested() && !base::interrupted() &&
               (!seconds || elapsed() < *seconds)) {
            std::this_thread::sleep_for(timer_tick);
        }
        stop_.request_stop();
    });
}

double Monitor::elapsed() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void Monitor::show(const compose::Result& result) {
    if (shown_ && result.best.attacks <= shown_->best.attacks && result.bound >= shown_->bound)
        return;
    compose::confirm(problem_, result);
    fmt::print(stderr, "{:7.1f} s  best {}, bound {}  {}\n", elapsed(), result.best.attacks,
               result.bound, compose::to_fen({problem_.board, result.best.placement}));
    shown_ = result;
}

void Monitor::show(const compose::Proof& proof, const compose::Pass& pass) {
    show(proof.result());
    if (pass.is_complete() || elapsed() < next_status_) return;
    next_status_ = elapsed() + seconds_between_pass_lines;
    fmt::print(stderr,
               "{:7.1f} s  boards with {} or more attacks by {}: {} of {} units, {:.0f} "
               "CPU-seconds ({})\n",
               elapsed(), pass.threshold, pass.side == compose::white ? "White" : "Black",
               pass.units_done, pass.units, pass.cpu_seconds, compose::vector_instructions());
}

} // namespace tactix::cli::composer
