#include "train/imports.hpp"

#include "puzzle/difficulty.hpp"
#include "store/disclosures.hpp"
#include "store/notes.hpp"
#include "store/records.hpp"
#include "store/selection.hpp"
#include "train/authors.hpp"
#include "train/collections.hpp"
#include "train/disclosure.hpp"
#include "train/erasure.hpp"
#include "train/refusal.hpp"

namespace tactix::train {
namespace {

// A member must not decide what solving a puzzle is worth, or what is known of a game.
void keep_members_part(puzzle::Record& record) {
    record.puzzle.rating = puzzle::estimate_rating(record.puzzle);
    record.puzzle.rd = puzzle::Puzzle().rd;
    record.puzzle.interest.reset();
    record = {.puzzle = std::move(record.puzzle), .notes = std::move(record.notes)};
}

// Nor what others get for a position. So their puzzle is a copy of their own, unless it is the very
// one that they have already, or that Tactix mined or the operator imported.
std::string id_for_member(store::Database& database, std::int64_t user,
                          const puzzle::Puzzle& puzzle) {
    const std::string authors_id = puzzle::authored_id(puzzle);
    const std::string own_id = puzzle::members_id(puzzle, user);
    for (const std::string& id : {own_id, puzzle.id, authors_id}) {
        const auto known = store::find_puzzle(database, id, {.user = user});
        if (known && !known->retired && puzzle::authored_id(known->puzzle) == authors_id &&
            (known->recipe ||
             store::matches(database, known->number, {.viewer = {user}, .ordinary = true}))) {
            return id;
        }
    }
    return own_id;
}

std::int64_t puzzles_owned(store::Database& database, std::int64_t user) {
    std::int64_t count = 0;
    for (const store::Collection& collection : store::collections_owned_by(database, user))
        count += collection.puzzles;
    return count;
}

std::int64_t number_in(store::Database& database, std::int64_t user, std::int64_t collection,
                       std::string_view puzzle_id) {
    own_collection(database, collection, user);
    const std::int64_t number = visible_puzzle(database, puzzle_id, user).number;
    if (std::ranges::count(store::puzzles_of_collection(database, collection), number) == 0)
        throw Refusal(Fault::not_found, "the collection has no such puzzle");
    return number;
}

} // namespace

// An engine for one request at a time, as the thread that waits for it is one that logins need too.
class Imports::Loan {
public:
    explicit Loan(Imports& imports) : lent_(imports.engine_lent_) {
        if (!imports.context_.engine) throw Refusal(Fault::conflict, "this server has no engine");
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
        engine_ = imports.context_.engines->lend(
            Urgency::review, [deadline] { return std::chrono::steady_clock::now() > deadline; });
        if (lent_.exchange(true))
            throw Refusal(Fault::busy, "the engine is busy with other puzzles; try again shortly");
    }
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;
    ~Loan() { lent_ = false; }

    template <typename Work>
    auto use(Work work) {
        try {
            return work(*engine_);
        } catch (const uci::SearchCancelled&) {
            throw Refusal(Fault::conflict, "the engine ran out of time for it");
        } catch (const uci::EngineFault&) {
            throw Refusal(Fault::conflict, "the engine failed on it");
        }
    }

private:
    std::atomic<bool>& lent_;
    std::unique_ptr<uci::Engine> engine_;
};

void Imports::admit(const store::User& user, const ImportTarget& target) {
    if (target.library && !user.admin)
        throw Refusal(Fault::forbidden, "only an administrator can add to the library");
    uploads_.take(std::to_string(user.id), context_.clock());
}

std::function<void(puzzle::Puzzle&, std::span<const chess::Move>)> Imports::improver() {
    if (!context_.engine) return {};
    return [this, loan = std::shared_ptr<Loan>(),
            count = 0](puzzle::Puzzle& exercise, std::span<const chess::Move> avoided) mutable {
        if (++count > max_improved_exercises) {
            throw base::Error("an upload may have {} positions with only a move to avoid",
                              max_improved_exercises);
        }
        if (!loan) loan = std::make_shared<Loan>(*this);
        loan->use([&](uci::Engine& engine) { improve_on(exercise, avoided, engine); });
    };
}

Uploaded Imports::add(const store::User& user, const ImportTarget& target,
                      std::vector<puzzle::Record>& records) {
    const Uploaded uploaded =
        target.library ? add_to_library(records) : add_to_collection(user, target, records);
    erase_unheld_puzzles(context_);
    return uploaded;
}

// In short transactions, as a solver's move waits for each.
Uploaded Imports::add_to_library(std::vector<puzzle::Record>& records) {
    constexpr std::size_t batch = 2000;
    Uploaded uploaded;
    for (std::span rest(records); !rest.empty();) {
        const auto some = rest.first(std::min(batch, rest.size()));
        rest = rest.subspan(some.size());
        const store::ImportTally tally = context_.pool.write(
            [&](store::Database& database) { return store::import_and_tally(database, some, {}); });
        for (std::size_t at = 0; at < some.size(); ++at) some[at].puzzle.id = tally.ids[at];
        uploaded.added += static_cast<std::int64_t>(tally.added);
        uploaded.replaced += static_cast<std::int64_t>(tally.replaced);
    }
    return uploaded;
}

Uploaded Imports::add_to_collection(const store::User& user, const ImportTarget& target,
                                    std::vector<puzzle::Record>& records) {
    // All that takes time is done before the write lock is taken.
    Disclosure known_to_them;
    context_.pool.read([&](store::Database& database) {
        for (puzzle::Record& record : records) {
            keep_members_part(record);
            record.puzzle.id = id_for_member(database, user.id, record.puzzle);
            known_to_them.add(record.puzzle);
        }
    });
    return context_.pool.write([&](store::Database& database) -> Uploaded {
        const std::int64_t collection =
            target.collection ? own_collection(database, *target.collection, user.id).id
                              : private_collection(database, user.id, target.name).id;
        const std::int64_t owned = puzzles_owned(database, user.id);
        if (owned + std::ssize(records) > max_owned_puzzles) {
            throw Refusal(Fault::conflict, "your collections may hold {} puzzles: delete one first",
                          max_owned_puzzles);
        }
        // An attempt that is open stays rated, or an upload would be a way out of it.
        for (const std::string& id : known_to_them.ids())
            store::add_disclosure(database, user.id, id);
        const auto replaced = static_cast<std::int64_t>(
            store::import_and_tally(database, records, collection).replaced);
        // Whether somebody else has stored a puzzle is not the user's to know.
        return {.collection = collection,
                .added = puzzles_owned(database, user.id) - owned + replaced,
                .replaced = replaced};
    });
}

std::optional<std::string> Imports::check(const store::User& user, std::string_view puzzle_id,
                                          std::optional<std::int64_t> collection) {
    if (!collection && !user.admin)
        throw Refusal(Fault::forbidden, "only an administrator can check the library's puzzles");
    const puzzle::Puzzle puzzle = context_.pool.read([&](store::Database& database) {
        if (collection) number_in(database, user.id, *collection, puzzle_id);
        puzzle::Puzzle found = visible_puzzle(database, puzzle_id, user.id).puzzle;
        if (Stakes(database, user.id, context_.clock()).include(found))
            throw Refusal(Fault::conflict, "you have this position open: finish that first");
        return found;
    });
    Disclosure disclosure;
    disclosure.add(puzzle);
    disclose(context_, user.id, disclosure);
    Loan loan(*this);
    checks_.take(std::to_string(user.id), context_.clock());
    return loan.use([&](uci::Engine& engine) { return check_solution(puzzle, engine); });
}

void Imports::remove(std::int64_t user, std::int64_t collection, std::string_view puzzle_id) {
    context_.pool.write([&](store::Database& database) {
        store::withdraw_puzzle(database, number_in(database, user, collection, puzzle_id),
                               collection);
    });
    erase_unheld_puzzles(context_);
}

} // namespace tactix::train
