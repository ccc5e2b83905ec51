#pragma once

#include "cluster/endpoint.hpp"
#include "cluster/roster.hpp"
#include "uci/process_engine.hpp"

namespace tactix::cluster {

// One engine of a worker, used by one thread: its name, and a function that mines a game with it.
struct WorkerEngine {
    std::string name;
    std::function<pipeline::Answer(const pgn::Game&, const mine::Settings&)> analyse;
};

// Once `cancelled` returns true, the engine should throw uci::SearchCancelled.
using StartEngine = std::function<WorkerEngine(std::function<bool()> cancelled)>;

StartEngine uci_engines(uci::EngineOptions engine);

// A batch that was handed out this often, and never answered, is taken to be killing its workers.
inline constexpr std::uint64_t max_deliveries = 10;

struct WorkerOptions {
    Endpoint endpoint;
    std::string name;
    int engines = 1;
    StartEngine start_engine;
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
