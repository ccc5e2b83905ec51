#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace tactix::test {

// Stands in for Lichess or Chess.com on a port of 127.0.0.1. It hangs up after each answer.
class StandIn {
public:
    // From a request's head to the bytes of the answer. It runs on the stand-in's thread.
    using Script = std::function<std::string(const std::string& request)>;

    explicit StandIn(Script script);
    // Gives these answers in turn, whatever is asked, and then the last one again.
    explicit StandIn(std::vector<std::string> answers);
    ~StandIn();

    [[nodiscard]] const std::string& url() const { return url_; }
    [[nodiscard]] std::vector<std::string> requests() const;
    // Of each request: "/path?query".
    [[nodiscard]] std::vector<std::string> targets() const;

private:
    void serve();

    Script script_;
    int socket_;
    std::string url_;
    mutable std::mutex mutex_;
    std::vector<std::string> requests_;
    std::thread thread_;
};

// `headers` are whole lines.
std::string http_answer(int status, const std::string& body = {}, const std::string& headers = {});

// A game as both sites write it, begun and ended at that second of 2024-08-01.
std::string site_game(const std::string& white, const std::string& black, int second,
                      const std::string& moves = "1. e4 e5");

} // namespace tactix::test
