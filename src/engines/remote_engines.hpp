#pragma once

#include "uci/series.hpp"

#include <functional>
#include <memory>

namespace tactix::engines {

enum class Priority;

// Engines on other machines, of the same kind as the server's. Any thread may use it.
class RemoteEngines {
public:
    struct Borrower {
        Priority priority{};
        // Nobody waits for its work, so it leaves a mining run's engines alone.
        bool is_idle = false;
        std::function<bool()> cancelled;
    };

    // One borrower's use of the engines, on one thread.
    class Loan {
    public:
        virtual ~Loan() = default;

        // The answer to the series' last search, or nothing if the server has to find it. Ask for
        // every search in turn. Throws SearchCancelled.
        virtual std::optional<uci::Analysis> answer(const uci::Series& series) = 0;
    };

    virtual ~RemoteEngines() = default;

    [[nodiscard]] virtual std::string engine_name() const = 0;
    // How many there are now. It never waits for the network.
    [[nodiscard]] virtual int count() const = 0;
    virtual std::unique_ptr<Loan> borrow(Borrower borrower) = 0;
};

} // namespace tactix::engines
