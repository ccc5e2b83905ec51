#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/byte_stream.hpp"
#include "words/message.hpp"

namespace tactix::sources {

struct SiteSettings {
    std::string lichess_url = "https://lichess.org";
    std::string chesscom_url = "https://api.chess.com";
    std::string puzzles_url = "https://database.lichess.org/lichess_db_puzzle.csv.zst";
    std::string lichess_token{};
    std::string contact{}; // For the User-Agent. If empty, Chess.com gets the player's page.
    std::uint64_t max_download_bytes = std::uint64_t{1} << 30U;
    std::function<void(std::chrono::seconds)> sleep{}; // If empty, real sleep.

    // $TACTIX_LICHESS_URL, $TACTIX_CHESSCOM_URL, $TACTIX_PUZZLES_URL, $TACTIX_LICHESS_TOKEN and
    // $TACTIX_CONTACT.
    static SiteSettings from_environment();
};

struct DownloadOptions {
    std::string cursor{};   // From the last download whose games were all stored; empty at first.
    std::size_t newest = 0; // Take only this many of the newest games; 0 takes all.
    std::function<bool()> stopped{};
    std::function<void(std::size_t games)> on_progress{};
    std::function<void(const words::Message&)> on_wait{}; // Told why the download pauses.
    // If set, it gets the advice that names a setting, and errors are worded for one who has none.
    std::function<void(const std::string&)> tell_administrator{};
};

struct Download {
    std::unique_ptr<base::ByteStream> bytes; // PGN, whole games only.
    std::size_t games = 0;
    std::string cursor;                // Save it only once every one of the games is stored.
    words::Message problem;            // Why it ended early, if it did. The cursor allows for that.
    std::vector<words::Message> notes; // What the site left out.
};

} // namespace tactix::sources
