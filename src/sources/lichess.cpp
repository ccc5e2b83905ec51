// Lichess sends a player's finished games as one stream, chosen by when they began. The cursor is
// the `since` of the next request, and then the start of each game that was still being played, all
// in milliseconds.
#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_set>

#include "base/text.hpp"
#include "sources/site_visit.hpp"

namespace tactix::sources {
namespace {

constexpr std::int64_t second_ms = 1000;
constexpr std::string_view standard_chess =
    "ultraBullet,bullet,blitz,rapid,classical,correspondence";
constexpr std::string_view annotations = "clocks=true&opening=true&evals=true";

std::int64_t start_of(std::string_view game) {
    return tagged_time(game, "UTCDate", "UTCTime") * second_ms;
}

class LichessVisit {
public:
    explicit LichessVisit(SiteVisit& visit) : visit_(visit) {
        std::string_view cursor = visit.options.cursor;
        since_ = base::parse_number<std::int64_t>(base::take_word(cursor)).value_or(0);
        while (const auto start = base::parse_number<std::int64_t>(base::take_word(cursor)))
            unfinished_.insert(*start);
    }

    void run() {
        // Asked first, so that a game which ends meanwhile is in one answer or the other.
        const std::multiset<std::int64_t> playing = games_in_play();
        std::vector<std::int64_t> ended;
        std::ranges::set_difference(unfinished_, playing, std::back_inserter(ended));
        unfinished_ = playing;
        std::erase_if(ended, [&](std::int64_t start) { return start >= since_; });
        unfinished_.insert(ended.begin(), ended.end());
        for (const std::int64_t start : ended) {
            if (!visit_.has_enough()) fetch_late_game(start);
        }
        if (!visit_.has_enough()) fetch_new_games();
        move_cursor();
    }

private:
    void stream(const std::function<std::string()>& query,
                const std::function<void(std::string_view)>& on_game) {
        GameCutter cutter(on_game);
        const SiteSettings& settings = visit_.settings;
        const HttpAnswer answer = visit_.get([&] {
            cutter.restart();
            HttpRequest request;
            request.url = fmt::format("{}/api/games/user/{}?perfType={}&{}", settings.lichess_url,
                                      visit_.account.name(), standard_chess, query());
            request.headers = {"Accept: application/x-chess-pgn"};
            if (!settings.lichess_token.empty()) {
                request.headers.push_back("Authorization: Bearer " + settings.lichess_token);
            }
            request.on_body = [&](std::string_view bytes) { cutter.add(bytes); };
            return request;
        });
        if (answer.status != 200) visit_.refuse(answer);
        cutter.finish();
    }

    std::multiset<std::int64_t> games_in_play() {
        std::multiset<std::int64_t> starts;
        stream(
            [&] {
                starts.clear();
                return "ongoing=true&finished=false&moves=false";
            },
            [&](std::string_view game) { starts.insert(start_of(game)); });
        return starts;
    }

    void fetch_late_game(std::int64_t start) {
        stream(
            [&] {
                return fmt::format("{}&since={}&until={}", annotations, start, start + second_ms);
            },
            [&](std::string_view game) { keep_once(game); });
        unfinished_.erase(unfinished_.find(start));
        move_cursor();
    }

    void fetch_new_games() {
        const std::size_t newest = visit_.options.newest;
        const std::string order =
            newest == 0 ? "dateAsc" : fmt::format("dateDesc&max={}", newest - visit_.games());
        std::int64_t newest_start = 0;
        const auto query = [&] {
            return fmt::format("{}&sort={}", annotations, order) +
                   (since_ > 0 ? fmt::format("&since={}", since_) : "");
        };
        stream(query, [&](std::string_view game) {
            keep_once(game);
            newest_start = std::max(newest_start, start_of(game));
            if (newest == 0 && newest_start > since_) {
                // Until the stream is whole, another game may have begun in the same second.
                since_ = newest_start;
                move_cursor();
            }
        });
        if (newest_start > 0) since_ = std::max(since_, newest_start + second_ms);
    }

    void keep_once(std::string_view game) {
        if (!visit_.has_enough() && kept_.insert(std::hash<std::string_view>{}(game)).second)
            visit_.keep(game);
    }

    void move_cursor() {
        if (since_ == 0) return;
        visit_.move_cursor(fmt::format("{}{}{}", since_, unfinished_.empty() ? "" : " ",
                                       fmt::join(unfinished_, " ")));
    }

    SiteVisit& visit_;
    std::int64_t since_ = 0;
    std::multiset<std::int64_t> unfinished_;
    std::unordered_set<std::size_t> kept_; // A second attempt repeats some games.
};

} // namespace

void visit_lichess(SiteVisit& visit) {
    LichessVisit(visit).run();
}

} // namespace tactix::sources
