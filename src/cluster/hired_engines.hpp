#pragma once

#include "base/background.hpp"
#include "cluster/nats.hpp"
#include "cluster/seats.hpp"

namespace tactix::cluster {

// The workers' engines, as `tactix serve` uses them. Nothing is queued in NATS: a search goes to
// one engine, and whatever goes wrong, it is left to the server.
class HiredEngines final : public engines::RemoteEngines {
public:
    // Connects in the background, for as long as it takes. `say` is called from any thread.
    HiredEngines(Endpoint endpoint, std::string engine, base::Warn say);

    [[nodiscard]] std::string engine_name() const override { return engine_; }
    [[nodiscard]] int count() const override;
    std::unique_ptr<Loan> borrow(Borrower borrower) override;

private:
    class SeatLoan;

    void keep_in_touch(const std::stop_token& stop);
    void hear_offers(const std::shared_ptr<const Connection>& connection,
                     const std::stop_token& stop);
    void shun(const std::string& worker, std::string_view cause);

    const Endpoint endpoint_;
    const std::string engine_;
    const base::Warn say_;

    mutable std::mutex mutex_;
    std::shared_ptr<const Connection> connection_; // Set while there are seats.
    Seats seats_;
    base::Background listener_;
};

} // namespace tactix::cluster
