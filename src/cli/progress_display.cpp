#include "cli/progress_display.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace tactix::cli {
namespace {

bool stderr_can_redraw() {
    const char* const kind = std::getenv("TERM");
    return isatty(STDERR_FILENO) == 1 && (kind == nullptr || std::string_view(kind) != "dumb");
}

// Unlike fmt::print, this does not throw: a log on a full disk must not end a run.
void write_to_stderr(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stderr);
}

std::string progress_bar(double fraction) {
    constexpr int width = 16;
    std::string bar;
    for (int cell = 1; cell <= width; ++cell) bar += cell <= fraction * width ? '#' : '-';
    return '[' + bar + "] ";
}

std::string progress_line(const pipeline::Progress& progress, bool with_bar) {
    const std::int64_t seen = progress.summary.games_seen();
    std::string line = counted(seen, "game");
    if (const std::int64_t total = progress.total_games.value_or(0); total > 0) {
        const double fraction = static_cast<double>(seen) / static_cast<double>(total);
        line = fmt::format("{}{}% {}/{}", with_bar ? progress_bar(fraction) : "",
                           static_cast<int>(100 * fraction), with_commas(seen),
                           counted(total, "game"));
    }
    line += ", " + counted(progress.summary.puzzles, "puzzle");
    if (progress.games_per_second > 0) line += ", " + rate_text(progress.games_per_second);
    if (progress.seconds_left) line += ", " + duration_text(*progress.seconds_left) + " left";
    return line;
}

} // namespace

ProgressDisplay::ProgressDisplay()
    : terminal_(stderr_can_redraw()),
      next_due_(std::chrono::steady_clock::now() + std::chrono::seconds(terminal_ ? 0 : 2)) {}

bool ProgressDisplay::due() const {
    return std::chrono::steady_clock::now() >= next_due_;
}

void ProgressDisplay::show(const pipeline::Progress& progress,
                           const std::vector<std::string>& details) {
    std::vector<std::string> lines{progress_line(progress, terminal_)};
    lines.insert(lines.end(), details.begin(), details.end());
    show(lines);
}

void ProgressDisplay::show(const std::vector<std::string>& lines) {
    if (!due()) return;
    next_due_ =
        std::chrono::steady_clock::now() + std::chrono::milliseconds(terminal_ ? 200 : 10'000);
    // A line that wrapped, or scrolled off the top, could not be erased.
    winsize window{};
    const bool bounded = terminal_ && ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 &&
                         window.ws_col > 1 && window.ws_row > 1;
    const std::size_t width = bounded ? window.ws_col - 1U : std::string::npos;
    const std::size_t height =
        bounded ? std::min<std::size_t>(lines.size(), window.ws_row - 1U) : lines.size();
    std::string text;
    for (const std::string& line : std::span(lines).first(height))
        text += line.substr(0, width) + '\n';
    erase();
    write_to_stderr(text);
    if (terminal_) lines_drawn_ = height;
}

void ProgressDisplay::say(std::string_view message) {
    erase();
    write_to_stderr(fmt::format("{}\n", message));
}

void ProgressDisplay::erase() {
    if (lines_drawn_ == 0) return;
    // Back to the first column, up over the lines, and clear to the end of the screen.
    write_to_stderr(fmt::format("\r\x1b[{}A\x1b[J", lines_drawn_));
    lines_drawn_ = 0;
}

std::string with_commas(std::int64_t count) {
    if (count < 1000) return std::to_string(count);
    return fmt::format("{},{:03}", with_commas(count / 1000), count % 1000);
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::string duration_text(double seconds) {
    const std::int64_t whole = std::llround(seconds);
    if (whole < 60) return fmt::format("{} s", whole);
    if (whole < 3600) return fmt::format("{} min {:02} s", whole / 60, whole % 60);
    if (whole < 86400) return fmt::format("{} h {:02} min", whole / 3600, whole % 3600 / 60);
    return fmt::format("{} d {} h", whole / 86400, whole % 86400 / 3600);
}

std::string rate_text(double games_per_second) {
    if (games_per_second < 1) return fmt::format("{:.1f} games/min", 60 * games_per_second);
    return fmt::format("{:.1f} games/s", games_per_second);
}

} // namespace tactix::cli
