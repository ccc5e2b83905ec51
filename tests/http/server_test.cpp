#include "http/server.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <future>
#include <latch>
#include <thread>

#include "base/error.hpp"
#include "base/waiting.hpp"
#include "http/workers.hpp"
#include "support/http_client.hpp"
#include "support/run.hpp"

namespace tactix::http {
namespace {

using namespace std::chrono_literals;
using test::http_request;
using test::HttpClient;

constexpr std::size_t upload_limit = 100'000;

class EchoService : public Service {
public:
    [[nodiscard]] Allowance allowance(const Request& head) const override {
        if (head.path == "/upload") return {.body_bytes = upload_limit};
        if (head.path == "/bulk") return {.lane = Lane::bulk};
        return {.lane = head.path.starts_with("/slow") ? Lane::slow : Lane::quick};
    }

    base::Task<Response> answer(const Request& request) override {
        if (request.path == "/slow" || request.path == "/bulk") {
            ++slow_started;
            slow_may_end.wait(false);
        }
        if (request.path.ends_with("/wait")) {
            const base::Waiting waiting;
            const base::Waiting nested;
            ++slow_started;
            slow_may_end.wait(false);
        }
        if (request.path == "/feed") co_return Response{.feed = feed};
        const std::string query = request.query.contains("q") ? request.query.at("q") : "";
        co_return content("text/plain", request.method + ' ' + request.path + query +
                                            std::string(request.cookie("c")) + request.body);
    }

    [[nodiscard]] Response refusal(const Request& /*head*/, Status status,
                                   const words::Message& cause) const override {
        return {.status = status, .headers = {}, .body = in_english(cause)};
    }

    const std::shared_ptr<base::Feed> feed = std::make_shared<base::Feed>();
    std::atomic<int> slow_started = 0;
    std::atomic<bool> slow_may_end = false;
};

struct RunningServer {
    explicit RunningServer(Limits limits = {}) : server(service, "127.0.0.1", 0, limits) {}
    ~RunningServer() { server.stop(); }

    // The status of the answer on a new connection, or 0 if there is none.
    [[nodiscard]] int status_of(std::string_view request) const {
        return HttpClient(server.port()).exchange(request).value_or(test::HttpReply{}).status;
    }

    EchoService service;
    Server server;
    std::jthread thread{[this] { server.run(); }};
};

TEST(HttpServer, SendsAFeedAsItIsWrittenUntilItIsClosed) {
    const RunningServer running;
    base::Feed& feed = *running.service.feed;
    feed.write("first ");
    HttpClient client(running.server.port());
    EXPECT_EQ(client.exchange(http_request("GET", "/feed")).value().header("Content-Length"), "");
    feed.write("second");
    feed.close();
    EXPECT_EQ(client.rest(), "first second");
}

TEST(HttpServer, ClosesTheFeedOfAReaderWhoHasGone) {
    const RunningServer running;
    EXPECT_EQ(running.status_of(http_request("GET", "/feed")), 200);
    EXPECT_TRUE(test::eventually([&] { return running.service.feed->is_closed(); }));
}

TEST(HttpServer, DecodesRequestsAndKeepsTheConnection) {
    const RunningServer running;
    HttpClient client(running.server.port());
    EXPECT_EQ(client.exchange(http_request("GET", "/a%20b?q=%26", "", "x=1; c=2")).value().body,
              "GET /a b&2");
    EXPECT_EQ(client.exchange(http_request("POST", "/", "{}")).value().body, "POST /{}");
}

TEST(HttpServer, AnswersPipelinedRequestsInOrder) {
    const RunningServer running;
    HttpClient client(running.server.port());
    EXPECT_EQ(client.exchange(http_request("GET", "/1") + http_request("GET", "/2")).value().body,
              "GET /1");
    EXPECT_EQ(client.receive().value().body, "GET /2");
}

TEST(HttpServer, InvitesABodyThatWaitsForLeave) {
    const RunningServer running;
    HttpClient client(running.server.port());
    EXPECT_EQ(
        client.exchange("POST / HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n")
            .value()
            .status,
        100);
    EXPECT_EQ(client.exchange("{}").value().body, "POST /{}");
}

TEST(HttpServer, RefusesABodyJustPastItsRoutesLimit) {
    const RunningServer running;
    for (const auto& [path, limit] :
         {std::pair{"/", Allowance{}.body_bytes}, {"/upload", upload_limit}}) {
        EXPECT_EQ(running.status_of(http_request("POST", path, std::string(limit, 'x'))), 200);
        EXPECT_EQ(running.status_of(http_request("POST", path, std::string(limit + 1, 'x'))), 413);
    }
    const std::string chunked = "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n";
    EXPECT_EQ(running.status_of(chunked + "4000\r\n" + std::string(0x4000, 'x') + "\r\n0\r\n\r\n"),
              200);
    EXPECT_EQ(running.status_of(chunked + "4001\r\n" + std::string(0x4001, 'x') + "\r\n0\r\n\r\n"),
              413);
}

TEST(HttpServer, RefusesHeadersJustPastTheLimit) {
    const RunningServer running;
    const std::size_t room = Limits{}.header_bytes - http_request("GET", "/").size();
    EXPECT_EQ(running.status_of(http_request("GET", "/", "", std::string(room, 'x'))), 200);
    EXPECT_EQ(running.status_of(http_request("GET", "/", "", std::string(room + 1, 'x'))), 431);
    EXPECT_EQ(running.status_of(http_request("GET", "/", "", std::string(room * 10, 'x'))), 431);
}

TEST(HttpServer, RefusesWhatIsNotHttp) {
    const RunningServer running;
    EXPECT_EQ(running.status_of("\x16\x03\x01 hello\r\n\r\n"), 400);
    EXPECT_EQ(running.status_of(http_request("GET", "/%zz")), 400);
    EXPECT_EQ(running.status_of("POST / HTTP/1.1\r\nContent-Length: -1\r\n\r\n"), 400);
}

TEST(HttpServer, DropsAClientThatIsSilentOrTrickles) {
    const RunningServer running({.idle = 50ms, .request = 50ms});
    EXPECT_FALSE(HttpClient(running.server.port()).receive());

    const HttpClient trickler(running.server.port());
    int bytes = 0;
    for (bool open = trickler.send("GET /"); open && bytes < 5000; ++bytes) {
        std::this_thread::sleep_for(5ms);
        open = trickler.send("a");
    }
    EXPECT_LT(bytes, 5000);
}

TEST(HttpServer, RefusesOneConnectionTooMany) {
    const RunningServer running({.connections = 1});
    HttpClient first(running.server.port());
    ASSERT_EQ(first.exchange(http_request("GET", "/")).value().status, 200);
    EXPECT_EQ(running.status_of(http_request("GET", "/")), 503);
}

TEST(HttpServer, KeepsFiveThousandConnections) {
    constexpr std::size_t solvers = 5000;
    const RunningServer running;
    // Both ends of each are in this process.
    if (running.server.most_connections() < 2 * solvers) GTEST_SKIP() << "ulimit -Hn is too low";
    std::list<HttpClient> clients;
    while (clients.size() < solvers) {
        HttpClient& client = clients.emplace_back(running.server.port());
        ASSERT_EQ(client.exchange(http_request("GET", "/")).value().status, 200);
    }
    EXPECT_EQ(clients.front().exchange(http_request("GET", "/")).value().status, 200);
}

TEST(HttpServer, RefusesUploadsThatTogetherHoldTooMuch) {
    const RunningServer running({.upload_bytes = upload_limit});
    HttpClient first(running.server.port());
    ASSERT_EQ(
        first
            .exchange(
                "POST /upload HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 80000\r\n\r\n")
            .value()
            .status,
        100);
    EXPECT_EQ(running.status_of(http_request("POST", "/upload", std::string(20'001, 'x'))), 503);
    EXPECT_EQ(running.status_of(http_request("POST", "/upload", std::string(20'000, 'x'))), 200);
}

TEST(HttpServer, SlowWorkIsBoundedAndLeavesQuickWorkAlone) {
    RunningServer running({.slow_requests = 1});
    auto slow = std::async(std::launch::async,
                           [&] { return running.status_of(http_request("GET", "/slow")); });
    while (running.service.slow_started == 0) std::this_thread::sleep_for(1ms);
    EXPECT_EQ(running.status_of(http_request("GET", "/slow")), 503);
    EXPECT_EQ(running.status_of(http_request("GET", "/")), 200);
    running.service.slow_may_end = true;
    running.service.slow_may_end.notify_all();
    EXPECT_EQ(slow.get(), 200);
}

TEST(HttpServer, AQuickRequestIsAnsweredWhileTheOtherLanesAreFull) {
    constexpr int each = 2; // as many as a lane has threads
    RunningServer running({.slow_requests = each});
    std::list<HttpClient> held;
    for (const char* path : {"/slow", "/bulk"}) {
        for (int sent = 0; sent < each; ++sent)
            EXPECT_TRUE(held.emplace_back(running.server.port()).send(http_request("GET", path)));
        while (running.service.slow_started < std::ssize(held)) std::this_thread::sleep_for(1ms);
        EXPECT_EQ(running.status_of(http_request("GET", path)), 503);
    }
    EXPECT_EQ(running.status_of(http_request("GET", "/")), 200);
    running.service.slow_may_end = true;
    running.service.slow_may_end.notify_all();
    for (HttpClient& client : held) EXPECT_EQ(client.receive().value().status, 200);
}

TEST(HttpServer, RequestsThatWaitHoldUpNoOthers) {
    constexpr int each = 60;
    RunningServer running({.slow_requests = 2});
    std::list<HttpClient> waiters;
    for (const char* path : {"/wait", "/slow/wait"}) {
        for (int sent = 0; sent < each; ++sent) {
            EXPECT_TRUE(
                waiters.emplace_back(running.server.port()).send(http_request("GET", path)));
            while (running.service.slow_started < std::ssize(waiters))
                std::this_thread::sleep_for(1ms);
        }
    }
    EXPECT_EQ(running.status_of(http_request("GET", "/")), 200);
    EXPECT_EQ(running.status_of(http_request("GET", "/slow/other")), 200);
    running.service.slow_may_end = true;
    running.service.slow_may_end.notify_all();
    for (HttpClient& waiter : waiters) EXPECT_EQ(waiter.receive().value().status, 200);
}

TEST(Workers, RunOnlyAFewTasksAtATimeAndAllInTheEnd) {
    constexpr int tasks = 200;
    std::atomic<int> at_work = 0;
    std::atomic<int> too_many = 0;
    std::latch done(tasks);
    Workers workers(2);
    for (int task = 0; task < tasks; ++task) {
        workers.post([&] {
            if (++at_work > 2) ++too_many;
            std::this_thread::sleep_for(50us);
            --at_work;
            const base::Waiting waiting;
            done.arrive_and_wait();
        });
    }
    done.wait();
    EXPECT_EQ(too_many, 0);
}

TEST(Workers, StartOnlySoManyThreadsForTasksThatWait) {
    constexpr std::size_t extra = 20;
    std::atomic<std::size_t> begun = 0;
    std::latch may_end(1);
    std::latch done(Workers::most_threads + extra);
    Workers workers(2);
    for (std::size_t task = 0; task < Workers::most_threads + extra; ++task) {
        workers.post([&] {
            const base::Waiting waiting;
            ++begun;
            may_end.wait();
            done.count_down();
        });
    }
    while (begun < Workers::most_threads) std::this_thread::sleep_for(1ms);
    std::this_thread::sleep_for(20ms);
    EXPECT_EQ(workers.load(), extra);
    may_end.count_down();
    done.wait();
}

TEST(HttpServer, FailsOnAPortInUse) {
    RunningServer running;
    EXPECT_THROW(Server(running.service, "127.0.0.1", running.server.port()), base::Error);
}

TEST(MatchPath, BindsParametersAndRejectsOtherForms) {
    EXPECT_EQ(match_path("/a/{id}/b", "/a/7/b"), (Fields{{"id", "7"}}));
    EXPECT_FALSE(match_path("/a/{id}", "/a/"));
    EXPECT_FALSE(match_path("/a/{id}", "/a/7/b"));
    EXPECT_FALSE(match_path("/a/b", "/a"));
}

} // namespace
} // namespace tactix::http
