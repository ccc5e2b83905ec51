#pragma once

#include "store/band.hpp"
#include "store/database.hpp"

#include <mutex>

namespace tactix::store {

using ThemeCounts = std::array<std::int64_t, puzzle::theme_count>;

// The puzzles that are not retired, in memory, for draws and counts. The connections of a Pool
// share one. It is read from the file at its first use, and then follows the table
// `puzzle_changes`.
//
// Another thread may change it between two calls. So it only proposes puzzles, and a Draw asks the
// database about each.
class PuzzleIndex {
public:
    struct Place {
        int band = 0;
        Slot slot = 0;
    };

    static PuzzleIndex& of(Database& database);

    // Reads what has changed, as this connection sees it. The two counts do so by themselves.
    void catch_up(Database& database);

    // These count what each sieve lets through.
    std::vector<std::int64_t> count(Database& database, const std::vector<Sieve>& sieves);
    ThemeCounts count_by_theme(Database& database, const Sieve& sieve);

    // Those that have puzzles, from the lowest.
    [[nodiscard]] std::vector<int> bands() const;
    [[nodiscard]] SlotSet matching(const Sieve& sieve, int band) const;
    [[nodiscard]] Band::Entry at(Place place) const;
    [[nodiscard]] std::optional<Place> place_of(PuzzleNumber number) const;

private:
    // A moment in the file's life. A later one compares greater.
    struct Moment {
        std::int64_t stamp = 0;
        std::int64_t highest_number = 0;

        auto operator<=>(const Moment&) const = default;
    };

    // These need the mutex.
    void follow(Database& database);
    void forget(std::int64_t number);
    void read_again(Database& database, std::int64_t first, std::int64_t last);

    mutable std::mutex mutex_;
    std::map<int, Band> bands_;
    std::vector<std::optional<Place>> places_; // by number
    Moment seen_;
    // Read inside a transaction that may still be rolled back.
    std::vector<std::int64_t> unsure_;
};

} // namespace tactix::store
