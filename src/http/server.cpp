// Beast is slow to compile, so all of its use is in this one file.
#include "http/server.hpp"

#include "base/cores.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "http/workers.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>
#include <boost/url/parse.hpp>
#include <fmt/core.h>
#include <sys/resource.h>

#include <atomic>
#include <csignal>

namespace tactix::http {
namespace {

namespace asio = boost::asio;
namespace wire = boost::beast::http;
using boost::system::error_code;
using Tcp = asio::ip::tcp;
using namespace std::chrono_literals;

constexpr std::size_t read_chunk = 2048;
// Connections past the limit that are being told so. Any more wait to be accepted.
constexpr std::size_t most_being_refused = 64;

// A share of something scarce, given back on destruction.
class Claim {
public:
    Claim(std::atomic<std::size_t>& total, std::size_t amount) : total_(total), amount_(amount) {
        total_ += amount_;
    }
    ~Claim() { total_ -= amount_; }
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;

private:
    std::atomic<std::size_t>& total_;
    std::size_t amount_;
};

// What all connections share. The counters come first, as connections outlive the rest.
struct Shared {
    Service& service;
    Limits limits;
    std::atomic<std::size_t> connections{0};
    std::atomic<std::size_t> upload_bytes{0};
    asio::io_context io{1};
    // By Lane.
    std::array<Workers, 5> lanes{Workers(base::usable_cores() + 1), Workers(2), Workers(2),
                                 Workers(2), Workers(2)};
    std::atomic<std::size_t> answering{0};
    std::atomic<bool> stopping = false;
};

// Runs a coroutine on the workers of a lane, each time that it goes on.
struct LaneExecutor {
    Workers* workers;
    asio::io_context* io;

    template <typename Step>
    void execute(Step step) const {
        workers->post([shared = std::make_shared<Step>(std::move(step))] { (*shared)(); });
    }
    [[nodiscard]] asio::execution_context&
    query(asio::execution::context_t /*tag*/) const noexcept {
        return *io;
    }
    static constexpr auto query(asio::execution::blocking_t /*tag*/) noexcept {
        return asio::execution::blocking_t::never;
    }
    bool operator==(const LaneExecutor&) const noexcept = default;
};

words::Message over_size(const char* key, std::size_t bytes) {
    constexpr std::size_t kilo = 1024;
    const bool small = bytes < kilo * kilo;
    return {key,
            {{"size", words::Message(small ? "size.kilobytes" : "size.megabytes",
                                     {{"count", bytes / kilo / (small ? 1 : kilo)}})}}};
}

std::optional<Request> plain_head(const wire::request_header<>& head) {
    const auto target = boost::urls::parse_origin_form(head.target());
    if (!target) {
        return std::nullopt;
    }
    Request request;
    request.method = head.method() == wire::verb::head ? "GET" : std::string(head.method_string());
    request.path = target->path();
    for (const auto& parameter : target->params()) {
        request.query[parameter.key] = parameter.value;
    }
    for (const auto& field : head) {
        const std::string name = base::lower_case(field.name_string());
        std::string& value = request.headers[name];
        if (!value.empty()) {
            value += name == "cookie" ? "; " : ", ";
        }
        value += field.value();
    }
    return request;
}

// An owner lives for as long as one of its steps is waiting. All its steps have one type, so that
// Beast's operations are compiled once each.
template <typename Owner>
class Stepping : public std::enable_shared_from_this<Owner> {
    friend Owner;
    Stepping() = default;

    struct Step {
        std::shared_ptr<Owner> owner;
        void (Owner::*next)(error_code, std::size_t);
        void operator()(error_code error, std::size_t bytes) const {
            ((*owner).*next)(error, bytes);
        }
    };

    Step then(decltype(Step::next) next) {
        return {.owner = this->shared_from_this(), .next = next};
    }
};

// Takes over a connection whose answer is a feed, once the head of that is sent.
class FeedWriter : public Stepping<FeedWriter> {
public:
    FeedWriter(Shared& shared, boost::beast::tcp_stream stream, std::shared_ptr<base::Feed> feed)
        : shared_(shared), seat_(shared.connections, 1), stream_(std::move(stream)),
          feed_(std::move(feed)) {}

    ~FeedWriter() {
        feed_->when_ready({});
        feed_->close();
    }
    FeedWriter(const FeedWriter&) = delete;
    FeedWriter& operator=(const FeedWriter&) = delete;

    void start(error_code of_head) {
        watch_for_leaving(of_head, 0);
        pass_on(of_head, 0);
    }

private:
    // This read keeps the writer alive, and only it: the feed must not outlive a reader who has
    // gone.
    void watch_for_leaving(error_code error, std::size_t /*bytes*/) {
        if (error) {
            stream_.close();
            return;
        }
        stream_.socket().async_read_some(asio::buffer(ignored_),
                                         then(&FeedWriter::watch_for_leaving));
    }

    void pass_on(error_code error, std::size_t /*bytes*/) {
        const bool is_last = feed_->is_closed();
        being_written_ = feed_->take();
        if (error || (is_last && being_written_.empty())) {
            stream_.close();
        } else if (being_written_.empty()) {
            feed_->when_ready([&io = shared_.io, weak = weak_from_this()] {
                asio::post(io, [weak] {
                    if (const auto self = weak.lock()) self->pass_on({}, 0);
                });
            });
        } else {
            stream_.expires_after(shared_.limits.transfer);
            asio::async_write(stream_, asio::buffer(being_written_), then(&FeedWriter::pass_on));
        }
    }

    Shared& shared_;
    Claim seat_;
    boost::beast::tcp_stream stream_;
    std::shared_ptr<base::Feed> feed_;
    std::string being_written_;
    std::array<char, read_chunk> ignored_{};
};

class Connection : public Stepping<Connection> {
public:
    Connection(Shared& shared, Tcp::socket socket)
        : shared_(shared), seat_(shared.connections, 1), stream_(std::move(socket)) {}

    void start() {
        error_code ignored;
        std::ignore = stream_.socket().set_option(Tcp::no_delay(true), ignored);
        peer_ = stream_.socket().remote_endpoint(ignored).address().to_string();
        if (shared_.connections > shared_.limits.connections) {
            refuse(Status::unavailable, words::Message("error.busy.connections"));
        } else {
            await_request();
        }
    }

private:
    void await_request() {
        if (buffer_.size() > 0) {
            read_head({}, 0);
            return;
        }
        if (buffer_.capacity() > read_chunk) buffer_.shrink_to_fit(); // after a large request
        stream_.expires_after(shared_.limits.idle);
        stream_.async_read_some(buffer_.prepare(read_chunk), then(&Connection::read_head));
    }

    void read_head(error_code error, std::size_t bytes) {
        if (error) {
            return;
        }
        buffer_.commit(bytes);
        parser_.emplace();
        parser_->header_limit(shared_.limits.header_bytes);
        parser_->body_limit(std::numeric_limits<std::uint64_t>::max()); // until the route is known
        // One deadline for the whole request: a trickle of bytes does not extend it.
        stream_.expires_after(shared_.limits.request);
        wire::async_read_header(stream_, buffer_, *parser_, then(&Connection::admit));
    }

    void admit(error_code error, std::size_t bytes) {
        if (error || bytes > shared_.limits.header_bytes) {
            refuse_unreadable(error ? error : wire::error::header_limit);
            return;
        }
        auto head = plain_head(parser_->get());
        if (!head) {
            refuse(Status::bad_request, words::Message("error.bad_http.path"));
            return;
        }
        request_ = std::move(*head);
        request_.peer = peer_;
        allowance_ = shared_.service.allowance(request_);

        const std::size_t size =
            parser_->chunked() ? allowance_.body_bytes : parser_->content_length().value_or(0);
        if (size > allowance_.body_bytes) {
            refuse_unreadable(wire::error::body_limit);
            return;
        }
        if (size > Allowance{}.body_bytes) {
            upload_.emplace(shared_.upload_bytes, size);
            if (shared_.upload_bytes > shared_.limits.upload_bytes) {
                refuse(Status::unavailable, words::Message("error.busy.receiving"));
                return;
            }
            stream_.expires_after(shared_.limits.transfer);
        }
        parser_->body_limit(allowance_.body_bytes);
        if (parser_->is_done()) {
            dispatch({}, 0);
        } else if (boost::beast::iequals(request_.header("expect"), "100-continue")) {
            response_ = {wire::status::continue_, parser_->get().version()};
            wire::async_write(stream_, response_, then(&Connection::read_body));
        } else {
            read_body({}, 0);
        }
    }

    void read_body(error_code error, std::size_t /*bytes*/) {
        if (!error) {
            wire::async_read(stream_, buffer_, *parser_, then(&Connection::dispatch));
        }
    }

    void dispatch(error_code error, std::size_t /*bytes*/) {
        if (error) {
            refuse_unreadable(error);
            return;
        }
        Workers& workers = shared_.lanes.at(static_cast<std::size_t>(allowance_.lane));
        if (allowance_.lane != Lane::quick && workers.load() >= shared_.limits.slow_requests) {
            refuse(Status::unavailable, words::Message("error.busy"));
            return;
        }
        request_.body = std::move(parser_->get().body());
        ++shared_.answering;
        asio::co_spawn(LaneExecutor{&workers, &shared_.io}, answer(shared_from_this()),
                       [&answering = shared_.answering](const std::exception_ptr&) {
                           if (--answering == 0) answering.notify_all();
                       });
    }

    static base::Task<void> answer(std::shared_ptr<Connection> self) {
        Shared& shared = self->shared_;
        if (shared.stopping) co_return;
        Response response = co_await shared.service.answer(self->request_);
        asio::post(shared.io, [self = std::move(self), response = std::move(response)]() mutable {
            self->send(std::move(response), self->parser_->get().keep_alive());
        });
    }

    void refuse_unreadable(error_code error) {
        if (error == wire::error::header_limit || error == wire::error::buffer_overflow) {
            refuse(Status::headers_too_large,
                   over_size("error.too_large.headers", shared_.limits.header_bytes));
        } else if (error == wire::error::body_limit) {
            refuse(Status::content_too_large,
                   over_size("error.too_large.body", allowance_.body_bytes));
        } else if (error.category() == error_code(wire::error::bad_method).category()) {
            refuse(Status::bad_request, {"error.bad_http", {{"detail", error.message()}}});
        }
    }

    void refuse(Status status, const words::Message& cause) {
        send(shared_.service.refusal(request_, status, cause), false);
    }

    void send(Response response, bool keep_alive) {
        response_ = {};
        response_.result(static_cast<unsigned>(response.status));
        for (const auto& [name, value] : response.headers) {
            response_.insert(name, value);
        }
        if (parser_ && parser_->is_header_done()) {
            response_.version(parser_->get().version());
        }
        // A feed has no length, and ends with its connection.
        feed_ = std::move(response.feed);
        response_.keep_alive(keep_alive && !feed_);
        if (response.status != Status::not_modified && !feed_) {
            response_.content_length(response.body.size());
        }
        if (!parser_ || parser_->get().method() != wire::verb::head) {
            response_.body() = std::move(response.body);
        } else if (feed_) {
            std::exchange(feed_, {})->close();
        }
        release_request();
        stream_.expires_after(shared_.limits.transfer);
        wire::async_write(stream_, response_, then(&Connection::sent));
    }

    // Assigning an empty string keeps the capacity; moving out does not.
    void release_request() {
        std::ignore = std::exchange(request_, {});
        parser_.reset();
        upload_.reset();
    }

    void sent(error_code error, std::size_t /*bytes*/) {
        const bool keep_alive = std::exchange(response_, {}).keep_alive();
        if (feed_) {
            std::make_shared<FeedWriter>(shared_, std::move(stream_), std::move(feed_))
                ->start(error);
            return;
        }
        if (error) {
            return;
        }
        if (keep_alive) {
            await_request();
            return;
        }
        std::ignore = stream_.socket().shutdown(Tcp::socket::shutdown_send, error);
        stream_.expires_after(2s);
        drain(error, 0);
    }

    // Closing on unread input resets the connection, and the client would lose the refusal.
    void drain(error_code error, std::size_t /*bytes*/) {
        if (!error) {
            buffer_.clear();
            stream_.async_read_some(buffer_.prepare(shared_.limits.header_bytes),
                                    then(&Connection::drain));
        }
    }

    Shared& shared_;
    Claim seat_;
    std::optional<Claim> upload_;
    boost::beast::tcp_stream stream_;
    boost::beast::flat_buffer buffer_{std::size_t{2} * shared_.limits.header_bytes};
    std::string peer_;
    std::optional<wire::request_parser<wire::string_body>> parser_;
    Request request_;
    Allowance allowance_;
    wire::response<wire::string_body> response_;
    std::shared_ptr<base::Feed> feed_;
};

// Lifts the usual soft limit of 1,024 open files, and says how many may then be connections. The
// rest are for the database and the engines, which must not fail because of a crowd.
std::size_t make_room_for_connections() {
    constexpr rlim_t kept_back = 1024;
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    const rlimit lifted{.rlim_cur = files.rlim_max, .rlim_max = files.rlim_max};
    const rlim_t allowed = setrlimit(RLIMIT_NOFILE, &lifted) == 0 ? files.rlim_max : files.rlim_cur;
    return allowed - std::min(kept_back, allowed / 2);
}

} // namespace

class Server::Listener {
public:
    Listener(Service& service, const std::string& host, std::uint16_t port, Limits limits)
        : shared_{.service = service, .limits = limits} {
        shared_.limits.connections = std::min(limits.connections, make_room_for_connections());
        const auto addresses =
            Tcp::resolver(shared_.io).resolve(host, std::to_string(port), Tcp::resolver::passive);
        acceptor_ = Tcp::acceptor(shared_.io, addresses.begin()->endpoint());
    }

    [[nodiscard]] std::uint16_t port() const { return acceptor_.local_endpoint().port(); }
    [[nodiscard]] std::size_t most_connections() const { return shared_.limits.connections; }

    void run() {
        signals_.async_wait([this](error_code, int) { stop(); });
        accept();
        shared_.io.run();
        // The answers that have begun are finished, as a search would wake them after we are gone.
        shared_.stopping = true;
        while (const std::size_t left = shared_.answering) shared_.answering.wait(left);
        for (Workers& workers : shared_.lanes) workers.stop();
    }

    void stop() { shared_.io.stop(); }

private:
    void accept() {
        if (shared_.connections >= most_connections() + most_being_refused) {
            accept_later();
            return;
        }
        acceptor_.async_accept([this](error_code error, Tcp::socket socket) {
            if (error) { // out of file descriptors, most likely: trying again at once would spin
                accept_later();
                return;
            }
            std::make_shared<Connection>(shared_, std::move(socket))->start();
            accept();
        });
    }

    void accept_later() {
        pause_.expires_after(100ms);
        pause_.async_wait([this](error_code) { accept(); });
    }

    Shared shared_;
    Tcp::acceptor acceptor_{shared_.io};
    asio::steady_timer pause_{shared_.io};
    asio::signal_set signals_{shared_.io, SIGINT, SIGTERM};
};

Server::Server(Service& service, const std::string& host, std::uint16_t port, Limits limits) {
    try {
        listener_ = std::make_unique<Listener>(service, host, port, limits);
    } catch (const boost::system::system_error& error) {
        throw base::Error(
            fmt::format("cannot listen on {} port {}: {}; choose another --host or --port", host,
                        port, error.code().message()));
    }
}

Server::~Server() = default;

std::uint16_t Server::port() const {
    return listener_->port();
}

std::size_t Server::most_connections() const {
    return listener_->most_connections();
}

void Server::run() {
    listener_->run();
}

void Server::stop() {
    listener_->stop();
}

} // namespace tactix::http
