#pragma once

#include "cluster/endpoint.hpp"
#include "cluster/errand_thread.hpp"
#include "cluster/roster.hpp"
#include "uci/process_engine.hpp"

namespace tactix::cluster {

// One engine of a worker. Each of its functions is called by one thread.
struct WorkerEngine {
    std::string name;
    std::function<pipeline::Answer(const pgn::Game&, const mine::Settings&)> analyse;
    // For a site. Without it, the worker serves only runs.
    AnswerSeries answer{};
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

struct WorkDone {
    std::int64_t games = 0;    // for runs
    std::int64_t searches = 0; // for sites
};

// Works until stopped or dismissed. It waits for as long as NATS is away, or there is no work.
// Throws if a run turns it away or its engine is broken.
WorkDone work(const WorkerOptions& options);

} // namespace tactix::cluster
