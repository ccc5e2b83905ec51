#include "train/engine_service.hpp"

#include "base/cores.hpp"
#include "uci/process_engine.hpp"

#include <numeric>

namespace tactix::train {

using namespace std::chrono_literals;

class EngineService::Seat {
public:
    Seat(EngineService& service, Urgency urgency, const std::function<bool()>& cancelled)
        : service_(service), rank_(static_cast<int>(urgency)) {
        const auto total = [](const auto& counts, int ranks) {
            return std::reduce(counts.begin(), counts.begin() + ranks);
        };
        const auto is_free = [&] {
            return total(service_.queueing_, rank_) == 0 &&
                   total(service_.searching_, rank_ + 1) < service_.seats_;
        };
        std::unique_lock lock(service_.mutex_);
        ++service_.queueing_.at(rank_);
        bool seated = false;
        while (!(seated = service_.seat_freed_.wait_for(lock, 100ms, is_free)) && !cancelled()) {
        }
        --service_.queueing_.at(rank_);
        if (!seated) throw uci::SearchCancelled();
        ++service_.searching_.at(rank_);
    }

    ~Seat() {
        const std::scoped_lock lock(service_.mutex_);
        --service_.searching_.at(rank_);
        service_.seat_freed_.notify_all();
    }

    Seat(const Seat&) = delete;
    Seat& operator=(const Seat&) = delete;

private:
    EngineService& service_;
    int rank_;
};

class EngineService::Lent final : public uci::Engine {
public:
    Lent(EngineService& service, Urgency urgency, std::function<bool()> cancelled)
        : service_(service), urgency_(urgency), cancelled_(std::move(cancelled)) {
        // Even the most urgent engine yields to the threads that answer requests. The least is not
        // at the very bottom, where any other program on the machine would starve it.
        constexpr std::array niceness{3, 8, 12};
        const bool awaited = urgency == Urgency::waiting;
        watched([&] {
            process_.emplace(
                uci::EngineOptions{.program = service_.program_.value(),
                                   .patience = awaited ? 4s : 40s,
                                   .cancelled = cancelled_,
                                   .low_priority = true,
                                   .niceness = niceness.at(static_cast<std::size_t>(urgency))});
        });
    }

    [[nodiscard]] std::string name() const override { return process_->name(); }

    void clear() override {
        watched([&] { process_->clear(); });
    }

    uci::Analysis search(const uci::Search& request) override {
        const Seat seat(service_, urgency_, cancelled_);
        uci::Analysis analysis;
        watched([&] { analysis = process_->search(request); });
        service_.failing_ = false;
        return analysis;
    }

private:
    void watched(const std::function<void()>& call) {
        try {
            call();
        } catch (const uci::SearchCancelled&) {
            throw;
        } catch (const base::Error& fault) {
            service_.failing_ = true;
            throw uci::EngineFault(fault.what());
        }
    }

    EngineService& service_;
    Urgency urgency_;
    std::function<bool()> cancelled_;
    std::optional<uci::ProcessEngine> process_;
};

EngineService::EngineService(std::optional<std::string> program)
    : program_(std::move(program)), seats_(base::usable_cores()) {}

std::unique_ptr<uci::Engine> EngineService::lend(Urgency urgency, std::function<bool()> cancelled) {
    return std::make_unique<Lent>(*this, urgency, std::move(cancelled));
}

EngineHealth EngineService::health() const {
    if (!program_) return EngineHealth::absent;
    return failing_ ? EngineHealth::failing : EngineHealth::ready;
}

} // namespace tactix::train
