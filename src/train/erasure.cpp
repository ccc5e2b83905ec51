#include "train/erasure.hpp"

#include "store/linked_accounts.hpp"
#include "train/decks.hpp"
#include "train/homework.hpp"

namespace tactix::train {
namespace {

std::vector<std::string> accounts_linked_to(store::Database& database, std::int64_t user,
                                            std::optional<std::int64_t> collection) {
    std::vector<std::string> sources;
    for (store::LinkedAccount& account : store::linked_accounts_of(database, user)) {
        if (!collection || account.collection == collection)
            sources.push_back(std::move(account.source));
    }
    return sources;
}

ClassLosses losses_of_class(store::Database& database, std::int64_t class_id) {
    const std::vector<store::Member> pupils = store::pupils_of(database, class_id);
    return {.record = store::class_by_id(database, class_id),
            .pupils = static_cast<int>(pupils.size()),
            .assignments = static_cast<int>(store::assignments_of(database, class_id).size()),
            .tries = store::count_tries(database, class_id),
            .accounts = static_cast<int>(std::ranges::count_if(pupils, &store::Member::made_here)),
            .decks = store::members_deck_losses(database, class_id)};
}

bool is_sole_coach(store::Database& database, const store::Member& member) {
    return member.coaches() && std::ranges::count_if(store::members_of(database, member.class_id),
                                                     &store::Member::coaches) == 1;
}

void delete_class(store::Database& database, std::int64_t class_id, std::int64_t now) {
    for (const store::Assignment& assignment : store::assignments_of(database, class_id))
        close_open_homework(database, assignment.id, std::nullopt, now);
    store::delete_class(database, class_id);
}

} // namespace

std::vector<DeckLoss> deck_losses(const Context& context, std::int64_t user,
                                  std::int64_t collection) {
    const std::vector<DeckSummary> decks = list_decks(context, user);
    return context.pool.read([&](store::Database& database) {
        own_collection(database, collection, user);
        std::vector<DeckLoss> losses;
        for (const auto& summary : decks) {
            const int lost =
                summary.deck.kind == store::DeckKind::mistakes
                    ? store::count_mistakes_only_in(database, user, collection)
                    : store::count_seen_only_through(database, collection, summary.deck);
            if (lost > 0) losses.push_back({summary.deck.name, summary.size, lost});
        }
        return losses;
    });
}

CollectionLosses collection_losses(const Context& context, std::int64_t user,
                                   std::int64_t collection) {
    return context.pool.read([&](store::Database& database) -> CollectionLosses {
        const std::int64_t puzzles = own_collection(database, collection, user).puzzles;
        return {.puzzles = puzzles,
                .games = store::count_games_only_in(database, user, collection),
                .linked_accounts = accounts_linked_to(database, user, collection),
                .in_homework = store::count_set_as_homework(database, user, collection, {}),
                .others_decks = store::others_deck_losses(database, collection)};
    });
}

ClassLosses class_losses(const Context& context, ClassKey key) {
    return context.pool.read([&](store::Database& database) {
        return losses_of_class(database, as_coach(database, key).class_id);
    });
}

AccountLosses account_losses(const Context& context, const store::User& user) {
    return context.pool.read([&](store::Database& database) {
        AccountLosses losses{.attempts = user.attempts,
                             .decks = static_cast<int>(store::decks_of(database, user.id).size()),
                             .games = store::count_games_only_in(database, user.id, {}),
                             .linked_accounts = accounts_linked_to(database, user.id, {})};
        for (const store::Collection& own : store::collections_owned_by(database, user.id)) {
            ++losses.collections;
            losses.puzzles += own.puzzles;
        }
        for (const store::Member& member : store::memberships_of(database, user.id)) {
            if (is_sole_coach(database, member)) {
                losses.classes.push_back(losses_of_class(database, member.class_id));
            } else {
                losses.in_homework +=
                    store::count_set_as_homework(database, user.id, {}, member.class_id);
            }
        }
        return losses;
    });
}

void erase_collection(const Context& context, std::int64_t user, std::int64_t collection) {
    context.pool.write([&](store::Database& database) {
        store::delete_collection(database, own_collection(database, collection, user).id);
    });
    erase_unheld_puzzles(context);
}

void erase_class(const Context& context, ClassKey key) {
    context.pool.write([&](store::Database& database) {
        delete_class(database, as_head_coach(database, key).class_id, context.clock());
    });
    erase_unheld_puzzles(context);
}

void erase_account(const Context& context, Accounts& accounts, Visitor& visitor,
                   std::string_view password, bool with_classes) {
    accounts.erase(visitor, password, [&](store::Database& database) {
        for (const store::Member& member : store::memberships_of(database, visitor.user.id)) {
            if (!is_sole_coach(database, member)) continue;
            if (!with_classes && !store::pupils_of(database, member.class_id).empty()) {
                throw Refusal(Fault::conflict,
                              "you are the only coach of “{}”: make a member its coach first, or "
                              "delete the class",
                              store::class_by_id(database, member.class_id).name);
            }
            delete_class(database, member.class_id, context.clock());
        }
    });
    erase_unheld_puzzles(context);
}

void erase_unheld_puzzles(const Context& context) {
    constexpr int batch = 200; // a move may be waiting for the lock
    while (context.pool.read(store::has_unheld_puzzles)) {
        context.pool.write(
            [](store::Database& database) { store::erase_unheld_puzzles(database, batch); });
    }
}

} // namespace tactix::train
