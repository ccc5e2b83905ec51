// Lichess sends a player's games as one stream. The cursor is the `since` of the next request:
// the second after the start of the newest game seen, in milliseconds.
#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "base/text.hpp"
#include "sources/site_visit.hpp"

namespace tactix::sources {

void visit_lichess(SiteVisit& visit) {
    constexpr std::int64_t second = 1000;
    const DownloadOptions& options = visit.options();
    const bool oldest_first = options.newest == 0;
    std::int64_t since = base::parse_number<std::int64_t>(options.cursor).value_or(0);
    std::int64_t newest_start = 0;
    std::unordered_set<std::size_t> seen; // A second attempt repeats some games.

    GameCutter cutter([&](std::string_view game) {
        if (visit.has_enough() || !seen.insert(std::hash<std::string_view>{}(game)).second) {
            return;
        }
        visit.keep(game);
        newest_start = std::max(newest_start, tagged_time(game, "UTCDate", "UTCTime") * second);
        if (oldest_first && newest_start > since) {
            // Until the stream is whole, another game may have begun in the same second.
            since = newest_start;
            visit.move_cursor(std::to_string(since));
        }
    });
    const HttpAnswer answer = visit.get([&] {
        cutter.restart();
        HttpRequest request;
        request.url = fmt::format("{}/api/games/user/{}?evals=true", visit.settings().lichess_url,
                                  visit.account().name());
        request.url +=
            oldest_first ? "&sort=dateAsc" : fmt::format("&sort=dateDesc&max={}", options.newest);
        request.url += since > 0 ? fmt::format("&since={}", since) : "";
        request.headers = {"Accept: application/x-chess-pgn"};
        if (const std::string& token = visit.settings().lichess_token; !token.empty()) {
            request.headers.push_back("Authorization: Bearer " + token);
        }
        request.on_body = [&](std::string_view bytes) { cutter.add(bytes); };
        return request;
    });
    if (answer.status != 200) {
        visit.refuse(answer);
    }
    cutter.finish();
    if (newest_start > 0) {
        visit.move_cursor(std::to_string(std::max(since, newest_start + second)));
    }
}

} // namespace tactix::sources
