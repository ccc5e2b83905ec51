#pragma once

#include "support/paths.hpp"

#include <functional>
#include <vector>

namespace tactix::test {

struct Outcome {
    // The exit status, or 128 plus the signal that ended the program.
    int status = 0;
    std::string out;
    std::string err;
};

struct RunOptions {
    std::string input;
    // "NAME=value", added to this process's environment.
    std::vector<std::string> environment;
};

// A program in the background, killed if it is still running when this goes away.
class Running {
public:
    explicit Running(const std::vector<std::string>& command, const RunOptions& options = {});
    ~Running();

    [[nodiscard]] int pid() const { return pid_; }
    void signal(int number) const;
    // What it has printed so far.
    [[nodiscard]] std::string out() const { return read_file(files_.path("out")); }
    [[nodiscard]] std::string err() const { return read_file(files_.path("err")); }
    Outcome wait();

private:
    TempDir files_;
    int pid_ = -1;
};

// The arguments with the tactix of this build in front.
std::vector<std::string> tactix_command(std::vector<std::string> arguments);

Outcome run_tactix(const std::vector<std::string>& arguments, const RunOptions& options = {});

// Waits for a condition, for longer than a busy machine needs. False if it never held.
bool eventually(const std::function<bool()>& condition);

} // namespace tactix::test
