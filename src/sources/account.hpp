#pragma once

#include "base/fields.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tactix::sources {

BOOST_DEFINE_ENUM_CLASS(Site, lichess, chesscom)

constexpr std::string_view name_of(Site site) {
    return site == Site::lichess ? "Lichess" : "Chess.com";
}

constexpr std::size_t max_account_name_length = 50;

// A player's name on a site. It is safe to put in a URL's path.
class Account {
public:
    // Throws base::Error unless `name` is a plain user name: an address, for one, is refused.
    Account(Site site, std::string_view name);

    [[nodiscard]] Site site() const { return site_; }
    [[nodiscard]] const std::string& name() const { return name_; } // In lower case.
    [[nodiscard]] std::string label() const;                        // "lichess:name"

private:
    Site site_;
    std::string name_;
};

// The account that "lichess:NAME" or "chesscom:NAME" stands for; nothing for any other input.
std::optional<Account> parse_account(std::string_view input);

} // namespace tactix::sources
