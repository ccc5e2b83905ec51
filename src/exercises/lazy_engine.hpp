#pragma once

#include "uci/engine.hpp"

#include <functional>
#include <memory>

namespace tactix::exercises {

// An engine that starts at its first use, as most files need none.
class LazyEngine final : public uci::Engine {
public:
    explicit LazyEngine(std::function<std::unique_ptr<uci::Engine>()> start)
        : start_(std::move(start)) {}

    [[nodiscard]] std::string name() const override { return started().name(); }
    void clear() override { started().clear(); }
    uci::Analysis search(const uci::Search& request) override { return started().search(request); }

private:
    uci::Engine& started() const {
        if (!engine_) engine_ = start_();
        return *engine_;
    }

    std::function<std::unique_ptr<uci::Engine>()> start_;
    mutable std::unique_ptr<uci::Engine> engine_;
};

} // namespace tactix::exercises
