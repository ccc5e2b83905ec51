#pragma once

#include "puzzle/record.hpp"
#include "store/users.hpp"
#include "train/context.hpp"
#include "train/rate_limit.hpp"

#include <atomic>

namespace tactix::train {

inline constexpr std::size_t max_uploaded_puzzles = 2000;
inline constexpr std::size_t max_library_upload = 50'000;
inline constexpr std::int64_t max_owned_puzzles = 50'000;
inline constexpr int max_improved_exercises = 100;

// The library, or a collection of the user's, or else their private one of that name.
struct ImportTarget {
    bool library = false;
    std::optional<std::int64_t> collection;
    std::string name;
};

struct Uploaded {
    std::optional<std::int64_t> collection;
    // Of the records, which by then have the ids under which they are stored.
    std::int64_t added = 0;
    std::int64_t replaced = 0;
};

// Members' own puzzles.
class Imports {
public:
    explicit Imports(const Context& context) : context_(context) {}

    // Refuses an upload before it is read.
    void admit(const store::User& user, const ImportTarget& target);

    // For one upload: as train::improve_on, with the server's engine.
    std::function<void(puzzle::Puzzle&, std::span<const chess::Move>)> improver();

    Uploaded add(const store::User& user, const ImportTarget& target,
                 std::vector<puzzle::Record>& records);

    // As train::check_solution, for a puzzle in the user's collection, or an administrator's in the
    // library.
    std::optional<std::string> check(const store::User& user, std::string_view puzzle_id,
                                     std::optional<std::int64_t> collection);

    void remove(std::int64_t user, std::int64_t collection, std::string_view puzzle_id);

private:
    class Loan;

    Uploaded add_to_library(std::vector<puzzle::Record>& records);
    Uploaded add_to_collection(const store::User& user, const ImportTarget& target,
                               std::vector<puzzle::Record>& records);

    const Context& context_;
    RateLimit uploads_{200, hour_ms, "uploads of puzzles"};
    RateLimit checks_{2000, hour_ms, "checks of puzzles"};
    std::atomic<bool> engine_lent_ = false;
};

} // namespace tactix::train
