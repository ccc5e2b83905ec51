#pragma once

#include "sources/account.hpp"
#include "sources/download_options.hpp"

namespace tactix::sources {

// The key under which a cursor is saved. It includes `newest`, because a cursor that passed over
// older games must not hide them from a run that wants more.
std::string cursor_key(const Account& account, std::size_t newest);

// Fetches games to a temporary file, as mining is too slow to keep a connection open for. Use one
// for the whole process, from one thread for each site: both sites want one request at a time, and
// a wait that one download was told to make binds the next.
class Downloader {
public:
    explicit Downloader(SiteSettings settings);

    // Throws base::Error if it fails before the first game.
    Download download(const Account& account, const DownloadOptions& options);

private:
    SiteSettings settings_;
    std::array<std::chrono::seconds, 2> waits_owed_{}; // By site.
};

} // namespace tactix::sources
