#include "cluster/own_server.hpp"

#include "base/json.hpp"
#include "base/random.hpp"
#include "base/text.hpp"

#include <sys/file.h>

#include <fstream>

namespace tactix::cluster {
namespace {

namespace fs = std::filesystem;
using LineStatus = base::Subprocess::Status;

constexpr std::size_t token_digits = 32;
constexpr const char* token_file = "token";
constexpr const char* configuration_file = "nats.conf";
constexpr const char* queue_folder = "jetstream"; // The server's own choice.

std::string locate_nats_server() {
    if (auto path = base::find_program("nats-server")) return *path;
    throw base::Error("--cluster needs nats-server on this machine: sudo apt install nats-server");
}

} // namespace

std::optional<ListenAddress> ListenAddress::parse(std::string_view text) {
    const bool bracketed = text.starts_with('[');
    const std::size_t host_end = text.find(bracketed ? ']' : ':');
    if (bracketed && host_end == std::string_view::npos) return std::nullopt;
    ListenAddress address{
        std::string(bracketed ? text.substr(1, host_end - 1) : text.substr(0, host_end))};
    const auto in_host = [](unsigned char c) {
        return std::isalnum(c) != 0 || c == '.' || c == '-' || c == ':';
    };
    if (address.host.empty() || !std::ranges::all_of(address.host, in_host)) return std::nullopt;

    const std::string_view rest = text.substr(address.host.size() + (bracketed ? 2 : 0));
    if (rest.empty()) return address;
    address.port = base::parse_number<std::uint16_t>(rest.substr(1)).value_or(0);
    const bool valid = rest[0] == ':' && address.port != 0;
    return valid ? std::optional(address) : std::nullopt;
}

OwnServer::OwnServer(OwnServerOptions options)
    : options_(std::move(options)), program_(locate_nats_server()) {
    fs::create_directory(options_.folder);
    fs::permissions(options_.folder, fs::perms::owner_all);
    const fs::path token_path = options_.folder / token_file;
    locked_token_file_.reset(std::fopen(token_path.c_str(), "ae"));
    if (locked_token_file_ && flock(fileno(locked_token_file_.get()), LOCK_EX | LOCK_NB) != 0) {
        throw base::Error("another `tactix mine --cluster` is using {}. Wait for it to end",
                          options_.folder.string());
    }
    std::ifstream(token_path) >> token_;
    const bool resumed = token_.size() == token_digits;
    try {
        if (!resumed) {
            token_ = base::random_hex(token_digits);
            std::ofstream(token_path) << token_ << '\n';
        }
        write_configuration();
        start();
    } catch (const base::Error&) {
        if (!resumed) discard();
        throw;
    }
    supervisor_ = std::jthread([this](const std::stop_token& stop) { supervise(stop); });
}

// The settings go in a file, because a flag would show the token in the process list. NATS reads
// strings as JSON does, but for \u escapes, which only control characters would need.
void OwnServer::write_configuration() const {
    const fs::path path = options_.folder / configuration_file;
    std::ofstream file(path);
    file << fmt::format(
        "host: {}\nport: {}\nlogtime: false\nauthorization {{ token: {}, timeout: 10 }}\n"
        "jetstream {{ store_dir: {} }}\n",
        base::json_text(options_.address.host), options_.address.port, base::json_text(token_),
        base::json_text(fs::absolute(options_.folder).string()));
    if (!options_.tls_certificate.empty()) {
        file << fmt::format("tls {{ cert_file: {}, key_file: {}, timeout: 10 }}\n",
                            base::json_text(fs::absolute(options_.tls_certificate).string()),
                            base::json_text(fs::absolute(options_.tls_key).string()));
    }
    if (!file.flush())
        throw base::Error("cannot write {}: {}", path.string(), base::system_message(errno));
}

void OwnServer::start() {
    process_ = std::make_unique<base::Subprocess>(
        std::vector<std::string>{program_, "--config", options_.folder / configuration_file},
        base::Subprocess::Stderr::merge);
    const base::Deadline deadline = base::deadline_after(std::chrono::seconds(60));
    std::string last_words = "it said nothing";
    for (std::string line; process_->read_line(line, deadline) == LineStatus::ok;) {
        if (line.ends_with("Server is ready")) return;
        if (!line.empty()) last_words = line;
    }
    const bool cannot_listen = last_words.find("Error listening") != std::string::npos;
    throw base::Error("nats-server did not start: {}{}", last_words,
                      cannot_listen ? ". Give --cluster an address of this machine and a free port"
                                    : "");
}

// Restarts the server if it dies. Also reads its log, which would otherwise fill up and block it.
void OwnServer::supervise(const std::stop_token& stop) {
    constexpr std::chrono::milliseconds pause(100);
    for (std::string line; !stop.stop_requested();) {
        if (process_->read_line(line, base::deadline_after(pause)) != LineStatus::closed) continue;
        try {
            start();
        } catch (const base::Error&) {
            // The coordinator says that the server is away.
            std::this_thread::sleep_for(10 * pause);
        }
    }
}

std::string OwnServer::url(const std::string& host_if_any) const {
    const std::string& host = options_.address.host;
    const std::string shown = host == "0.0.0.0" || host == "::" ? host_if_any : host;
    return fmt::format("{}://{}:{}", options_.tls_certificate.empty() ? "nats" : "tls",
                       shown.find(':') == std::string::npos ? shown : '[' + shown + ']',
                       options_.address.port);
}

Endpoint OwnServer::endpoint() const {
    // A certificate names the machine, not its loopback address.
    return {url(options_.tls_certificate.empty() ? "127.0.0.1" : host_name()), token_,
            options_.tls_certificate};
}

std::string OwnServer::worker_command() const {
    return fmt::format("{}={} tactix worker --nats {}", token_variable, token_, url(host_name()));
}

void OwnServer::discard() {
    supervisor_ = {};
    process_.reset();
    std::error_code ignored;
    for (const char* name : {token_file, configuration_file, queue_folder})
        fs::remove_all(options_.folder / name, ignored);
    fs::remove(options_.folder, ignored);
}

} // namespace tactix::cluster
