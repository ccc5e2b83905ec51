#include "sources/account.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace tactix::sources {
namespace {

std::string_view prefix_of(Site site) {
    return site == Site::lichess ? "lichess:" : "chesscom:";
}

} // namespace

Account::Account(Site site, std::string_view name) : site_(site), name_(base::lower_case(name)) {
    const bool plain =
        name_.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
    if (!plain || name_.empty() || name_.size() > max_account_name_length) {
        throw base::Problem("error.bad_account_name", {{"most", max_account_name_length}});
    }
}

std::string Account::label() const {
    return std::string(prefix_of(site_)) + name_;
}

std::optional<Account> parse_account(std::string_view input) {
    for (const Site site : {Site::lichess, Site::chesscom}) {
        if (input.starts_with(prefix_of(site))) {
            return Account(site, input.substr(prefix_of(site).size()));
        }
    }
    return std::nullopt;
}

} // namespace tactix::sources
