#include "offline/turns.hpp"

#include "judge/verdict.hpp"

#include <deque>

namespace tactix::offline {

std::optional<std::vector<PackedTurn>> turns_of(const puzzle::Puzzle& puzzle,
                                                const solving::Course& course) {
    constexpr std::size_t most_turns = 500;
    std::deque<solving::Progress> states{{puzzle, course}};
    std::vector<PackedTurn> turns;
    while (turns.size() < states.size()) {
        if (states.size() > most_turns) return std::nullopt;
        const solving::Progress& before = states[turns.size()];
        PackedTurn& turn = turns.emplace_back();
        if (solving::Moves good = known_good_moves(before); !good.empty())
            turn.good = std::move(good);
        for (const chess::Move move : before.place().turn->accepted_moves()) {
            solving::Progress after = before;
            after.play(move, true);
            turn.correct.push_back({move, after.reply(), defence_met(puzzle, before, after)});
            if (after.is_solved()) continue;
            turn.correct.back().next = states.size();
            states.push_back(std::move(after));
        }
    }
    return turns;
}

solving::Moves known_good_moves(const solving::Progress& progress) {
    const puzzle::Turn& turn = *progress.place().turn;
    solving::Moves good;
    for (const puzzle::ScoredMove& other : turn.rejected) {
        if (judge::stored_verdict(progress.asked(), turn, other.move) == judge::Verdict::good)
            good.push_back(other.move);
    }
    return good;
}

} // namespace tactix::offline
