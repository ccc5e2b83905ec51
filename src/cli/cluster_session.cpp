#include "cli/cluster_session.hpp"

namespace tactix::cli {

void ClusterFlags::add_to(Command& command) {
    command.option(
        "--cluster HOST[:PORT]", address,
        "Use other machines too: start a NATS server on this address, and print how to join");
    command.option("--nats URL", nats,
                   "Use the workers of a running NATS server; $TACTIX_NATS_TOKEN holds its token");
    command.option("--tls-cert FILE", tls_certificate,
                   "With --cluster: encrypt, with this certificate");
    command.option("--tls-key FILE", tls_key, "The certificate's private key");
    command.option("--tls-ca FILE", tls_ca, "Trust this certificate for the NATS server");
    command.option("--lease SECONDS", lease_seconds, "How long a silent worker keeps its games")
        .range(1, 3600);
    command.option("--max-batch N", max_batch, "The most games that an engine is given at a time")
        .range(1, cluster::largest_batch);
}

void ClusterFlags::check() const {
    if (!nats.empty() && !address.empty()) throw UsageError("give --nats or --cluster, not both");
    if (!address.empty() && !cluster::ListenAddress::parse(address)) {
        throw UsageError(
            "--cluster takes an address of this machine, as in 192.168.1.20 or 0.0.0.0:4233");
    }
    if (tls_certificate.empty() != tls_key.empty() || (!tls_key.empty() && address.empty())) {
        throw UsageError("--tls-cert and --tls-key go together, and with --cluster");
    }
    if (!tls_ca.empty() && nats.empty() && tls_key.empty())
        throw UsageError("--tls-ca needs --nats or --tls-cert");
}

ClusterSession::ClusterSession(const ClusterFlags& flags, const EngineFlags& engine,
                               const mine::Settings& settings, const std::string& database,
                               ProgressDisplay& display) {
    // Even with --jobs 0, this machine's engine says which one the workers must have.
    const std::string engine_name = uci::ProcessEngine(engine.options()).name();
    cluster::Endpoint endpoint{flags.nats, cluster::token_from_environment()};
    if (const auto address = cluster::ListenAddress::parse(flags.address)) {
        server_.emplace(cluster::OwnServerOptions{*address, database + ".cluster",
                                                  flags.tls_certificate, flags.tls_key});
        endpoint = server_->endpoint();
    }
    if (!flags.tls_ca.empty()) endpoint.tls_ca = flags.tls_ca;
    coordinator_.emplace(cluster::CoordinatorOptions{
        .endpoint = endpoint,
        .engine = engine_name,
        .settings = settings,
        .lease = milliseconds_of(flags.lease_seconds),
        .max_games_per_batch = static_cast<std::size_t>(flags.max_batch),
        .say = [&display](const std::string& news) { display.say(news); }});
    if (server_) {
        display.say(
            fmt::format("Run this on each other machine, which needs Tactix and {}:\n\n  {}\n",
                        engine_name, server_->worker_command()));
        if (!endpoint.tls_ca.empty()) {
            display.say(fmt::format("Where its system does not trust the certificate, copy {} "
                                    "there, and add --tls-ca FILE.",
                                    endpoint.tls_ca.string()));
        }
    }
    if (engine.jobs == 0) return;
    own_worker_ =
        std::async(std::launch::async, cluster::work,
                   cluster::WorkerOptions{.endpoint = endpoint,
                                          .name = cluster::new_worker_name(),
                                          .engines = engine.jobs,
                                          .start_engine = cluster::uci_engines(engine.options()),
                                          .stopped = [this] { return stopping_.load(); }});
}

void ClusterSession::check_own_worker() {
    if (own_worker_.valid() &&
        own_worker_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        own_worker_.get();
}

std::vector<std::string> ClusterSession::worker_lines() const {
    std::vector<std::string> lines;
    for (const cluster::WorkerStatus& worker : coordinator_->workers()) {
        lines.push_back(
            fmt::format("  {}: {}, {}, {}", worker.name, counted(worker.engines, "engine"),
                        counted(worker.games, "game"), rate_text(worker.games_per_second)));
    }
    return lines;
}

void ClusterSession::finish() {
    stopping_ = true;
    if (own_worker_.valid()) own_worker_.wait();
    coordinator_->finish(server_.has_value());
    coordinator_.reset();
    if (server_) server_->discard();
}

} // namespace tactix::cli
