// Chess.com keeps a player's games by the month in which they ended. The cursor is the last month
// seen, the end of its newest game, and its ETag: `2024/08 1722470410 "abc"`.
#include <fmt/core.h>

#include <algorithm>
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

struct MonthCursor {
    std::string month{};
    std::int64_t newest_end = 0;
    std::string etag{};

    static MonthCursor parse(const std::string& text) {
        MonthCursor cursor;
        std::istringstream fields(text);
        std::getline(fields >> cursor.month >> cursor.newest_end >> std::ws, cursor.etag);
        return cursor;
    }

    [[nodiscard]] std::string text() const {
        return fmt::format("{} {} {}", month, newest_end, etag);
    }
};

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
        request.url = fmt::format("{}/pub/player/{}/games/{}", visit.settings().chesscom_url,
                                  visit.account().name(), path);
        if (!etag.empty()) {
            request.headers.push_back("If-None-Match: " + etag);
        }
        request.on_body = [&](std::string_view bytes) {
            fetched.body += bytes;
            if (fetched.body.size() > max_bytes) {
                throw base::Error("Chess.com's answer for {} is over {} bytes", path, max_bytes);
            }
        };
        return request;
    });
    return fetched;
}

// Only the "2024/08" of each listed address is used, so no answer can send us to another host.
std::vector<std::string> list_months(SiteVisit& visit, const std::string& first) {
    const Fetched list = fetch(visit, "archives", "", max_month_list_bytes);
    if (list.answer.status != 200) {
        visit.refuse(list.answer);
    }
    const auto json = nlohmann::json::parse(list.body, nullptr, false);
    if (!json.is_object() || !json.contains("archives") || !json["archives"].is_array()) {
        throw base::Error(
            "the answer is not a list of months: is a proxy or a sign-in page in the way?");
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
            throw base::Error("Chess.com's list of months holds something that is no month");
        }
        months.insert(month);
    }
    return {months.lower_bound(first), months.end()};
}

// Keeps the month's games that ended after `seen`, newest first, and returns how far that got.
MonthCursor visit_month(SiteVisit& visit, MonthCursor seen) {
    const Fetched month = fetch(visit, seen.month + "/pgn", seen.etag, max_answer_bytes);
    if (month.answer.status == 304 || month.answer.status == 404) { // Unchanged, or without games.
        return seen;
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
    return seen;
}

} // namespace

void visit_chesscom(SiteVisit& visit) {
    const MonthCursor last = MonthCursor::parse(visit.options().cursor);
    const std::vector<std::string> months = list_months(visit, last.month);
    const auto take = [&](const std::string& month) {
        return visit_month(visit, month == last.month ? last : MonthCursor{.month = month}).text();
    };
    if (visit.options().newest == 0) {
        for (const std::string& month : months) {
            visit.move_cursor(take(month));
        }
    } else if (!months.empty()) {
        // Going backwards, the cursor is good only once no gap is left behind it.
        std::string cursor = take(months.back());
        for (auto month = months.rbegin() + 1; month != months.rend() && !visit.has_enough();
             ++month) {
            take(*month);
        }
        visit.move_cursor(std::move(cursor));
    }
}

} // namespace tactix::sources
