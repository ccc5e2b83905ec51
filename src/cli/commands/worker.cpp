#include "cluster/worker.hpp"
#include "base/interrupt.hpp"
#include "cli/progress_display.hpp"
#include "cli/shared_flags.hpp"

namespace tactix::cli {
namespace {

struct WorkerFlags {
    std::string nats;
    std::string tls_ca;
    EngineFlags engine;
};

void run_worker(const WorkerFlags& flags) {
    base::catch_interrupts();
    ProgressDisplay display;
    const cluster::WorkDone done =
        cluster::work({.endpoint = {flags.nats, cluster::token_from_environment(), flags.tls_ca},
                       .name = cluster::new_worker_name(),
                       .engines = flags.engine.jobs,
                       .start_engine = cluster::uci_engines(flags.engine.options()),
                       .stopped = base::interrupted,
                       .say = [&](const std::string& news) { display.say(news); }});
    fmt::print("Analysed {}.\n", counted(done.games, "game"));
    if (done.searches > 0)
        fmt::print("Searched {} for a site.\n", counted(done.searches, "position"));
}

} // namespace

void add_worker_command(App& app) {
    const auto flags = std::make_shared<WorkerFlags>();
    Command command = app.command(
        "worker", "Lend this machine's engines to a `tactix mine` or `serve` elsewhere");
    command.option("--nats URL", flags->nats, "The NATS server; $TACTIX_NATS_TOKEN holds its token")
        .required();
    command.option("--tls-ca FILE", flags->tls_ca, "Trust this certificate for the NATS server");
    flags->engine.add_to(command, 1);
    command.ignored_database_option();
    command.examples(
        {"TACTIX_NATS_TOKEN=... tactix worker --nats nats://192.168.1.20:4233",
         "TACTIX_NATS_TOKEN=... tactix worker --nats tls://club:4233 --tls-ca club.pem --jobs 2"});
    command.action([flags] { run_worker(*flags); });
}

} // namespace tactix::cli
