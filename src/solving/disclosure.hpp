#pragma once

#include "puzzle/puzzle.hpp"
#include "store/context.hpp"

#include <set>

namespace tactix::solving {

// The solutions that one answer gives a user outside an attempt. Whatever gives one must pass it
// through here, so that its puzzle is never rated for that user.
class Disclosure {
public:
    Disclosure(const Context& context, UserId user);

    // Whether the solution may be given, which it then is taken to be. It may not while the user
    // has the puzzle open with something at stake.
    bool may_show_solution(const puzzle::Puzzle& puzzle);
    // For a solution that is given in any case. A rated attempt that is open at it becomes unrated.
    void add(const puzzle::Puzzle& puzzle);

    [[nodiscard]] std::size_t puzzles_at_stake() const { return at_stake_.size(); }

    // Call it once the answer is ready.
    void save() const;
    // The same for an answer that must not be given unless this is stored.
    void save_in(Database& database) const;

private:
    const Context& context_;
    UserId user_;
    std::set<std::string> at_stake_;
    std::set<std::string> given_;
};

// Reads an answer by `read(database, disclosure)`, and then saves what that has given away.
template <typename Read>
auto disclosing(const Context& context, UserId user, const Read& read) {
    Disclosure disclosure(context, user);
    auto answer = context.pool.read([&](Database& database) { return read(database, disclosure); });
    disclosure.save();
    return answer;
}

// For a puzzle that the user has written or begun. A rated attempt that is open at its position
// stays rated, or an upload would be a way out of that.
void disclose_quietly(Database& database, UserId user, const puzzle::Puzzle& puzzle);

bool is_disclosed(Database& database, UserId user, std::string_view puzzle_id);

} // namespace tactix::solving
