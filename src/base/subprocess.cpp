#include "base/subprocess.hpp"

#include "base/error.hpp"

// Boost.Process uses these without including them.
#include <boost/optional.hpp>
#include <boost/type_traits.hpp>

#include <boost/asio/io_context.hpp>
#include <boost/asio/local/connect_pair.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_future.hpp>
#include <boost/asio/write.hpp>
#include <boost/process/v2/environment.hpp>
#include <boost/process/v2/process.hpp>
#include <boost/process/v2/stdio.hpp>

#include <sys/prctl.h>
#include <sys/wait.h>

#include <csignal>
#include <span>

namespace tactix::base {
namespace {

namespace asio = boost::asio;
namespace process = boost::process::v2;
using boost::system::error_code;
using Launcher = process::posix::default_launcher;
// Not a pipe, because writing to a dead child must not raise SIGPIPE.
using Socket = asio::local::stream_protocol::socket;

// The launcher's hooks. The first two run in the child, between fork and exec.
struct TiedToParent {
    pid_t parent = getpid();

    error_code on_exec_setup(Launcher& /*launcher*/, const auto&... /*command*/) const {
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (getppid() != parent) _exit(127);
        // Boost 1.81 leaves open every descriptor below its own pipe, such as a server's sockets.
        close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
        sigset_t none;
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, nullptr);
        signal(SIGPIPE, SIG_DFL);
        return {};
    }

    // Boost would call exit(), which runs our destructors in the child, and would not reap it.
    static void on_exec_error(Launcher& /*launcher*/, const auto&... /*cause*/) { _exit(127); }
    static void on_error(Launcher& launcher, const auto&... /*cause*/) {
        if (launcher.pid > 0) waitpid(launcher.pid, nullptr, 0);
    }
};

// The kernel sends the parent-death signal when the *thread* that forked ends, so every fork is
// made by one thread that lives as long as the process.
asio::thread_pool& forking_thread() {
    static auto* const thread = new asio::thread_pool(1);
    return *thread;
}

} // namespace

struct Subprocess::Child {
    asio::io_context io{1};
    Socket socket{io};
    process::process handle{io};

    void launch(std::span<const std::string> arguments, Stderr errors) {
        Socket theirs(io);
        asio::local::connect_pair(socket, theirs);
        const int end = theirs.native_handle();
        using ErrorOutput = decltype(process::process_stdio::err);
        handle = process::process(
            io, arguments.front(), arguments.subspan(1), TiedToParent{},
            process::process_stdio{
                end, end, errors == Stderr::merge ? ErrorOutput(end) : ErrorOutput(nullptr)});
    }

    // Runs the operation that `start` begins on the socket, until the deadline at most.
    Status finish(Deadline deadline, const auto& start) {
        error_code outcome;
        start([&](error_code error, std::size_t /*bytes*/) { outcome = error; });
        io.restart();
        io.run_until(deadline);
        if (!io.stopped()) {
            socket.cancel();
            io.run();
        }
        if (outcome == asio::error::operation_aborted) return Status::timed_out;
        if (outcome == asio::error::not_found) return Status::line_too_long;
        return outcome ? Status::closed : Status::ok;
    }
};

std::optional<std::string> find_program(const std::string& name) {
    const char* const path = std::getenv("PATH");
    const bool is_path = name.find('/') != std::string::npos;
    const std::vector<process::environment::key_value_pair> environment{
        is_path ? "PATH=."
                : fmt::format("PATH={}:/usr/local/games:/usr/games:/usr/local/sbin:/usr/sbin",
                              path != nullptr ? path : "/usr/bin")};
    const std::string found = process::environment::find_executable(name, environment);
    if (found.empty()) return std::nullopt;
    return is_path ? name : found;
}

Subprocess::Subprocess(const std::vector<std::string>& arguments, Stderr errors) {
    try {
        child_ = std::make_unique<Child>();
        asio::post(forking_thread(), asio::use_future([&] { child_->launch(arguments, errors); }))
            .get();
    } catch (const boost::system::system_error& error) {
        throw Error("cannot start {}: {}", arguments.front(), error.code().message());
    }
}

Subprocess::~Subprocess() {
    stop();
}

Subprocess::Status Subprocess::write(std::string_view text, Deadline deadline) {
    if (!child_) return Status::closed;
    return child_->finish(
        deadline, [&](auto done) { asio::async_write(child_->socket, asio::buffer(text), done); });
}

Subprocess::Status Subprocess::read_line(std::string& line, Deadline deadline) {
    if (!child_) return Status::closed;
    const Status status = child_->finish(deadline, [&](auto done) {
        asio::async_read_until(child_->socket, asio::dynamic_buffer(unread_, max_line_bytes + 1),
                               '\n', done);
    });
    if (status != Status::ok) return status;
    const std::size_t end = unread_.find('\n');
    line.assign(unread_, 0, end > 0 && unread_[end - 1] == '\r' ? end - 1 : end);
    unread_.erase(0, end + 1);
    return Status::ok;
}

std::string Subprocess::stop() {
    if (const std::unique_ptr<Child> child = std::move(child_)) {
        kill(-child->handle.id(), SIGKILL); // With whatever it has started.
        kill(child->handle.id(), SIGKILL);
        error_code ignored;
        child->handle.wait(ignored);
        const int status = child->handle.native_exit_code();
        ending_ = WIFSIGNALED(status) ? fmt::format("signal {}", WTERMSIG(status))
                                      : fmt::format("exit status {}", WEXITSTATUS(status));
    }
    return ending_;
}

int Subprocess::pid() const {
    return child_ ? child_->handle.id() : -1;
}

} // namespace tactix::base
