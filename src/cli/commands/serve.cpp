#include "api/site.hpp"
#include "base/text.hpp"
#include "cli/app.hpp"
#include "cli/shared_flags.hpp"
#include "cli/starter_library.hpp"
#include "cluster/hired_engines.hpp"
#include "embedded/web_files.hpp"
#include "uci/process_engine.hpp"

#include <cstdio>

namespace tactix::cli {
namespace {

struct ServeFlags {
    std::string database;
    std::string host = "127.0.0.1";
    int port = 8080;
    std::string public_url;
    std::string engine;
    bool no_engine = false;
    std::string nats;
    std::string tls_ca;
    std::string locales;
    std::string starter;
    bool no_starter = false;
    api::AppOptions app;
};

// A full disk fails every request, and its log should not grow by a line for each.
void warn_operator(std::string_view message) {
    static std::mutex mutex;
    static std::string last;
    static std::int64_t last_at = 0;
    const std::scoped_lock lock(mutex);
    const std::int64_t now = base::system_time_ms();
    if (message == last && now - last_at < minute_ms) return;
    last = message;
    last_at = now;
    std::fputs(fmt::format("tactix: {}\n", message).c_str(), stderr);
}

// An engine that was asked for must exist; the default one may be missing.
std::optional<std::string> engine_to_serve_with(const ServeFlags& flags) {
    if (flags.no_engine) return std::nullopt;
    try {
        return uci::locate_engine(flags.engine);
    } catch (const base::Error& missing) {
        if (!flags.engine.empty() || !flags.nats.empty()) throw;
        warn_operator(missing.what());
        warn_operator("serving without refutations, automatic checks of reports, or mining");
        return std::nullopt;
    }
}

// This machine's engine says which one the workers must have.
std::shared_ptr<engines::RemoteEngines> workers_to_serve_with(const ServeFlags& flags) {
    if (flags.nats.empty()) return nullptr;
    return std::make_shared<cluster::HiredEngines>(
        cluster::Endpoint{flags.nats, cluster::token_from_environment(), flags.tls_ca},
        uci::ProcessEngine({.program = flags.app.engine.value()}).name(), warn_operator);
}

// As a browser writes it in Origin.
std::string origin_of(std::string url) {
    if (url.empty()) return url;
    url = base::lower_case(url);
    if (url.ends_with('/')) url.pop_back();
    for (const auto& [scheme, usual_port] :
         {std::pair<std::string_view, std::string_view>{"https://", ":443"}, {"http://", ":80"}}) {
        if (!url.starts_with(scheme) || url.size() == scheme.size() ||
            url.find_first_of("/?#@ ", scheme.size()) != std::string::npos)
            continue;
        return url.substr(0, url.size() - (url.ends_with(usual_port) ? usual_port.size() : 0));
    }
    throw UsageError("--public-url must be like https://chess.example.org, with no path");
}

// The token is a fragment, which a browser does not send, so that no proxy logs it.
void print_setup_link(const std::string& origin, const std::string& token) {
    fmt::print(stderr,
               "This site has no administrator. Become one by this link, which works once:\n"
               "  {}/setup#{}\n"
               "If you reach the site by another name or port, put that before /setup.\n",
               origin, token);
}

std::string http_origin(const std::string& host, int port) {
    const bool ipv6 = host.find(':') != std::string::npos;
    return fmt::format("http://{}:{}", ipv6 ? '[' + host + ']' : host, port);
}

void serve(ServeFlags flags) {
    if (!flags.tls_ca.empty() && flags.nats.empty()) throw UsageError("--tls-ca needs --nats");
    if (flags.no_engine && !flags.nats.empty())
        throw UsageError("--nats needs an engine here too, so leave out --no-engine");
    api::SiteOptions options{.public_origin = origin_of(flags.public_url)};
    for (const auto& [name, data] : embedded::web_files()) options.files[name] = data;
    flags.app.engine = engine_to_serve_with(flags);
    flags.app.remote_engines = workers_to_serve_with(flags);

    const words::Catalogue catalogue(flags.locales);
    store::Pool pool(flags.database);
    if (flags.starter.empty()) flags.starter = installed_starter_library();
    if (!flags.no_starter && !flags.starter.empty()) {
        if (const std::size_t added = fill_new_site(pool, flags.starter))
            fmt::print(stderr, "This new site starts with a library of {} puzzles.\n", added);
    }
    api::App app({.pool = pool, .warn = warn_operator, .catalogue = catalogue}, flags.app);
    api::Site site(app, options);
    http::Server server(site, flags.host, static_cast<std::uint16_t>(flags.port));

    fmt::print("Tactix is serving at {}/\n", http_origin(flags.host, server.port()));
    std::fflush(stdout);
    if (server.most_connections() < http::Limits{}.connections) {
        warn_operator(fmt::format("the limit on open files leaves room for only {} connections. "
                                  "Raise it with `ulimit -n` if you expect more",
                                  server.most_connections()));
    }
    if (const auto token = app.accounts.invite_first_admin()) {
        const bool any_address = flags.host == "0.0.0.0" || flags.host == "::";
        const std::string direct =
            http_origin(any_address ? "localhost" : flags.host, server.port());
        print_setup_link(options.public_origin.empty() ? direct : options.public_origin, *token);
    }
    server.run();
}

} // namespace

void add_serve_command(App& app) {
    const auto flags = std::make_shared<ServeFlags>();
    Command command = app.command("serve", "Run the trainer, for use in a browser");
    command.database_option(flags->database);
    command.option("--host ADDRESS", flags->host,
                   "The address to listen on; 0.0.0.0 lets other machines in");
    command.option("--port N", flags->port, "The port to listen on; 0 takes any free one")
        .range(0, 65535);
    command.option("--public-url URL", flags->public_url,
                   "The site's address behind a reverse proxy");
    add_locales_flag(command, flags->locales);
    command.option("--engine PATH", flags->engine,
                   "The UCI engine; by default Stockfish, if it is installed");
    command.flag("--no-engine", flags->no_engine,
                 "Do without refutations, checks of reports, and mining");
    command.option("--starter FILE", flags->starter,
                   "The puzzles for a new site; by default those that were installed with Tactix");
    command.flag("--no-starter", flags->no_starter, "Leave a new site empty");
    command.option("--nats URL", flags->nats,
                   "Let the workers of this NATS server mine and search deeply; "
                   "$TACTIX_NATS_TOKEN holds its token");
    command.option("--tls-ca FILE", flags->tls_ca, "Trust this certificate for the NATS server");
    command
        .option("--report-nodes N", flags->app.report_nodes,
                "Nodes for each search that checks a report")
        .range(1000, 1e10);
    command
        .option("--guest-games N", flags->app.guest_games,
                "How many of their games a guest may have mined; 0 keeps mining for members")
        .range(0, 200);
    command.examples({"tactix serve", "tactix serve --db club.db --host 0.0.0.0 --port 8000",
                      "tactix serve --public-url https://chess.example.org",
                      "TACTIX_NATS_TOKEN=... tactix serve --nats nats://192.168.1.20:4233"});
    command.action([flags] { serve(*flags); });
}

} // namespace tactix::cli
