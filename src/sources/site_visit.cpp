#include "sources/site_visit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"

namespace tactix::sources {
namespace {

using namespace std::chrono_literals;

constexpr int max_attempts = 4;
constexpr std::chrono::seconds wait_after_429 = 60s;
constexpr std::chrono::seconds longest_wait = 10min;
constexpr std::size_t max_downloaded_game_bytes = std::size_t{1024} * 1024;

std::string_view tag_value(std::string_view game, std::string_view name) {
    const std::string opening = fmt::format("[{} \"", name);
    const std::size_t at = game.find(opening);
    const std::string_view rest =
        at == std::string_view::npos ? "" : game.substr(at + opening.size());
    return rest.substr(0, rest.find('"'));
}

// Lichess answers 404 to a User-Agent with one of these anywhere in it.
bool names_a_tool(std::string_view contact) {
    const std::string lower = base::lower_case(contact);
    return std::ranges::any_of(
        std::array{"curl", "wget", "axios", "undici"},
        [&](const char* tool) { return lower.find(tool) != std::string::npos; });
}

} // namespace

HttpAnswer SiteVisit::get(const RequestMaker& make_request) {
    // An earlier download may have left a wait owing.
    if (wait_owed_ > 0s && options.on_wait) {
        options.on_wait(words::Message(
            "place.site_retry",
            {{"cause", words::Message("error.site_trouble.too_often", {{"site", site_name()}})},
             {"seconds", wait_owed_.count()}}));
    }
    for (int attempt = 1;; ++attempt) {
        wait_as_asked();
        HttpRequest request = make_request();
        request.headers.push_back("User-Agent: " + user_agent());
        request.on_tick = [this] { check_not_stopped(); };
        request.on_body = [this, take = std::move(request.on_body)](std::string_view bytes) {
            bytes_received_ += bytes.size();
            if (bytes_received_ > settings.max_download_bytes) {
                throw base::Problem("error.too_large.download",
                                    {{"most", settings.max_download_bytes >> 20U}});
            }
            take(bytes);
        };
        HttpAnswer answer = http_get(request);
        words::Message trouble;
        if (answer.status == 429) {
            trouble = words::Message("error.site_trouble.too_often", {{"site", site_name()}});
            wait_owed_ = std::clamp(answer.retry_after, wait_after_429, longest_wait);
        } else if (!answer.failure.empty()) {
            trouble = words::Message("error.site_trouble.connection",
                                     {{"site", site_name()}, {"detail", answer.failure}});
        } else if (answer.status >= 500) {
            trouble = words::Message("error.site_trouble.out_of_order",
                                     {{"site", site_name()}, {"status", answer.status}});
        } else {
            return answer;
        }
        if (attempt == max_attempts) {
            throw base::Problem("place.site_given_up", {{"cause", trouble}});
        }
        wait_owed_ = std::max(wait_owed_, std::chrono::seconds(attempt));
        if (options.on_wait) {
            options.on_wait(words::Message("place.site_retry",
                                           {{"cause", trouble}, {"seconds", wait_owed_.count()}}));
        }
    }
}

void SiteVisit::refuse(const HttpAnswer& answer) const {
    if (answer.status == 404) {
        throw base::Problem("error.no_such_player",
                            {{"site", site_name()}, {"name", account.name()}});
    }
    if (answer.status == 410) {
        throw base::Problem("error.account_closed",
                            {{"site", site_name()}, {"name", account.name()}});
    }
    const std::string refusal =
        fmt::format("{} refused the request (HTTP {})", site_name(), answer.status);
    std::string_view advice;
    if (answer.status == 401 && account.site() == Site::lichess) {
        advice = ": check $TACTIX_LICHESS_TOKEN";
    } else if (answer.status == 403) {
        advice = ": set $TACTIX_CONTACT to your e-mail address";
    }
    if (!options.tell_administrator) throw base::Error("{}{}", refusal, advice);
    options.tell_administrator(refusal + std::string(advice));
    throw base::Problem("error.site_refused", {{"site", site_name()}});
}

void SiteVisit::keep(std::string_view game) {
    spool_->append(std::string(game) + "\n\n");
    ++result_.games;
    if (options.on_progress) {
        options.on_progress(result_.games);
    }
}

Download SiteVisit::finish(words::Message problem) {
    result_.problem = std::move(problem);
    result_.bytes = std::move(spool_);
    return std::move(result_);
}

std::string SiteVisit::user_agent() const {
    std::string contact = settings.contact;
    if (account.site() == Site::chesscom && contact.empty()) {
        contact = "https://www.chess.com/member/" + account.name();
    } else if (account.site() == Site::lichess && names_a_tool(contact)) {
        contact.clear();
    }
    return fmt::format("Tactix (self-hosted tactics trainer{}{})",
                       contact.empty() ? "" : "; contact: ", contact);
}

void SiteVisit::check_not_stopped() const {
    if (options.stopped && options.stopped()) {
        throw base::Problem("error.download_stopped");
    }
}

void SiteVisit::wait_as_asked() {
    for (check_not_stopped(); wait_owed_ > 0s; check_not_stopped()) {
        settings.sleep(1s);
        --wait_owed_;
    }
}

void GameCutter::add(std::string_view bytes) {
    constexpr std::string_view boundary = "\n[Event ";
    std::size_t searched = pending_.size() - std::min(pending_.size(), boundary.size());
    pending_ += bytes;
    for (std::size_t end = 0; (end = pending_.find(boundary, searched)) != std::string::npos;
         searched = 0) {
        emit(std::string_view(pending_).substr(0, end));
        pending_.erase(0, end + 1);
    }
    if (pending_.size() > max_downloaded_game_bytes) {
        throw base::Problem("error.bad_site_answer.large_game",
                            {{"most", max_downloaded_game_bytes >> 20U}});
    }
}

void GameCutter::finish() {
    emit(std::exchange(pending_, {}));
}

void GameCutter::emit(std::string_view game) {
    constexpr std::string_view blank = " \r\n";
    game = game.substr(0, game.find_last_not_of(blank) + 1);
    if (game.empty()) {
        return;
    }
    game.remove_prefix(game.find_first_not_of(blank));
    if (!game.starts_with('[')) {
        throw base::Problem("error.bad_site_answer.no_pgn");
    }
    on_game_(game);
}

std::int64_t tagged_time(std::string_view game, std::string_view date_tag,
                         std::string_view time_tag) {
    const std::string text =
        fmt::format("{} {}", tag_value(game, date_tag), tag_value(game, time_tag));
    std::tm moment{};
    return ::strptime(text.c_str(), "%Y.%m.%d %H:%M:%S", &moment) != nullptr
               ? std::max<std::int64_t>(::timegm(&moment), 0)
               : 0;
}

} // namespace tactix::sources
