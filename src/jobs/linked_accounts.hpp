#pragma once

#include "store/context.hpp"

// Accounts on chess sites whose new games are fetched daily.
namespace tactix::jobs {

inline constexpr int max_linked_accounts = 5;

struct LinkView {
    LinkedAccountId id{};
    std::string source; // "lichess:name"
    std::int64_t asked_at = 0;
};
BOOST_DESCRIBE_STRUCT(LinkView, (), (id, source, asked_at))

struct LinkedAccount {
    UserId user{};
    std::string source;
    CollectionId collection{};
    std::int64_t asked_at = 0;
};
BOOST_DESCRIBE_STRUCT(LinkedAccount, (), (user, source, collection, asked_at))

// Unless the user has as many as they may. They have one link to a source, which this one takes
// the place of if it `replaces`.
void link_account(Database& database, const LinkedAccount& account, bool replaces);
void unlink_account(const Context& context, UserId user, LinkedAccountId id);

std::vector<LinkView> linked_accounts_of(const Context& context, UserId user);
// Those whose games go to one collection of the user's, or to any.
std::vector<std::string> linked_sources(Database& database, UserId user,
                                        std::optional<CollectionId> collection = {});

// Of members' accounts that have not been asked for in a day, the one that has waited longest.
std::optional<LinkedAccount> stalest_linked_account(Database& database, std::int64_t now);

} // namespace tactix::jobs
