#pragma once

#include "base/background.hpp"
#include "library/lichess_file.hpp"
#include "store/context.hpp"

#include <atomic>

namespace tactix::library {

BOOST_DEFINE_ENUM_CLASS(LichessImportState, idle, running, stopped, done, failed)

struct LichessImportRequest {
    std::optional<std::int64_t> count;
};
BOOST_DESCRIBE_STRUCT(LichessImportRequest, (), (count))

struct LichessImportView : LichessImportRequest, LichessProgress {
    LichessImportState state{};
    std::optional<LichessFault> fault;
};
BOOST_DESCRIBE_STRUCT(LichessImportView, (LichessImportRequest, LichessProgress), (state, fault))

// The import of Lichess's file that an administrator has asked for. The request is stored, so a
// server that is restarted goes on with it.
class LichessImport {
public:
    explicit LichessImport(const Context& context,
                           sources::SiteSettings sites = sources::SiteSettings::from_environment());

    [[nodiscard]] LichessImportView view() const;
    // Each takes the place of the request before, and keeps what that has imported.
    LichessImportView start(const LichessImportRequest& request);
    LichessImportView stop();

private:
    void import(const std::stop_token& stop);

    const Context& context_;
    const sources::SiteSettings sites_;
    // Changes only inside a write, so that the end of an import never overwrites a newer request.
    std::atomic<std::int64_t> requests_ = 0;
    base::Background importer_;
};

} // namespace tactix::library
