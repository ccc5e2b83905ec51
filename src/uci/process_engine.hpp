#pragma once

#include "base/subprocess.hpp"
#include "uci/engine.hpp"

#include <functional>
#include <memory>

namespace tactix::uci {

struct EngineOptions {
    // A path or a program's name; empty means Stockfish.
    std::string program;
    // An engine has hung when it says nothing for this long, though asked whether it is ready, or
    // when an answer takes longer than this plus 1 ms for every 10 nodes asked.
    std::chrono::milliseconds timeout = std::chrono::seconds(30);
    // Asked ten times a second during a search; true ends it with SearchCancelled.
    std::function<bool()> cancelled;
    // Yields the processor to other work, such as answering a server's requests.
    bool low_priority = false;
    // How far it then yields, up to 19.
    int niceness = 10;
};

// The engine's path. Throws base::Error, saying how to install one, if there is none.
std::string locate_engine(const std::string& program);

// A UCI program in a child process, which is started again after a fault.
class ProcessEngine final : public Engine {
public:
    // Throws base::Error if the program is missing, and EngineFault if it does not speak UCI.
    explicit ProcessEngine(EngineOptions options);

    [[nodiscard]] std::string name() const override { return name_; }
    void clear() override;
    Analysis search(const Search& request) override;

private:
    void start_if_stopped();
    void start_afresh(int megabytes);
    void send(const std::string& commands, base::Deadline deadline);
    const std::string& receive(base::Deadline deadline);
    void synchronise(const std::string& commands);
    [[noreturn]] void fail(const std::string& cause);

    EngineOptions options_;
    std::string path_;
    std::string name_;
    std::unique_ptr<base::Subprocess> process_;
    std::string received_;
    int lines_ = 1;
    int megabytes_ = 0;
};

// A ProcessEngine whose searches end once `cancelled` is true.
inline std::unique_ptr<Engine> start_process(EngineOptions options,
                                             std::function<bool()> cancelled) {
    options.cancelled = std::move(cancelled);
    return std::make_unique<ProcessEngine>(std::move(options));
}

} // namespace tactix::uci
