#include "puzzle/defences.hpp"

#include <algorithm>

namespace tactix::puzzle {
namespace {

// What follows the solution's end is never played, so nothing that branches off there is reached.
bool follows_accepted_move(const Puzzle& puzzle, const Aside& aside) {
    const auto place = place_after(puzzle, std::span(aside.line).first(aside.from - 1));
    return place && place->turn->find(aside.line[aside.from - 1]) != nullptr;
}

// Authors also write down threats, after a null move, and lines in which the solver goes wrong.
bool can_be_asked(const Puzzle& puzzle, const Aside& aside) {
    if (std::ranges::any_of(aside.line, &chess::Move::is_null)) return false;
    const bool mates_solver =
        aside.line.size() % 2 == 0 && puzzle.start().after(aside.line).is_checkmate();
    return follows_accepted_move(puzzle, aside) && !mates_solver;
}

} // namespace

std::vector<Defence> defences_of(const Puzzle& puzzle, const Notes& notes) {
    std::vector<Aside> asides = asides_of(puzzle, notes);
    std::erase_if(asides, [&](const Aside& aside) {
        return aside.kind != Aside::Kind::defence || !can_be_asked(puzzle, aside);
    });
    std::ranges::stable_sort(asides, {}, &Aside::from);
    std::vector<Defence> defences;
    for (const Aside& aside : asides) {
        Defence line = aside.line;
        line.resize(std::min(line.size(), aside.from + (2 * max_defence_moves)));
        if (line.size() % 2 == 0) line.pop_back();
        std::vector<std::vector<chess::Move>> known = defences;
        known.emplace_back(aside.line.begin(), aside.line.begin() + std::ptrdiff_t(aside.from));
        if (branching_point(line, known)) defences.push_back(std::move(line));
        if (defences.size() == max_defences) break;
    }
    return defences;
}

std::optional<std::size_t> branching_point(const Defence& defence,
                                           std::span<const std::vector<chess::Move>> lines) {
    std::size_t shared = 0;
    for (const std::vector<chess::Move>& line : lines) {
        const auto parting = std::ranges::mismatch(defence, line).in1;
        shared = std::max(shared, static_cast<std::size_t>(parting - defence.begin()));
    }
    return shared % 2 == 1 && shared < defence.size() ? std::optional(shared) : std::nullopt;
}

Puzzle puzzle_after(const Puzzle& puzzle, const Defence& defence, std::size_t index) {
    const std::span line(defence);
    Puzzle rest{.before = puzzle.start().after(line.first(index)),
                .setup = line[index],
                .goal = puzzle.goal};
    rest.solution = solution_from_line(rest.start(), line.subspan(index + 1));
    // A defence may give up material in order not to be mated.
    if (rest.goal == Goal::mate && !is_mate(rest)) rest.goal = Goal::win;
    return rest;
}

} // namespace tactix::puzzle
