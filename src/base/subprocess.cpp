#include "base/subprocess.hpp"

#include "base/error.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <condition_variable>
#include <csignal>
#include <cstdlib>
#include <deque>
#include <filesystem>
#include <future>
#include <mutex>
#include <sstream>
#include <thread>
#include <utility>

namespace tactix::base {
namespace {

// The kernel sends the parent-death signal when the *thread* that forked ends, so every fork is
// made by one thread that lives as long as the process.
class Forker {
public:
    static int run(std::packaged_task<int()> task) {
        static auto* const forker = new Forker;
        std::future<int> result = task.get_future();
        {
            const std::lock_guard lock(forker->mutex_);
            forker->tasks_.push_back(std::move(task));
        }
        forker->wake_.notify_one();
        return result.get();
    }

private:
    Forker() {
        std::thread([this] { serve(); }).detach();
    }

    [[noreturn]] void serve() {
        std::unique_lock lock(mutex_);
        for (;;) {
            wake_.wait(lock, [this] { return !tasks_.empty(); });
            tasks_.front()();
            tasks_.pop_front();
        }
    }

    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<std::packaged_task<int()>> tasks_;
};

// Runs between fork and exec, where only async-signal-safe calls are allowed.
[[noreturn]] void become(char* const* argv, int socket, bool merge_errors, int failure_pipe,
                         pid_t parent) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) _exit(127);
    dup2(socket, STDIN_FILENO);
    dup2(socket, STDOUT_FILENO);
    dup2(merge_errors ? socket : open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    // Libraries open sockets that would otherwise stay open in the child.
    close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    signal(SIGPIPE, SIG_DFL);
    execv(argv[0], argv);
    const int cause = errno;
    _exit(::write(failure_pipe, &cause, sizeof cause) < 0 ? 126 : 127);
}

bool wait_until_ready(int socket, short events, Deadline deadline) {
    for (;;) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(
            deadline - std::chrono::steady_clock::now());
        if (left.count() <= 0) return false;
        pollfd request{socket, events, 0};
        if (poll(&request, 1, static_cast<int>(std::min<long>(left.count(), 60'000))) > 0) {
            return true;
        }
    }
}

bool is_program(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

} // namespace

std::optional<std::string> find_program(const std::string& name) {
    if (name.find('/') != std::string::npos) {
        return is_program(name) ? std::optional(name) : std::nullopt;
    }
    const char* const path = std::getenv("PATH");
    std::istringstream folders(std::string(path != nullptr ? path : "") +
                               ":/usr/local/games:/usr/games:/usr/local/sbin:/usr/sbin");
    for (std::string folder; std::getline(folders, folder, ':');) {
        std::string candidate = std::filesystem::path(folder) / name;
        if (!folder.empty() && is_program(candidate)) return candidate;
    }
    return std::nullopt;
}

Subprocess::Subprocess(const std::vector<std::string>& arguments, Stderr errors) {
    std::vector<char*> argv;
    argv.reserve(arguments.size() + 1);
    for (const std::string& argument : arguments) {
        argv.push_back(const_cast<char*>(argument.c_str()));
    }
    argv.push_back(nullptr);

    // A socket and not a pipe, because writing to a dead child must not raise SIGPIPE.
    std::array<int, 2> sockets{-1, -1};
    std::array<int, 2> failure{-1, -1};
    int cause = 0;
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets.data()) != 0 ||
        pipe2(failure.data(), O_CLOEXEC) != 0) {
        cause = errno;
    } else {
        pid_ = Forker::run(std::packaged_task<int()>([&] {
            const pid_t parent = getpid();
            const pid_t child = fork();
            if (child == 0) {
                become(argv.data(), sockets[1], errors == Stderr::merge, failure[1], parent);
            }
            if (child < 0) cause = errno;
            return child;
        }));
    }
    socket_ = sockets[0];
    close(sockets[1]);
    close(failure[1]);
    while (pid_ > 0 && ::read(failure[0], &cause, sizeof cause) < 0 && errno == EINTR) {
    }
    close(failure[0]);
    if (cause != 0) {
        stop();
        throw Error("cannot start {}: {}", arguments.front(), system_message(cause));
    }
}

Subprocess::~Subprocess() {
    stop();
}

Subprocess::Status Subprocess::write(std::string_view text, Deadline deadline) {
    while (!text.empty()) {
        const ssize_t sent = send(socket_, text.data(), text.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent >= 0) {
            text.remove_prefix(static_cast<std::size_t>(sent));
        } else if (errno != EAGAIN && errno != EINTR) {
            return Status::closed;
        } else if (!wait_until_ready(socket_, POLLOUT, deadline)) {
            return Status::timed_out;
        }
    }
    return Status::ok;
}

Subprocess::Status Subprocess::read_line(std::string& line, Deadline deadline) {
    std::size_t end = unread_.find('\n');
    while (end == std::string::npos) {
        if (unread_.size() > max_line_bytes) return Status::line_too_long;
        if (socket_ < 0) return Status::closed;
        if (!wait_until_ready(socket_, POLLIN, deadline)) return Status::timed_out;
        std::array<char, 16384> chunk;
        const ssize_t count = recv(socket_, chunk.data(), chunk.size(), MSG_DONTWAIT);
        if (count < 0 && (errno == EAGAIN || errno == EINTR)) continue;
        if (count <= 0) return Status::closed;
        const std::size_t searched = unread_.size();
        unread_.append(chunk.data(), static_cast<std::size_t>(count));
        end = unread_.find('\n', searched);
    }
    line.assign(unread_, 0, end > 0 && unread_[end - 1] == '\r' ? end - 1 : end);
    unread_.erase(0, end + 1);
    return Status::ok;
}

std::string Subprocess::stop() {
    if (pid_ > 0) {
        kill(-pid_, SIGKILL);
        kill(pid_, SIGKILL);
        int status = 0;
        while (waitpid(pid_, &status, 0) < 0 && errno == EINTR) {
        }
        ending_ = WIFSIGNALED(status) ? fmt::format("signal {}", WTERMSIG(status))
                                      : fmt::format("exit status {}", WEXITSTATUS(status));
        pid_ = -1;
    }
    if (socket_ >= 0) close(std::exchange(socket_, -1));
    return ending_;
}

} // namespace tactix::base
