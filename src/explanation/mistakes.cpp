#include "chess/exchange.hpp"
#include "explanation/explanation.hpp"
#include "explanation/move_description.hpp"
#include "explanation/phrases.hpp"
#include "explanation/remarks.hpp"
#include "explanation/winnings.hpp"
#include "judge/standing.hpp"

#include <fmt/core.h>

namespace tactix::explanation {
namespace {

using namespace chess;
using namespace puzzle;

std::string_view standing(Score score) {
    constexpr std::array words{"a losing", "a worse", "a level", "a better", "a winning"};
    return words.at(static_cast<std::size_t>(judge::standing_of(score)));
}

// "leaves the bishop to the queen", if the reply simply takes what the mistake loses.
std::string left_to_be_taken(std::span<const Ply> plies, const MaterialGain& lost) {
    const Ply& reply = plies[1];
    const int gain = exchange_gain(reply.before, reply.move) - worth(plies[0].captured);
    if (!reply.captures() || gain <= 0 || std::abs(gain - lost.pawns) > 1 ||
        reply.before.is_en_passant(reply.move)) {
        return "";
    }
    const bool just_moved = reply.to == plies[0].to && reply.captured != PieceType::pawn;
    return fmt::format("leaves {} to {}",
                       just_moved ? a_piece(reply.captured) : piece_on(reply.before, reply.to),
                       reply.piece == reply.captured ? san(reply) : a_piece(reply.piece));
}

// How the opponent's answer works: "Nc2+ forks the king and the rook, and Nxa1 takes the rook".
std::string how_it_is_punished(const Puzzle& punishment) {
    const Line line(punishment);
    for (const Remark& remark : motif_remarks(line)) {
        if (remark.first == 0) return remark.text;
    }
    const LineStep& first = line.steps().front();
    const LineStep& payoff = *std::ranges::max_element(line.steps(), {}, &LineStep::net_gain);
    if (payoff.is_first() || payoff.net_gain() <= 0) return describe_move(first);
    const std::string collects = san(payoff.ply()) + ' ' + taking(payoff.ply());
    return has_plain_purpose(first) ? fmt::format("{}, and then {}", describe_move(first), collects)
                                    : fmt::format("after {}, {}", san(first.ply()), collects);
}

// The move's description, unless all that can be said is that it is the move, or answers a check.
std::string telling_description(const LineStep& step) {
    const bool only_escapes = step.ply().before.in_check() && !step.ply().captures();
    return has_plain_purpose(step) && !only_escapes ? describe_move(step) : "";
}

std::string cost_of(const Puzzle& puzzle, const Mistake& mistake) {
    const Position start = puzzle.start();
    const std::vector<Ply> plies = plies_of(start, whole_line({.branches = {mistake}}));
    const std::optional<Score> best = puzzle.solution.branches.front().score;
    if (plies.front().after.is_stalemate()) return "gives stalemate";
    const auto punishment = punishment_of(start, mistake);
    if (!mistake.score || !best || !punishment) return "is a mistake";

    const std::string reply = san(plies[1]);
    if (mistake.score->is_mate() && !mistake.score->gives_mate()) {
        const int moves = -mistake.score->mate_moves();
        return moves == 1 ? "allows mate by " + reply
                          : fmt::format("allows mate in {}, starting with {}", moves, reply);
    }
    const std::vector<Ply> better = plies_of(start, whole_line(puzzle.solution));
    const MaterialGain lost = settled_gain(plies, ~start.turn());
    const MaterialGain missed = settled_gain(better, start.turn());
    // Material is the reason only if the better move does not lose it as well.
    const bool ends_worse = judge::is_worse(*mistake.score);
    if (lost.pawns > 0 && lost.pawns + missed.pawns > 0 &&
        (ends_worse || lost.pawns >= missed.pawns)) {
        if (std::string left = left_to_be_taken(plies, lost); !left.empty()) return left;
        return fmt::format("loses {}: {}", lost.text, how_it_is_punished(*punishment));
    }
    if (best->gives_mate()) {
        return mistake.score->gives_mate() ? "mates more slowly"
                                           : fmt::format("misses a mate in {}", best->mate_moves());
    }
    // A pawn that was not won is not why a position went bad.
    const int least_missed = ends_worse ? 2 : 1;
    if (missed.pawns >= least_missed && missed.pawns + lost.pawns > 0)
        return "misses the chance to win " + missed.text;
    const std::string change =
        standing(*best) == standing(*mistake.score)
            ? (*best > Score() ? "gives away much of the advantage" : "makes matters worse")
            : fmt::format("turns {} position into {} one", standing(*best),
                          standing(*mistake.score));
    const std::string answer = telling_description(Line(*punishment).steps().front());
    return answer.empty() ? fmt::format("{}, after {}", change, reply) : change + ": " + answer;
}

} // namespace

std::optional<Puzzle> punishment_of(const Position& position, const Mistake& mistake) {
    const std::span<const Move> answer = mistake.continuation;
    if (answer.empty()) return std::nullopt;
    // A puzzle ends on its solver's move.
    return Puzzle{.before = position,
                  .setup = mistake.move,
                  .solution =
                      solution_from_line(position.after(mistake.move),
                                         answer.first(answer.size() - 1 + answer.size() % 2))};
}

std::string explain_mistake(const Puzzle& puzzle, const Mistake& mistake) {
    return fmt::format("{} {}.", san(Ply(puzzle.start(), mistake.move)), cost_of(puzzle, mistake));
}

std::string explain_better_move(const Puzzle& puzzle) {
    const Line line(puzzle, Line::Extent::with_payoff);
    const LineStep& first = line.steps().front();
    if (!motif_remarks(line).empty() || has_plain_purpose(first))
        return "Instead, " + explain_solution(puzzle);
    const std::optional<Score> score = puzzle.solution.branches.front().score;
    if (!score) return san(first.ply()) + " is better.";
    return judge::is_worse(*score)
               ? san(first.ply()) + " is the toughest defence."
               : fmt::format("{} keeps {} position.", san(first.ply()), standing(*score));
}

} // namespace tactix::explanation
