#include "train/worksheets.hpp"

#include "base/typed_text.hpp"
#include "store/records.hpp"
#include "train/access.hpp"
#include "train/decks.hpp"
#include "train/disclosure.hpp"
#include "train/refusal.hpp"

namespace tactix::train {
namespace {

void disclose_all(const Context& context, std::int64_t user,
                  std::span<const puzzle::Record> records) {
    Disclosure disclosure;
    for (const puzzle::Record& record : records) disclosure.add(record.puzzle);
    disclose(context, user, disclosure);
}

} // namespace

std::vector<puzzle::Record> Worksheets::choose(const Visitor& visitor, const store::Filter& filter,
                                               int count) {
    take_turns(visitor, 1);
    std::vector<puzzle::Record> chosen;
    context_.pool.read([&](store::Database& database) {
        const Stakes withheld(database, visitor.user.id, context_.clock());
        const store::Selection selection{.filter =
                                             visible_filter(database, filter, visitor.user.id),
                                         .limit = count + static_cast<int>(withheld.size()),
                                         .seed = context_.random(),
                                         .prefers_interesting = true,
                                         .most_sources = 1};
        for_each_record(database, selection, [&](puzzle::Record record) {
            if (std::ssize(chosen) < count && !withheld.include(record.puzzle)) {
                chosen.push_back(std::move(record));
            }
        });
    });
    if (chosen.empty()) throw Refusal(Fault::not_found, "no puzzle matches: widen the choice");
    disclose_all(context_, visitor.user.id, chosen);
    return chosen;
}

std::vector<puzzle::Record> Worksheets::gather(const Visitor& visitor,
                                               std::span<const std::int64_t> numbers,
                                               std::optional<std::int64_t> collection,
                                               bool answers) {
    if (numbers.size() > max_downloaded_puzzles) {
        throw Refusal(Fault::bad_input, "a download holds {} puzzles at most, and these are {}",
                      max_downloaded_puzzles, numbers.size());
    }
    take_turns(visitor, numbers.size());
    std::vector<puzzle::Record> records;
    context_.pool.read([&](store::Database& database) {
        const Stakes withheld(database, visitor.user.id, context_.clock());
        for (const std::int64_t number : numbers) {
            store::StoredPuzzle stored = puzzle_by_number(database, number);
            if (stored.retired || (answers && withheld.include(stored.puzzle))) continue;
            records.push_back(store::load_record(database, std::move(stored),
                                                 {.user = visitor.user.id}, 1, collection));
        }
    });
    if (records.empty()) throw Refusal(Fault::not_found, "there is no puzzle here to download");
    if (answers) disclose_all(context_, visitor.user.id, records);
    return records;
}

std::vector<std::int64_t> Worksheets::named(std::int64_t user,
                                            std::span<const std::string> ids) const {
    return context_.pool.read([&](store::Database& database) {
        std::vector<std::int64_t> numbers;
        for (const std::string& id : ids) {
            const std::int64_t number = visible_puzzle(database, base::id_in_link(id), user).number;
            if (std::ranges::count(numbers, number) == 0) numbers.push_back(number);
        }
        return numbers;
    });
}

std::vector<std::int64_t> Worksheets::in_deck(std::int64_t user, std::string_view key) const {
    return named(user, context_.pool.read([&](store::Database& database) {
        return store::deck_puzzle_ids(database, deck_by_key(database, user, key));
    }));
}

std::vector<std::int64_t> Worksheets::in_collection(std::int64_t user,
                                                    std::int64_t collection) const {
    return context_.pool.read([&](store::Database& database) {
        visible_filter(database, {.collection = collection}, user);
        return store::puzzles_of_collection(database, collection);
    });
}

// A long list counts as several downloads.
void Worksheets::take_turns(const Visitor& visitor, std::size_t puzzles) {
    constexpr std::size_t puzzles_a_turn = 120;
    const std::int64_t now = context_.clock();
    for (std::size_t taken = 0; taken < puzzles; taken += puzzles_a_turn) {
        by_user_.take(std::to_string(visitor.user.id), now);
        by_address_.take(visitor.address, now);
    }
}

} // namespace tactix::train
