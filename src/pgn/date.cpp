#include "pgn/date.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

#include <array>
#include <chrono>
#include <utility>

namespace tactix::pgn {

std::string standard_date(std::string_view written) {
    std::array<std::string_view, 3> parts;
    std::string_view rest =
        written.substr(std::min(written.find_first_not_of(' '), written.size()));
    for (std::string_view& part : parts) {
        part = base::take_until(rest, ".-/ T");
        if (rest.starts_with(' ')) rest.remove_prefix(1);
    }
    if (parts[0].size() == 8)
        parts = {parts[0].substr(0, 4), parts[0].substr(4, 2), parts[0].substr(6)};
    const bool year_last = parts[0].size() != 4 && parts[2].size() == 4;
    if (year_last) std::swap(parts[0], parts[2]);

    const auto number = [](std::string_view part) {
        return part.size() <= 4 ? base::parse_number<unsigned>(part).value_or(0) : 0;
    };
    const unsigned year = parts[0].size() == 4 ? number(parts[0]) : 0;
    unsigned month = number(parts[1]);
    unsigned day = number(parts[2]);
    // With dots the day comes first. With other marks, Americans put the month there.
    if (year_last && written.find('.') == std::string_view::npos && month != day && day <= 12) {
        month = month > 12 ? std::exchange(day, month) : 0;
    }
    if (month > 12) month = 0;
    const std::chrono::year_month_day date{std::chrono::year(static_cast<int>(year)),
                                           std::chrono::month(month), std::chrono::day(day)};
    if (day > 31 || !date.ok()) day = 0;

    const auto text = [](unsigned value, std::size_t width) {
        return value == 0 ? std::string(width, '?') : fmt::format("{:0{}}", value, width);
    };
    return fmt::format("{}.{}.{}", text(year, 4), text(month, 2), text(day, 2));
}

} // namespace tactix::pgn
