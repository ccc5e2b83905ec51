#pragma once

#include "cli/progress_display.hpp"
#include "cli/shared_flags.hpp"
#include "cluster/coordinator.hpp"
#include "cluster/own_server.hpp"
#include "cluster/worker.hpp"

#include <future>

namespace tactix::cli {

struct ClusterFlags {
    std::string nats;
    std::string address;
    std::string tls_ca;
    std::string tls_certificate;
    std::string tls_key;
    double lease_seconds = cluster::default_lease.count();
    int max_batch = cluster::largest_batch;

    void add_to(Command& command);
    // Throws UsageError for flags that don't go together.
    void check() const;
    [[nodiscard]] bool wanted() const { return !nats.empty() || !address.empty(); }
};

// What `tactix mine` runs for a cluster: the coordinator, perhaps a server of its own, and a worker
// for this machine's engines.
class ClusterSession {
public:
    ClusterSession(const ClusterFlags& flags, const EngineFlags& engine,
                   const mine::Settings& settings, const std::string& database,
                   ProgressDisplay& display);
    ~ClusterSession() { stopping_ = true; }

    pipeline::Analysts& analysts() { return *coordinator_; }

    // Throws if this machine's worker has failed.
    void check_own_worker();
    // A line for each worker.
    [[nodiscard]] std::vector<std::string> worker_lines() const;
    // Call it after a complete run. Otherwise the queues are left for the next to take over.
    void finish();

private:
    std::optional<cluster::OwnServer> server_;
    std::optional<cluster::Coordinator> coordinator_;
    std::atomic<bool> stopping_ = false;
    std::future<cluster::WorkDone> own_worker_;
};

} // namespace tactix::cli
