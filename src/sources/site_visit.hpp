#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "sources/account.hpp"
#include "sources/download_options.hpp"
#include "sources/file_stream.hpp"
#include "sources/http_get.hpp"
#include "words/message.hpp"

namespace tactix::sources {

// One download in progress: what the two sites have in common.
class SiteVisit {
public:
    // Makes each attempt's request afresh, so that it can go on from where the last one broke off.
    using RequestMaker = std::function<HttpRequest()>;

    // `wait_owed` is how long the site has asked to be left alone. It outlasts the visit.
    SiteVisit(const Account& player, const SiteSettings& sites, const DownloadOptions& wanted,
              std::chrono::seconds& wait_owed)
        : account(player), settings(sites), options(wanted), wait_owed_(wait_owed) {}

    const Account& account;
    const SiteSettings& settings;
    const DownloadOptions& options;

    // Waits and tries again after a 429, a server error or a dropped connection, and then throws.
    HttpAnswer get(const RequestMaker& make_request);

    // Throws the error for an answer that the caller has no use for.
    [[noreturn]] void refuse(const HttpAnswer& answer) const;

    void keep(std::string_view game);
    [[nodiscard]] bool has_enough() const {
        return options.newest > 0 && result_.games >= options.newest;
    }
    void note(words::Message text) { result_.notes.push_back(std::move(text)); }
    void move_cursor(std::string cursor) { result_.cursor = std::move(cursor); }
    [[nodiscard]] std::size_t games() const { return result_.games; }
    Download finish(words::Message problem);

private:
    [[nodiscard]] std::string_view site_name() const { return name_of(account.site()); }
    [[nodiscard]] std::string user_agent() const;
    void check_not_stopped() const;
    void wait_as_asked();

    std::chrono::seconds& wait_owed_;
    std::unique_ptr<FileStream> spool_ = std::make_unique<FileStream>(FileStream::Temporary{});
    std::uint64_t bytes_received_ = 0;
    Download result_{.cursor = options.cursor};
};

// Cuts a site's PGN into games as it arrives. Both sites start every game with its Event tag.
class GameCutter {
public:
    explicit GameCutter(std::function<void(std::string_view)> on_game)
        : on_game_(std::move(on_game)) {}

    void add(std::string_view bytes);
    void finish(); // Call it if the answer came whole: what is left is then its last game.
    void restart() { pending_.clear(); }

private:
    void emit(std::string_view game);

    std::function<void(std::string_view)> on_game_;
    std::string pending_;
};

// The moment in two of a game's tags, such as UTCDate and UTCTime, in seconds since 1970; or 0.
std::int64_t tagged_time(std::string_view game, std::string_view date_tag,
                         std::string_view time_tag);

void visit_lichess(SiteVisit& visit);
void visit_chesscom(SiteVisit& visit);

} // namespace tactix::sources
