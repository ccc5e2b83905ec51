#include "train/worksheets.hpp"

#include "store/attempts.hpp"
#include "store/records.hpp"
#include "train/catalog.hpp"
#include "train/refusal.hpp"

namespace tactix::train {
namespace {

std::vector<std::string> puzzles_being_rated(store::Database& database, std::int64_t user) {
    std::vector<std::string> ids;
    for (const store::Attempt& attempt : store::open_attempts_of(database, user)) {
        if (attempt.rated) ids.push_back(puzzle_by_number(database, attempt.puzzle).puzzle.id);
    }
    return ids;
}

} // namespace

std::vector<puzzle::Record> Worksheets::choose(const Visitor& visitor, const store::Filter& filter,
                                               int count) {
    sheets_.take(visitor.address, context_.clock());
    std::vector<puzzle::Record> chosen;
    context_.pool.read([&](store::Database& database) {
        // The answer key must not give away the puzzle on the visitor's own board.
        const std::vector<std::string> withheld = puzzles_being_rated(database, visitor.user.id);
        const store::Selection selection{.filter =
                                             visible_filter(database, filter, visitor.user.id),
                                         .limit = count + static_cast<int>(withheld.size()),
                                         .seed = context_.random(),
                                         .most_sources = 1};
        for_each_record(database, selection, [&](puzzle::Record record) {
            if (std::ssize(chosen) < count && std::ranges::count(withheld, record.puzzle.id) == 0) {
                chosen.push_back(std::move(record));
            }
        });
    });
    if (chosen.empty()) throw Refusal(Fault::not_found, "no puzzle matches: widen the choice");
    return chosen;
}

} // namespace tactix::train
