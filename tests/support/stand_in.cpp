#include "support/stand_in.hpp"

#include "base/error.hpp"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace tactix::test {
namespace {

// So that a proxy in the environment is never sent a test's requests.
const int loopback_goes_direct = ::setenv("no_proxy", "127.0.0.1", 1);

} // namespace

StandIn::StandIn(Script script)
    : script_(std::move(script)), socket_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* const generic = reinterpret_cast<sockaddr*>(&address);
    if (loopback_goes_direct != 0 || ::bind(socket_, generic, size) != 0 ||
        ::listen(socket_, 8) != 0 || ::getsockname(socket_, generic, &size) != 0) {
        throw base::Error("cannot listen: {}", base::system_message(errno));
    }
    url_ = fmt::format("http://127.0.0.1:{}", ntohs(address.sin_port));
    thread_ = std::thread([this] { serve(); });
}

StandIn::StandIn(std::vector<std::string> answers)
    : StandIn([answers = std::move(answers), next = std::size_t{0}](const std::string&) mutable {
          return answers[std::min(next++, answers.size() - 1)];
      }) {}

StandIn::~StandIn() {
    ::shutdown(socket_, SHUT_RDWR);
    thread_.join();
    ::close(socket_);
}

std::vector<std::string> StandIn::requests() const {
    const std::scoped_lock lock(mutex_);
    return requests_;
}

std::vector<std::string> StandIn::targets() const {
    std::vector<std::string> targets = requests();
    for (std::string& request : targets) {
        const std::size_t start = request.find(' ') + 1;
        request = request.substr(start, request.find(' ', start) - start);
    }
    return targets;
}

void StandIn::serve() {
    for (int client = 0; (client = ::accept4(socket_, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;
         ::close(client)) {
        std::string request;
        std::array<char, 4096> piece{};
        while (!request.ends_with("\r\n\r\n")) {
            const ssize_t count = ::read(client, piece.data(), piece.size());
            if (count <= 0) break;
            request.append(piece.data(), static_cast<std::size_t>(count));
        }
        {
            const std::scoped_lock lock(mutex_);
            requests_.push_back(request);
        }
        const std::string answer = script_(request);
        ::send(client, answer.data(), answer.size(), MSG_NOSIGNAL);
    }
}

std::string http_answer(int status, const std::string& body, const std::string& headers) {
    return fmt::format("HTTP/1.1 {} -\r\nConnection: close\r\nContent-Length: {}\r\n{}\r\n{}",
                       status, body.size(), headers, body);
}

std::string site_game(const std::string& white, const std::string& black, int second,
                      const std::string& moves) {
    return fmt::format("[Event \"Rated game\"]\n[White \"{0}\"]\n[Black \"{1}\"]\n"
                       "[UTCDate \"2024.08.01\"]\n[UTCTime \"00:00:{2:02}\"]\n"
                       "[EndDate \"2024.08.01\"]\n[EndTime \"00:00:{2:02}\"]\n\n{3} *\n\n",
                       white, black, second, moves);
}

} // namespace tactix::test
