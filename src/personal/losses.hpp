#pragma once

#include "accounts/accounts.hpp"
#include "classes/members.hpp"

// Telling beforehand what deleting a collection, a class or an account would lose; and deleting an
// account.
namespace tactix::personal {

struct DeckLoss {
    words::Message name;
    int size = 0;
    int lost = 0;
};
BOOST_DESCRIBE_STRUCT(DeckLoss, (), (name, size, lost))

// The user's own decks that would lose puzzles.
std::vector<DeckLoss> deck_losses(const Context& context, UserId user, CollectionId collection);

// Of one collection, or of all that a user has.
struct ContentLosses {
    std::int64_t puzzles = 0;
    int games = 0;
    std::vector<std::string> linked_accounts;
    int in_homework = 0; // puzzles that homework keeps
};
BOOST_DESCRIBE_STRUCT(ContentLosses, (), (puzzles, games, linked_accounts, in_homework))

struct CollectionLosses : ContentLosses {
    int other_users = 0; // whose decks would lose puzzles
    int others_deck_puzzles = 0;
};
BOOST_DESCRIBE_STRUCT(CollectionLosses, (ContentLosses), (other_users, others_deck_puzzles))

CollectionLosses collection_losses(const Context& context, UserId user, CollectionId collection);

struct ClassLosses {
    ClassId id{};
    std::string name;
    int pupils = 0;
    int assignments = 0;
    int tries = 0;
    int accounts = 0;   // whose passwords nobody could reset any more
    int deck_users = 0; // whose decks would lose puzzles
    int deck_puzzles = 0;
};
BOOST_DESCRIBE_STRUCT(ClassLosses, (),
                      (id, name, pupils, assignments, tries, accounts, deck_users, deck_puzzles))

ClassLosses class_losses(const Context& context, classes::ClassKey key);

struct AccountLosses : ContentLosses {
    int attempts = 0;
    int decks = 0;
    int collections = 0;
    std::vector<ClassLosses> classes; // that have no other coach
};
BOOST_DESCRIBE_STRUCT(AccountLosses, (ContentLosses), (attempts, decks, collections, classes))

AccountLosses account_losses(const Context& context, const accounts::User& user);

struct Farewell {
    std::optional<std::string> password; // a member's
    bool delete_classes = false;         // Without it, no class is taken from its pupils.
};
BOOST_DESCRIBE_STRUCT(Farewell, (), (password, delete_classes))

void erase_account(const Context& context, accounts::Accounts& accounts, accounts::Visitor& visitor,
                   const Farewell& farewell);

} // namespace tactix::personal
