#pragma once

#include "puzzle/puzzle.hpp"
#include "train/context.hpp"

#include <set>

// Giving a user solutions outside an attempt. A route that does must call `disclose`.
namespace tactix::train {

// The puzzles that a user has open with something at stake, whose solutions are to be withheld.
class Stakes {
public:
    Stakes(store::Database& database, std::int64_t user, std::int64_t now);

    [[nodiscard]] bool include(const puzzle::Puzzle& puzzle) const;
    [[nodiscard]] std::size_t size() const { return ids_.size(); }

private:
    std::set<std::string> ids_;
};

// The ids of the puzzles that some solutions give away.
class Disclosure {
public:
    // An author's puzzle also gives away the mined one of its position.
    void add(const puzzle::Puzzle& puzzle);

    [[nodiscard]] const std::set<std::string>& ids() const { return ids_; }

private:
    std::set<std::string> ids_;
};

// These puzzles will never be rated for the user, not even in an attempt that is open.
void disclose(const Context& context, std::int64_t user, const Disclosure& disclosure);

} // namespace tactix::train
