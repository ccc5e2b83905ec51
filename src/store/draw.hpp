#pragma once

#include "store/puzzle_index.hpp"

#include <functional>
#include <random>
#include <set>

namespace tactix::store {

struct DrawRules {
    std::uint64_t seed = 0;
    // The dullest puzzle then has a ninth of an ordinary one's odds, the best nearly three times.
    bool prefers_interesting = false;
    std::optional<chess::Color> solver;
    // A further condition on `puzzles AS p`, and what fills its own parameters.
    std::string condition = "1";
    std::function<void(Statement&)> bind = [](Statement&) {};
    // Lists puzzles that fail the condition. It is called once many have, to spare asking about
    // each.
    std::function<std::vector<PuzzleNumber>()> known_failures;
};

// One draw of the puzzles that match a filter, in which none comes twice. The index proposes them,
// and the database has the last word on each, so the cost goes with the puzzles drawn and not with
// the library. It gives fewer than `count` only if there are no more.
class Draw {
public:
    Draw(Database& database, const Filter& filter, DrawRules rules);

    // These three give the easiest first.
    std::vector<PuzzleNumber> any(int count);
    // From the nearest bands of rating that have any.
    std::vector<PuzzleNumber> near(double rating, int count);
    // As many from each band as it has, or as the others give.
    std::vector<PuzzleNumber> evenly(int count);

    // The first of the filter's collection, in the order in which they were put there.
    std::vector<PuzzleNumber> in_order(int count);

private:
    struct Drawn {
        double rating = 0;
        PuzzleNumber number{};

        auto operator<=>(const Drawn&) const = default;
    };

    // The puzzles of a band that have not been tried.
    struct Urn {
        SlotSet slots;
        std::size_t size = 0;
    };

    Urn& urn(int band);
    std::size_t count_left();
    bool take_out(PuzzleNumber number);
    // Tries the puzzle at that place in the band's urn.
    void try_nth(int band, std::size_t place);
    void check(PuzzleNumber number);
    // Until so many have been drawn in all.
    void draw_from(int band, std::size_t total);
    std::vector<PuzzleNumber> numbers() const;

    Database& database_;
    PuzzleIndex& index_;
    const DrawRules rules_;
    Sieve sieve_;
    const std::string check_sql_;
    std::mt19937_64 random_;
    std::vector<int> bands_;
    std::map<int, Urn> urns_; // each filled when it is first needed
    std::vector<Drawn> drawn_;
    std::set<PuzzleNumber> checked_;
    int failures_ = 0;
};

} // namespace tactix::store
