#pragma once

#include "store/visibility.hpp"
#include "train/access.hpp"
#include "train/accounts.hpp"

// Deleting a collection, a class or an account, and telling beforehand what that would lose.
namespace tactix::train {

struct DeckLoss {
    std::string name;
    int size = 0;
    int lost = 0;
};

struct CollectionLosses {
    std::int64_t puzzles = 0;
    int games = 0;
    std::vector<std::string> linked_accounts;
    int in_homework = 0;
    store::DeckLosses others_decks;
};

struct ClassLosses {
    store::Class record;
    int pupils = 0;
    int assignments = 0;
    int tries = 0;
    int accounts = 0;
    store::DeckLosses decks;
};

struct AccountLosses {
    int attempts = 0;
    int decks = 0;
    int collections = 0;
    std::int64_t puzzles = 0;
    int games = 0;
    std::vector<std::string> linked_accounts;
    int in_homework = 0;
    std::vector<ClassLosses> classes; // that have no other coach
};

// The user's own decks that would lose puzzles.
std::vector<DeckLoss> deck_losses(const Context& context, std::int64_t user,
                                  std::int64_t collection);
CollectionLosses collection_losses(const Context& context, std::int64_t user,
                                   std::int64_t collection);
ClassLosses class_losses(const Context& context, ClassKey key);
AccountLosses account_losses(const Context& context, const store::User& user);

void erase_collection(const Context& context, std::int64_t user, std::int64_t collection);
void erase_class(const Context& context, ClassKey key);
// Refuses to take a class from its pupils, unless `with_classes`.
void erase_account(const Context& context, Accounts& accounts, Visitor& visitor,
                   std::string_view password, bool with_classes);

// Call it after whatever lets go of puzzles. What a crash leaves is erased by the next call.
void erase_unheld_puzzles(const Context& context);

} // namespace tactix::train
