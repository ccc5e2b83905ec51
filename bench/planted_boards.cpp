// Uses: compose
//
// Tests the recorded proof of the full set with boards that were found without it: the optimal
// ones and those of one attack fewer that annealing meets, and then a walk by single moves.
//
//   planted_boards RESTARTS BOARDS      BOARDS is the most that each restart may plant
//
// A board on which a side reaches the pass's threshold must be listed by the part of the pass that
// holds it, and its unit's recorded best must be no lower. An optimal one must be in the record.
#include "../tests/compose/sweep_address.hpp"
#include "compose/examiner.hpp"
#include "compose/geometry.hpp"
#include "compose/notation.hpp"
#include "compose/recorded.hpp"
#include "compose/score.hpp"
#include "compose/search.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <random>

namespace {

using namespace tactix::compose;

Placement exchanged(Placement board, Squares pair) {
    for (Pieces& pieces : board) {
        for (Squares& squares : pieces) squares ^= std::popcount(squares & pair) == 1 ? pair : 0;
    }
    return board;
}

// Adds up to `most` boards of `least` attacks or more, each one move from an earlier one.
void spread(const Problem& problem, const Placement& start, int least, std::size_t most,
            std::set<Placement>& boards) {
    std::mt19937 random(static_cast<unsigned>(boards.size()));
    const std::size_t full = boards.size() + most;
    std::vector<Placement> open{start};
    while (!open.empty() && boards.size() < full) {
        std::swap(open[random() % open.size()], open.back());
        const Placement board = open.back();
        open.pop_back();
        if (!boards.insert(representative(board, problem)).second && board != start) continue;
        for (const int from : each(problem.board.squares())) {
            for (const int to : each(only(from) - 1)) {
                const Placement next = exchanged(board, only(from) | only(to));
                if (next != board && count_attacks(next) >= least) open.push_back(next);
            }
        }
    }
}

// White's pieces and Black's squares, which is all that a pass lists.
using Listed = std::pair<Pieces, Squares>;

class Checker {
public:
    explicit Checker(const Proof& record)
        : record_(record), pass_(record.passes.back()),
          sweep_(goal_of_pass(record.problem, white, pass_.threshold)),
          worker_(sweep_.new_worker([this](const Assault& assault) { note(assault); }, {})) {}

    // Returns false if neither side makes enough attacks for the pass to list the board.
    bool plant(const Placement& board, int attacks) {
        bool planted = false;
        for (const Placement& turned : {board, flip_colours(board, record_.problem.board)}) {
            if (count_attacks(turned[white], white, squares_of(turned[black])) < pass_.threshold) {
                continue;
            }
            planted = true;
            for (const Placement& image : {turned, mirror(turned, record_.problem.board)}) {
                const Squares targets = squares_of(image[black]);
                sought_[{image[white], targets}].push_back({.board = turned, .attacks = attacks});
                if (const auto address = address_of(sweep_, targets)) {
                    parts_.emplace(address->unit, address->offset);
                }
            }
            missing_.insert(turned);
        }
        return planted;
    }

    // Returns the planted boards that the pass did not list, or that beat their unit's record.
    std::set<Placement> run() {
        for (const auto& [unit, offset] : parts_) {
            unit_ = unit;
            const Sweep::Unit& whole = sweep_.units()[unit];
            worker_({.split = whole.split, .first = whole.first + offset, .count = 1});
        }
        fmt::print("ran {} parts of the pass; the boards lie in {} units\n", parts_.size(),
                   units_met_.size());
        return missing_;
    }

private:
    struct Sought {
        Placement board;
        int attacks;
    };

    void note(const Assault& assault) {
        const auto entry = sought_.find({assault.pieces, assault.targets});
        if (entry == sought_.end()) return;
        units_met_.insert(unit_);
        for (const auto& [board, attacks] : entry->second) {
            if (attacks <= pass_.records[unit_].best) missing_.erase(board);
        }
    }

    const Proof& record_;
    const Pass& pass_;
    Sweep sweep_;
    Sweep::Worker worker_;
    std::map<Listed, std::vector<Sought>> sought_;
    std::set<std::pair<std::size_t, std::uint64_t>> parts_;
    std::set<Placement> missing_;
    std::set<std::size_t> units_met_;
    std::size_t unit_ = 0;
};

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        fmt::print(stderr, "usage: planted_boards RESTARTS BOARDS\n");
        return 2;
    }
    const Problem problem = parse_problem("8x8", full_army, full_army);
    const Proof record = recorded_proof(problem).value();
    const int optimum = record.best.attacks;

    std::set<Placement> best;
    std::set<Placement> boards;
    for (std::uint64_t seed = 1; seed <= std::stoul(argv[1]); ++seed) {
        const Composition found = search(problem, {.seed = seed, .restarts = 1}, {});
        if (found.attacks >= optimum) {
            spread(problem, found.placement, optimum, std::stoul(argv[2]), best);
        }
        if (found.attacks >= optimum - 1) {
            spread(problem, found.placement, optimum - 1, std::stoul(argv[2]), boards);
        }
    }
    boards.merge(best);

    struct Tally {
        int found = 0;
        int planted = 0;
    };
    std::map<int, Tally> tallies;
    std::size_t unrecorded = 0;
    Checker checker(record);
    for (const Placement& board : boards) {
        const int attacks = scored(board).attacks;
        ++tallies[attacks].found;
        tallies[attacks].planted += checker.plant(board, attacks) ? 1 : 0;
        unrecorded += attacks >= optimum && !record.equals->contains(board) ? 1 : 0;
    }
    for (const auto& [attacks, tally] : tallies) {
        fmt::print("{} attacks: {} boards, of which the pass should list {}\n", attacks,
                   tally.found, tally.planted);
    }
    const std::set<Placement> missing = checker.run();
    for (const Placement& board : missing)
        fmt::print("missed {}\n", to_fen({problem.board, board}));
    fmt::print("{} missed by the pass; {} optimal ones not among the record's {}\n", missing.size(),
               unrecorded, record.equals->size());
    return missing.empty() && unrecorded == 0 ? 0 : 1;
}
