#include "sources/download.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <thread>
#include <utility>

#include "base/error.hpp"
#include "sources/site_visit.hpp"

namespace tactix::sources {

SiteSettings SiteSettings::from_environment() {
    SiteSettings settings;
    const auto read = [](const char* variable, std::string& setting) {
        if (const char* value = std::getenv(variable); value != nullptr && *value != '\0') {
            setting = value;
        }
    };
    read("TACTIX_LICHESS_URL", settings.lichess_url);
    read("TACTIX_CHESSCOM_URL", settings.chesscom_url);
    read("TACTIX_PUZZLES_URL", settings.puzzles_url);
    read("TACTIX_LICHESS_TOKEN", settings.lichess_token);
    read("TACTIX_CONTACT", settings.contact);
    return settings;
}

std::string cursor_key(const Account& account, std::size_t newest) {
    return newest == 0 ? account.label() : fmt::format("{} newest {}", account.label(), newest);
}

Downloader::Downloader(SiteSettings settings) : settings_(std::move(settings)) {
    for (std::string* url : {&settings_.lichess_url, &settings_.chesscom_url}) {
        url->erase(url->find_last_not_of('/') + 1);
    }
    if (!settings_.sleep) {
        settings_.sleep = [](std::chrono::seconds time) { std::this_thread::sleep_for(time); };
    }
}

Download Downloader::download(const Account& account, const DownloadOptions& options) {
    SiteVisit visit(account, settings_, options,
                    waits_owed_.at(static_cast<std::size_t>(account.site())));
    try {
        account.site() == Site::lichess ? visit_lichess(visit) : visit_chesscom(visit);
    } catch (const base::Error& error) {
        if (visit.games() == 0) {
            throw;
        }
        return visit.finish(words::Message("place.download_ended",
                                           {{"games", visit.games()}, {"cause", error.message()}}));
    }
    return visit.finish({});
}

} // namespace tactix::sources
