// Chess.com keeps a player's games by the month in which they ended. The cursor has a line for each
// month that may still give games: the month, the end of its newest game, and its ETag, as in
// `2024/08 1722470410 "abc"`. Months after the last line are new, and the others are done with.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>
#include <utility>

#include "base/error.hpp"
#include "sources/site_visit.hpp"

namespace tactix::sources {
namespace {

constexpr std::size_t max_answer_bytes = std::size_t{128} * 1024 * 1024;
constexpr std::size_t max_month_list_bytes = std::size_t{1024} * 1024;

// In place of the ETag of a month that is never to be asked for again.
constexpr std::string_view gone = "gone";

struct Month {
    std::int64_t newest_end = 0;
    std::string etag{};
    bool done_with = false;
};

// By name: "2024/08".
using Months = std::map<std::string, Month>;

Months months_in(const std::string& cursor) {
    Months months;
    std::istringstream lines(cursor);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream fields(line);
        std::string name;
        fields >> name;
        Month& month = months[name];
        std::getline(fields >> month.newest_end >> std::ws, month.etag);
    }
    return months;
}

std::string cursor_of(const Months& months) {
    std::string cursor;
    for (const auto& [name, month] : months) {
        if (month.done_with && name != months.rbegin()->first) continue;
        cursor += fmt::format("{}{} {} {}", cursor.empty() ? "" : "\n", name, month.newest_end,
                              month.etag);
    }
    return cursor;
}

struct Fetched {
    HttpAnswer answer;
    std::string body;
};

Fetched fetch(SiteVisit& visit, std::string_view path, const std::string& etag,
              std::size_t max_bytes) {
    Fetched fetched;
    fetched.answer = visit.get([&] {
        fetched.body.clear();
        HttpRequest request;
        request.url = fmt::format("{}/pub/player/{}/games/{}", visit.settings.chesscom_url,
                                  visit.account.name(), path);
        if (!etag.empty()) {
            request.headers.push_back("If-None-Match: " + etag);
        }
        request.on_body = [&](std::string_view bytes) {
            fetched.body += bytes;
            if (fetched.body.size() > max_bytes) {
                throw base::Problem("error.bad_site_answer.too_large",
                                    {{"path", path}, {"most", max_bytes >> 20U}});
            }
        };
        return request;
    });
    return fetched;
}

// Only the "2024/08" of each listed address is used, so no answer can send us to another host.
std::vector<std::string> list_months(SiteVisit& visit) {
    const Fetched list = fetch(visit, "archives", "", max_month_list_bytes);
    if (list.answer.status != 200) {
        visit.refuse(list.answer);
    }
    const auto json = nlohmann::json::parse(list.body, nullptr, false);
    if (!json.is_object() || !json.contains("archives") || !json["archives"].is_array()) {
        throw base::Problem("error.bad_site_answer.no_months");
    }
    constexpr std::string_view pattern = "0000/00";
    const auto fits = [](char c, char wanted) {
        return wanted == '0' ? c >= '0' && c <= '9' : c == wanted;
    };
    std::set<std::string> months;
    for (const auto& entry : json["archives"]) {
        const std::string url = entry.is_string() ? entry.get<std::string>() : "";
        const std::string month = url.substr(url.size() - std::min(url.size(), pattern.size()));
        if (!std::ranges::equal(month, pattern, fits)) {
            throw base::Problem("error.bad_site_answer.odd_month");
        }
        months.insert(month);
    }
    return {months.begin(), months.end()};
}

// Keeps the month's games that ended after `seen`, newest first, and moves `seen` past them.
// Returns false if the site did not give the month, which must then be asked for again.
bool visit_month(SiteVisit& visit, const std::string& name, Month& seen) {
    if (seen.etag == gone) return true;
    const Fetched month = fetch(visit, name + "/pgn", seen.etag, max_answer_bytes);
    if (month.answer.status == 304) return true;
    if (month.answer.status == 404) {
        visit.note(words::Message("error.month_missing.for_now", {{"month", name}}));
        return false;
    }
    if (month.answer.status == 410) {
        visit.note(words::Message("error.month_missing.for_good", {{"month", name}}));
        seen.etag = gone;
        return true;
    }
    if (month.answer.status != 200) {
        visit.refuse(month.answer);
    }
    std::vector<std::pair<std::int64_t, std::string>> games;
    GameCutter cutter([&](std::string_view game) {
        if (const std::int64_t end = tagged_time(game, "EndDate", "EndTime");
            end == 0 || end > seen.newest_end) {
            games.emplace_back(end, game);
        }
    });
    constexpr std::size_t piece = 16384;
    for (std::size_t at = 0; at < month.body.size(); at += piece) {
        cutter.add(std::string_view(month.body).substr(at, piece));
    }
    cutter.finish();
    std::ranges::stable_sort(games, [](const auto& a, const auto& b) { return a.first > b.first; });
    for (const auto& [end, game] : games) {
        if (!visit.has_enough()) {
            visit.keep(game);
        }
        seen.newest_end = std::max(seen.newest_end, end);
    }
    seen.etag = month.answer.etag;
    return true;
}

} // namespace

void visit_chesscom(SiteVisit& visit) {
    Months months = months_in(visit.options.cursor);
    std::vector<std::string> names = list_months(visit);
    // A page may be a day out of date, so a month can gain games after the next has appeared.
    const std::string may_grow_from = names.size() < 2 ? "" : names[names.size() - 2];
    std::erase_if(names, [&](const std::string& name) {
        return !months.empty() && name < months.rbegin()->first && !months.contains(name);
    });
    const bool oldest_first = visit.options.newest == 0;
    if (!oldest_first) std::ranges::reverse(names);
    for (const std::string& name : names) {
        if (visit.has_enough()) break;
        Month& month = months[name];
        month.done_with = visit_month(visit, name, month) && name < may_grow_from;
        // Going backwards, the cursor is good only once no gap is left behind it.
        if (oldest_first) visit.move_cursor(cursor_of(months));
    }
    visit.move_cursor(cursor_of(months));
}

} // namespace tactix::sources
