#pragma once

#include "cluster/roster.hpp"
#include "engines/remote_engines.hpp"

namespace tactix::cluster {

// One engine of a worker.
struct Seat {
    std::string worker;
    int engine = 0;

    auto operator<=>(const Seat&) const = default;
};

// Which of a server's borrowers has which of its workers' engines.
class Seats {
public:
    using Time = Roster::Time;
    using Borrower = engines::RemoteEngines::Borrower;

    static constexpr std::size_t most = 64;
    // A borrower keeps its seat through a pause this long, as its next search builds on the last.
    static constexpr std::chrono::seconds longest_pause{1};
    // Longer than the roster keeps a silent worker, so that a dead one is not tried twice.
    static constexpr auto shunned_for = Roster::longest_silence + std::chrono::seconds(5);

    void update(const std::vector<WorkerStatus>& workers, Time now);
    // Its seats are gone for a while. False if they were already.
    bool shun(const std::string& worker, Time now);
    [[nodiscard]] int count() const { return static_cast<int>(uses_.size()); }

    // The seat for a borrower's next search: its own, or at the start of a series a free one, or
    // else that of the least urgent borrower who is less urgent than it.
    std::optional<Seat> take(const Borrower& borrower, bool starts_series, Time now);
    // Its search is over.
    void pause(const Borrower& borrower, Time now);
    void release(const Borrower& borrower);

private:
    struct Use {
        bool serves_run = false;
        const Borrower* holder = nullptr;
        Time held_until;
    };
    using Uses = std::map<Seat, Use>;

    Uses::iterator own_seat(const Borrower& borrower);
    Uses::iterator new_seat(const Borrower& borrower, Time now);

    Uses uses_;
    std::map<std::string, Time> shunned_until_;
};

} // namespace tactix::cluster
