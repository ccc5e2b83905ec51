#pragma once

#include "base/clock.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tactix::base {

// The program of that name on PATH or in the usual folders that PATH leaves out, such as
// /usr/games. A name with a slash is only checked.
std::optional<std::string> find_program(const std::string& name);

// A child process that speaks in lines. It has its own process group, so Ctrl-C does not reach it,
// and it dies with this object or with this process, even one that is killed.
class Subprocess {
public:
    enum class Status { ok, closed, timed_out, line_too_long };
    enum class Stderr { discard, merge };

    static constexpr std::size_t max_line_bytes = std::size_t{1} << 20;

    // arguments[0] is the program's path. Throws Error if it cannot be started.
    explicit Subprocess(const std::vector<std::string>& arguments, Stderr errors = Stderr::discard);
    ~Subprocess();
    Subprocess(const Subprocess&) = delete;
    Subprocess& operator=(const Subprocess&) = delete;

    Status write(std::string_view text, Deadline deadline);

    // A call that timed out loses nothing, and may be repeated.
    Status read_line(std::string& line, Deadline deadline);

    // Kills and reaps the child, and says how it ended: "exit status 1", "signal 11".
    std::string stop();

    [[nodiscard]] int pid() const;

private:
    struct Child;
    std::unique_ptr<Child> child_; // Null once it is stopped.
    std::string unread_;
    std::string ending_;
};

} // namespace tactix::base
