#include "uci/process_engine.hpp"

#include "base/priority.hpp"
#include "base/text.hpp"
#include "uci/search_reader.hpp"

#include <utility>

namespace tactix::uci {
namespace {

using Status = base::Subprocess::Status;

// The size is part of the result: another would change the searches, and so the puzzles.
constexpr int hash_megabytes = 16;
// Wiping the full table takes as long as 1,500 nodes, and a short search fills little of it.
constexpr int small_hash_megabytes = 2;
constexpr std::int64_t most_nodes_for_small_hash = 64'000;
constexpr std::size_t longest_name = 80;
constexpr std::int64_t slowest_nodes_per_ms = 10;

} // namespace

std::string locate_engine(const std::string& program) {
    if (auto path = base::find_program(program.empty() ? "stockfish" : program)) return *path;
    throw base::Error("{}. Install Stockfish (sudo apt install stockfish, or from "
                      "stockfishchess.org), or name a UCI engine with --engine PATH",
                      program.empty() ? "no chess engine was found"
                                      : "the engine " + program + " is missing or not executable");
}

ProcessEngine::ProcessEngine(EngineOptions options)
    : options_(std::move(options)), path_(locate_engine(options_.program)) {
    start_if_stopped();
}

void ProcessEngine::start_if_stopped() {
    if (process_) return;
    try {
        process_ = std::make_unique<base::Subprocess>(std::vector{path_});
    } catch (const base::Error& error) {
        throw EngineFault(error.what());
    }
    if (options_.low_priority) base::lower_priority(process_->pid(), options_.niceness);
    lines_ = 1;
    const base::Deadline deadline = base::deadline_after(options_.timeout);
    send("uci\n", deadline);
    std::string name = "unnamed engine";
    while (!receive(deadline).starts_with("uciok")) {
        // The name goes into databases, exports and messages.
        if (received_.starts_with("id name "))
            name = base::plain_ascii(received_.substr(8), longest_name);
    }
    if (!name_.empty() && name != name_) fail(fmt::format("changed from {} to {}", name_, name));
    name_ = name;
    synchronise(fmt::format("setoption name Threads value 1\nsetoption name Hash value {}\n",
                            megabytes_ = hash_megabytes));
}

void ProcessEngine::clear() {
    start_if_stopped();
    start_afresh(hash_megabytes);
}

void ProcessEngine::start_afresh(int megabytes) {
    const bool resized = std::exchange(megabytes_, megabytes) != megabytes;
    synchronise((resized ? fmt::format("setoption name Hash value {}\n", megabytes) : "") +
                "ucinewgame\n");
}

Analysis ProcessEngine::search(const Search& request) {
    start_if_stopped();
    if (request.afresh) {
        start_afresh(request.nodes <= most_nodes_for_small_hash ? small_hash_megabytes
                                                                : hash_megabytes);
    }
    const base::Deadline deadline = base::deadline_after(
        options_.timeout + std::chrono::milliseconds(request.nodes / slowest_nodes_per_ms));
    std::string commands;
    if (request.lines != lines_) {
        lines_ = request.lines;
        commands = fmt::format("setoption name MultiPV value {}\n", lines_);
    }
    send(commands + search_commands(request), deadline);

    SearchReader reader(request);
    while (!reader.read(receive(deadline))) {
    }
    auto analysis = reader.result();
    if (!analysis) fail(fmt::format("{} in {}", analysis.error(), request.position.fen()));
    return *std::move(analysis);
}

void ProcessEngine::synchronise(const std::string& commands) {
    const base::Deadline deadline = base::deadline_after(options_.timeout);
    send(commands + "isready\n", deadline);
    while (!receive(deadline).starts_with("readyok")) {
    }
}

void ProcessEngine::send(const std::string& commands, base::Deadline deadline) {
    const Status status = process_->write(commands, deadline);
    if (status == Status::closed) fail("ended with " + process_->stop());
    if (status != Status::ok) fail("stopped reading its commands");
}

const std::string& ProcessEngine::receive(base::Deadline deadline) {
    // A long search can be silent for long, but UCI has an engine answer "isready" during one.
    const base::Deadline ask_at = base::deadline_after(options_.timeout / 3);
    deadline = std::min(deadline, base::deadline_after(options_.timeout));
    bool asked = false;
    for (;;) {
        if (options_.cancelled && options_.cancelled()) {
            process_.reset();
            throw SearchCancelled();
        }
        // Checked for every line, or an engine that never stops talking would never time out.
        if (std::chrono::steady_clock::now() >= deadline) fail("did not answer in time");
        if (!asked && std::chrono::steady_clock::now() >= ask_at) {
            send("isready\n", deadline);
            asked = true;
        }
        const base::Deadline next_poll = base::deadline_after(std::chrono::milliseconds(100));
        switch (process_->read_line(received_, next_poll)) {
        case Status::ok: return received_;
        case Status::timed_out: break;
        case Status::closed: fail("ended with " + process_->stop());
        case Status::line_too_long: fail("printed a line of over 1 MiB");
        }
    }
}

void ProcessEngine::fail(const std::string& cause) {
    process_.reset();
    throw EngineFault("the engine {} {}{}", path_, cause,
                      name_.empty() ? " before it said that it speaks UCI" : "");
}

} // namespace tactix::uci
