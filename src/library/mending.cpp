#include "library/mending.hpp"

#include "library/uploaded.hpp"
#include "solving/disclosure.hpp"
#include "store/collections.hpp"
#include "store/records.hpp"
#include "store/succession.hpp"

namespace tactix::library {

words::Message Mending::name() const {
    const bool titled = stored.notes && !stored.notes->title.empty();
    return titled ? words::verbatim(stored.notes->title)
                  : words::Message("label.id", {{"id", stored.puzzle.id}});
}

void Mending::work_out(bool turn_round, uci::Engine* engine) {
    try {
        outcome = turn_round ? exercises::turned_round(stored, engine)
                             : exercises::read_again(stored, engine);
    } catch (const uci::SearchCancelled&) {
        throw;
    } catch (const base::Error& error) {
        outcome = tl::unexpected(error.message());
    }
}

Mending mending_of(Database& database, store::StoredPuzzle stored,
                   std::optional<CollectionId> collection) {
    const store::Viewer viewer{store::owner_of(database, collection)};
    return {stored.number, collection,
            store::load_record(database, std::move(stored), viewer, 0, collection)};
}

std::vector<Mending> mendings_in(Database& database, std::optional<CollectionId> collection) {
    const bool is_members = store::owner_of(database, collection).has_value();
    std::vector<Mending> mendings;
    store::Statement rows = database.query(
        fmt::format("SELECT {} FROM puzzles AS p WHERE NOT retired AND recipe IS NULL"
                    " AND goal IN ('win', 'hold') AND {} ORDER BY number",
                    store::puzzle_columns,
                    collection ? "number IN (SELECT puzzle FROM links WHERE collection = ?1)"
                               : "in_library AND ?1 IS NULL"),
        collection);
    while (rows.next()) {
        store::StoredPuzzle stored = store::read_puzzle(database, rows);
        // A puzzle that no author has written is mended in place, and so for everybody.
        if (exercises::may_be_misread(stored.puzzle) &&
            (!is_members || puzzle::is_authored(stored.puzzle))) {
            mendings.push_back(mending_of(database, std::move(stored), collection));
        }
    }
    return mendings;
}

bool store_mending(Database& database, Mending& mending) {
    if (!mending.changes() || !store::is_placed(database, mending.number, mending.collection))
        return false;
    puzzle::Record& record = (*mending.outcome)->record;
    const puzzle::Puzzle& earlier = mending.stored.puzzle;
    if (!puzzle::is_authored(earlier) && record.puzzle.solver() == earlier.solver()) {
        record.puzzle.id = earlier.id;
        store::repair_puzzle(database, mending.number, record.puzzle);
        return true;
    }
    if (const auto owner = store::owner_of(database, mending.collection)) {
        make_members_own(database, *owner, record);
        solving::disclose_quietly(database, *owner, record.puzzle);
    }
    store::supersede(database, mending.number, record, mending.collection);
    return true;
}

} // namespace tactix::library
