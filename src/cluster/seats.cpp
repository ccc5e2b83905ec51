#include "cluster/seats.hpp"

namespace tactix::cluster {

void Seats::update(const std::vector<WorkerStatus>& workers, Time now) {
    std::erase_if(shunned_until_, [&](const auto& entry) { return entry.second <= now; });
    Uses uses;
    for (const WorkerStatus& worker : workers) {
        if (shunned_until_.contains(worker.name)) continue;
        for (int engine = 0; engine < worker.engines && uses.size() < most; ++engine) {
            const Seat seat{worker.name, engine};
            Use& use = uses[seat] = uses_[seat];
            use.serves_run = worker.serves_run;
        }
    }
    uses_ = std::move(uses);
}

bool Seats::shun(const std::string& worker, Time now) {
    shunned_until_[worker] = now + shunned_for;
    return std::erase_if(uses_, [&](const auto& use) { return use.first.worker == worker; }) > 0;
}

std::optional<Seat> Seats::take(const Borrower& borrower, bool starts_series, Time now) {
    auto seat = own_seat(borrower);
    if (seat != uses_.end() && borrower.is_idle && seat->second.serves_run) {
        seat->second.holder = nullptr;
        seat = uses_.end();
    }
    if (seat == uses_.end() && starts_series) seat = new_seat(borrower, now);
    if (seat == uses_.end()) return std::nullopt;
    seat->second.holder = &borrower;
    seat->second.held_until = Time::max();
    return seat->first;
}

void Seats::pause(const Borrower& borrower, Time now) {
    if (const auto seat = own_seat(borrower); seat != uses_.end())
        seat->second.held_until = now + longest_pause;
}

void Seats::release(const Borrower& borrower) {
    if (const auto seat = own_seat(borrower); seat != uses_.end()) seat->second.holder = nullptr;
}

Seats::Uses::iterator Seats::own_seat(const Borrower& borrower) {
    return std::ranges::find(uses_, &borrower, [](const auto& use) { return use.second.holder; });
}

Seats::Uses::iterator Seats::new_seat(const Borrower& borrower, Time now) {
    auto chosen = uses_.end();
    engines::Priority least_urgent = borrower.priority;
    for (auto seat = uses_.begin(); seat != uses_.end(); ++seat) {
        const Use& use = seat->second;
        if (borrower.is_idle && use.serves_run) continue;
        if (use.holder == nullptr || use.held_until <= now) return seat;
        if (use.holder->priority <= least_urgent) continue;
        least_urgent = use.holder->priority;
        chosen = seat;
    }
    return chosen;
}

} // namespace tactix::cluster
