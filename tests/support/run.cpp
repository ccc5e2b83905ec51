#include "support/run.hpp"

#include "base/clock.hpp"
#include "base/error.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>
#include <utility>

namespace tactix::test {
namespace {

std::vector<char*> c_strings(const std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

} // namespace

Running::Running(const std::vector<std::string>& command, const RunOptions& options) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 0, files_.write("in", options.input).c_str(), O_RDONLY,
                                     0);
    posix_spawn_file_actions_addopen(&files, 1, files_.write("out", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&files, 2, files_.write("err", "").c_str(), O_WRONLY, 0);
    // The first of two equal names wins.
    std::vector<std::string> environment = options.environment;
    for (char** entry = environ; *entry != nullptr; ++entry) environment.emplace_back(*entry);
    const int failure = posix_spawnp(&pid_, command[0].c_str(), &files, nullptr,
                                     c_strings(command).data(), c_strings(environment).data());
    posix_spawn_file_actions_destroy(&files);
    if (failure != 0) {
        throw base::Error("cannot run {}: {}", command[0], base::system_message(failure));
    }
}

Running::~Running() {
    signal(SIGKILL);
    if (pid_ > 0) waitpid(pid_, nullptr, 0);
}

void Running::signal(int number) const {
    if (pid_ > 0) kill(pid_, number);
}

Outcome Running::wait() {
    int status = 0;
    if (pid_ < 0 || waitpid(std::exchange(pid_, -1), &status, 0) < 0) {
        throw base::Error("the program was already waited for");
    }
    return {WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status), out(), err()};
}

std::vector<std::string> tactix_command(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), built_path("tactix"));
    return arguments;
}

Outcome run_tactix(const std::vector<std::string>& arguments, const RunOptions& options) {
    return Running(tactix_command(arguments), options).wait();
}

bool eventually(const std::function<bool()>& condition) {
    const base::Deadline deadline = base::deadline_after(std::chrono::minutes(2));
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return true;
}

} // namespace tactix::test
