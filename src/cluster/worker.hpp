#pragma once

#include "cluster/endpoint.hpp"
#include "cluster/roster.hpp"
#include "uci/process_engine.hpp"

namespace tactix::cluster {

// One engine, for one thread.
struct Analyst {
    std::string engine;
    std::function<pipeline::Answer(const pgn::Game&, const mine::Settings&)> analyse;
};

// Once `cancelled` returns true, the analyst should throw uci::SearchCancelled.
using StartAnalyst = std::function<Analyst(std::function<bool()> cancelled)>;

StartAnalyst uci_analysts(uci::EngineOptions engine);

// A batch that was handed out this often, and never answered, is taken to be killing its workers.
inline constexpr std::uint64_t max_deliveries = 10;

struct WorkerOptions {
    Endpoint endpoint;
    std::string name;
    int engines = 1;
    StartAnalyst start_analyst;
    std::function<bool()> stopped;
    Say say = [](const std::string&) {};
};

// This machine's name, made unique.
std::string new_worker_name();

// Analyses batches until stopped or dismissed, and returns the number of games. It waits for as
// long as the server or the coordinator is away. Throws if it is turned away or its engine is
// broken.
std::int64_t work(const WorkerOptions& options);

} // namespace tactix::cluster
