#include "solving/disclosure.hpp"

#include "solving/log.hpp"
#include "solving/record.hpp"

namespace tactix::solving {

Disclosure::Disclosure(const Context& context, UserId user) : context_(context), user_(user) {
    context.pool.read([&](Database& database) {
        for (const Attempt& attempt : open_attempts_of(database, user)) {
            if (is_at_stake(attempt, context.clock()))
                at_stake_.insert(puzzle_of(database, attempt).puzzle.id);
        }
    });
}

// An author's puzzle also gives away the mined one of its position, which has another id.
bool Disclosure::may_show_solution(const puzzle::Puzzle& puzzle) {
    const std::string position = puzzle::id_of(puzzle.start());
    if (at_stake_.contains(puzzle.id) || at_stake_.contains(position)) return false;
    given_.insert({puzzle.id, position});
    return true;
}

void Disclosure::add(const puzzle::Puzzle& puzzle) {
    given_.insert({puzzle.id, puzzle::id_of(puzzle.start())});
}

void Disclosure::save() const {
    const bool has_news = context_.pool.read([&](Database& database) {
        return !std::ranges::all_of(given_,
                                    std::bind_front(is_disclosed, std::ref(database), user_));
    });
    // The user only wants to read, which must go on even when the disk is full.
    try {
        const auto store = [this](Database& database) { save_in(database); };
        if (has_news) context_.pool.write(store, std::chrono::seconds(2));
    } catch (const base::Error& failure) {
        context_.warn(failure.what());
    }
}

void Disclosure::save_in(Database& database) const {
    for (const std::string& id : given_)
        database.execute("INSERT OR IGNORE INTO disclosures VALUES (?, ?)", user_, id);
    for (const Attempt& attempt : open_attempts_of(database, user_)) {
        if (attempt.rated && given_.contains(puzzle_of(database, attempt).puzzle.id))
            record(database, attempt, {event::Unrate{Unrated::disclosed}, context_.clock()});
    }
}

void disclose_quietly(Database& database, UserId user, const puzzle::Puzzle& puzzle) {
    database.execute("INSERT OR IGNORE INTO disclosures VALUES (?1, ?2), (?1, ?3)", user, puzzle.id,
                     puzzle::id_of(puzzle.start()));
}

bool is_disclosed(Database& database, UserId user, std::string_view puzzle_id) {
    return database.any("disclosures WHERE user = ? AND puzzle_id = ?", user, puzzle_id);
}

} // namespace tactix::solving
