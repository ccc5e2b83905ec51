#include "train/imports.hpp"

#include "puzzle/difficulty.hpp"
#include "store/notes.hpp"
#include "store/records.hpp"
#include "train/authors.hpp"
#include "train/collections.hpp"
#include "train/refusal.hpp"

namespace tactix::train {
namespace {

// A member must not decide what others get for a position, or what is known of a game. So their
// puzzle is an author's, unless they see that very puzzle here already.
void make_members_own(store::Database& database, std::int64_t user, puzzle::Record& record) {
    const auto known = store::find_puzzle(database, record.puzzle.id, {.user = user});
    if (!known || known->retired ||
        puzzle::outline(known->puzzle.solution) != puzzle::outline(record.puzzle.solution)) {
        record.puzzle.id = puzzle::authored_id(record.puzzle);
    }
    // Nor what solving it is worth.
    record.puzzle.rating = puzzle::estimate_rating(record.puzzle);
    record.puzzle.rd = puzzle::Puzzle().rd;
    record = {.puzzle = std::move(record.puzzle), .notes = std::move(record.notes)};
}

std::int64_t puzzles_owned(store::Database& database, std::int64_t user) {
    std::int64_t count = 0;
    for (const store::Collection& collection : store::list_collections(database, {.user = user})) {
        if (collection.owner == user) count += collection.puzzles;
    }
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
    return context_.pool.write([&](store::Database& database) -> Uploaded {
        if (target.library) {
            const store::ImportTally tally = store::import_and_tally(database, records, {});
            for (std::size_t at = 0; at < records.size(); ++at)
                records[at].puzzle.id = tally.ids[at];
            return {.added = static_cast<std::int64_t>(tally.added),
                    .replaced = static_cast<std::int64_t>(tally.replaced)};
        }
        const std::int64_t collection =
            target.collection ? own_collection(database, *target.collection, user.id).id
                              : private_collection(database, user.id, target.name).id;
        const std::int64_t owned = puzzles_owned(database, user.id);
        if (owned + std::ssize(records) > max_owned_puzzles) {
            throw Refusal(Fault::conflict, "your collections may hold {} puzzles: delete one first",
                          max_owned_puzzles);
        }
        for (puzzle::Record& record : records) make_members_own(database, user.id, record);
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
        return visible_puzzle(database, puzzle_id, user.id).puzzle;
    });
    Loan loan(*this);
    checks_.take(std::to_string(user.id), context_.clock());
    return loan.use([&](uci::Engine& engine) { return check_solution(puzzle, engine); });
}

void Imports::remove(std::int64_t user, std::int64_t collection, std::string_view puzzle_id) {
    context_.pool.write([&](store::Database& database) {
        store::withdraw_puzzle(database, number_in(database, user, collection, puzzle_id),
                               collection);
    });
}

} // namespace tactix::train
