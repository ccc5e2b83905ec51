#include "explanation/proof.hpp"

#include "chess/exchange.hpp"
#include "judge/mate_prover.hpp"
#include "judge/standing.hpp"
#include "puzzle/draws.hpp"
#include "puzzle/lookahead.hpp"

#include <limits>

namespace tactix::explanation {

using namespace chess;
using namespace puzzle;

namespace {

// What falls later than so many plies is no longer the point of the first move, unless captures
// and checks lead there.
constexpr std::size_t plies_of_sight = 7;
constexpr std::size_t most_plies = 11;
constexpr std::size_t plies_of_short_mate = 5;

bool is_forcing(const Ply& ply) {
    return ply.captures() || ply.check || ply.move.is_promotion();
}

// An engine's line may stop a move or two short of the mate that it has seen.
void complete_mate(Position position, Color winner, std::vector<Move>& line) {
    std::vector<Move> rest;
    for (int moves_left = 2; !position.is_checkmate(); position.play(rest.back())) {
        if (position.turn() == winner) {
            const auto mate = judge::shortest_mate(position, moves_left--);
            if (!mate) return;
            rest.push_back(mate->first_moves.front());
            continue;
        }
        const MoveList replies = position.legal_moves();
        if (replies.empty()) return;
        const auto stubborn = std::ranges::find_if(
            replies, [&](Move reply) { return mates_in_one(position.after(reply)).empty(); });
        rest.push_back(stubborn == replies.end() ? replies[0] : *stubborn);
    }
    line.insert(line.end(), rest.begin(), rest.end());
}

// A line may also stop before the last piece is taken back.
void complete_exchange(const Position& start, Reason& reason) {
    for (Position board = reason.end(start); reason.line.size() > 1;) {
        std::optional<Move> best;
        int most = 0;
        for (const Move move : board.legal_moves()) {
            const int gain = move.to() == reason.line.back().to() ? exchange_gain(board, move) : 0;
            if (gain > most) best = move;
            most = std::max(most, gain);
        }
        if (!best) return;
        board.play(reason.line.emplace_back(*best));
    }
}

// How many plies it takes to a dead draw, or to a position that a series of checks has brought
// back. That series must begin at once, and for an `achieves` be the solver's.
std::optional<std::size_t> plies_to_draw(std::span<const Ply> plies, ReasonKind kind) {
    constexpr std::size_t latest_start = 3;
    for (std::size_t at = 0; at < plies.size(); ++at) {
        // The end of a long defence is not how that holds.
        if (is_dead_draw(plies[at].after) &&
            (at < plies_of_sight || plies[at].after.is_stalemate()))
            return at + 1;
        if (kind == ReasonKind::achieves && at % 2 == 1) continue;
        bool repeats = false;
        std::size_t start = at;
        for (; start >= 2 && plies[start].check && plies[start - 2].check; start -= 2)
            repeats = repeats || plies[start - 2].after.epd() == plies[at].after.epd();
        if (repeats && start <= latest_start) return at + 1;
    }
    return std::nullopt;
}

// Whether the winner keeps what they have after so many plies.
bool is_settled(std::span<const Ply> plies, std::size_t size, Color winner) {
    const Position& board = plies[size - 1].after;
    // A piece that the loser throws away in despair takes nothing back.
    const auto is_violent = [&](std::size_t at) {
        if (at >= plies.size() || !(plies[at].captures() || plies[at].move.is_promotion()))
            return false;
        const bool is_thrown_away = plies[at].before.turn() != winner && at + 1 < plies.size() &&
                                    plies[at + 1].to == plies[at].to &&
                                    worth(plies[at].piece) > worth(plies[at].captured) + 1 &&
                                    plies[at].to != plies[at - 1].to;
        return !is_thrown_away;
    };
    if (plies[size - 1].before.turn() == winner && size < plies.size() && plies[size].captures() &&
        !is_violent(size))
        return true;
    if (is_violent(size)) return false;
    // A check only puts off what follows it. One by the loser matters if it lets them take
    // something.
    if (board.in_check() && (is_violent(size + 1) || is_violent(size + 2))) return false;
    if (size < plies.size() && plies[size].check && is_violent(size + 2)) return false;
    // Where the line goes on, it shows what can be taken. A piece that is attacked may just move.
    if (size + 2 <= plies.size()) return board.turn() != winner || !is_violent(size + 1);
    constexpr int nodes = 400;
    const int value = Lookahead(nodes).value(board, 0);
    const int lead = material_lead(board, board.turn());
    if (board.turn() != winner) return value <= lead;
    // A line may stop before the winner takes back.
    return plies[size - 1].captures() ? value == lead : value >= lead;
}

// In a decided position an engine throws pieces away, as all moves score alike. What either side
// gives once the winner is ahead is not the point of the line.
std::span<const Ply> before_despair(std::span<const Ply> plies, Color winner,
                                    std::size_t at_least) {
    const int lead = material_lead(plies[0].before, winner);
    for (std::size_t at = at_least; at + 1 < plies.size(); ++at) {
        const Position& board = plies[at].before;
        const bool is_regained = at + 2 < plies.size() && plies[at + 2].captures();
        if (material_lead(board, winner) > lead && throws_away(plies[at], plies[at + 1]) &&
            !is_regained)
            return plies.first(at);
    }
    return plies;
}

// The first settled place at which the winner has more than a pawn, and keeps it; or else a pawn.
std::optional<std::size_t> plies_to_win_material(std::span<const Ply> plies, Color winner,
                                                 std::size_t at_least) {
    const auto is_in_sight = [&](std::size_t size) {
        const auto quiet_moves =
            std::ranges::count_if(plies.first(size).subspan(at_least - 1), [&](const Ply& ply) {
                const bool runs = ply.piece == PieceType::pawn && ply.to.rank_for(winner) >= 5;
                return ply.before.turn() == winner && !is_forcing(ply) && !runs;
            });
        return size < at_least + most_plies &&
               quiet_moves <= (size < at_least + plies_of_sight ? 2 : 1);
    };
    std::optional<std::size_t> place;
    int gain_there = 0;
    int least_later = std::numeric_limits<int>::max();
    for (std::size_t size = std::min(plies.size(), at_least + most_plies); size >= at_least;
         --size) {
        if (!is_settled(plies, size, winner)) continue;
        const int gain =
            material_lead(plies[size - 1].after, winner) - material_lead(plies[0].before, winner);
        // A little that is given back later does not undo the win of a piece.
        const bool is_kept = gain > 0 && least_later >= std::max(1, gain - std::max(1, gain / 4));
        if (is_kept && is_in_sight(size) &&
            (gain > 1 || (gain_there <= 2 && size < at_least + plies_of_sight))) {
            place = size;
            gain_there = gain;
        }
        least_later = std::min(least_later, gain);
    }
    return place;
}

} // namespace

std::vector<Ply> plies_of(const Position& start, std::span<const Move> moves) {
    std::vector<Ply> plies;
    plies.reserve(moves.size());
    for (const Move move : moves)
        plies.emplace_back(plies.empty() ? start : plies.back().after, move);
    return plies;
}

std::optional<Square> greatest_prize(std::span<const Ply> plies, Color winner) {
    std::optional<Square> prize;
    int most = 0;
    for (std::size_t at = 0; at < plies.size(); ++at) {
        if (plies[at].before.turn() != winner || !plies[at].captures()) continue;
        const bool takes_back = at > 0 && plies[at - 1].to == plies[at].to;
        const int profit = exchange_gain(plies[at].before, plies[at].move) -
                           (takes_back ? worth(plies[at - 1].captured) : 0);
        if (profit <= most) continue;
        Square square = plies[at].to;
        for (std::size_t earlier = at; earlier-- > 0;) {
            if (plies[earlier].before.turn() != winner && plies[earlier].to == square &&
                !plies[earlier].move.is_null())
                square = plies[earlier].from;
        }
        if (plies.front().before.piece_at(square) != Piece{~winner, plies[at].captured}) continue;
        most = profit;
        prize = square;
    }
    return prize;
}

bool throws_away(const Ply& ply, const Ply& answer) {
    return !ply.move.is_null() && !ply.before.in_check() && answer.to == ply.to &&
           exchange_gain(ply.before, ply.move) < -1 &&
           (!is_en_prise(ply.before, ply.from) || has_safe_move(ply.before, ply.from));
}

bool wins_more_than_a_pawn(const Reason& reason, const Position& start) {
    return reason.outcome == ReasonOutcome::mate ||
           (reason.outcome == ReasonOutcome::material && std::abs(reason.material(start)) > 1);
}

bool may_be_defence(const Puzzle& puzzle, const Reason& best) {
    return !punishes_setup(puzzle.goal) || !wins_more_than_a_pawn(best, puzzle.start());
}

Reason reason_from_line(const Position& start, ReasonKind kind, std::vector<Move> line,
                        std::optional<Score> score, std::size_t at_least) {
    constexpr std::size_t plies_without_outcome = 6;
    const Color winner = kind == ReasonKind::achieves ? start.turn() : ~start.turn();
    Reason reason{.kind = kind, .line = std::move(line)};
    const auto cut = [&](ReasonOutcome outcome, std::size_t size) {
        reason.outcome = outcome;
        reason.line.resize(std::min(size, reason.line.size()));
        return reason;
    };
    const bool is_forced = score && (winner == start.turn() ? *score : -*score).gives_mate();
    if (is_forced) complete_mate(reason.end(start), winner, reason.line);
    if (!score) complete_exchange(start, reason);
    std::vector<Ply> plies = plies_of(start, reason.line);
    if (plies.back().after.is_checkmate() && plies.back().before.turn() == winner) {
        // A long mate that the move's own search did not see may rest on a poor defence.
        if (!score || is_forced || plies.size() <= at_least + plies_of_short_mate)
            return cut(ReasonOutcome::mate, plies.size());
        plies.erase(plies.end() - 2, plies.end());
        reason.line.resize(plies.size());
    }
    if (!score || judge::standing_of(*score) == judge::Standing::level) {
        if (const auto size = plies_to_draw(plies, kind)) return cut(ReasonOutcome::draw, *size);
    }
    if (const auto size =
            plies_to_win_material(before_despair(plies, winner, at_least), winner, at_least))
        return cut(ReasonOutcome::material, *size);
    return cut(ReasonOutcome::position, std::max(at_least, plies_without_outcome));
}

Reason reason_from_solution(const Puzzle& puzzle) {
    return reason_from_line(puzzle.start(), ReasonKind::achieves, whole_line(puzzle.solution),
                            puzzle.solution.branches.front().score,
                            main_line(puzzle.solution).size());
}

Reason reason_from_mistake(const Position& start, const Mistake& mistake) {
    return reason_from_line(start, ReasonKind::allows, whole_line({.branches = {mistake}}),
                            mistake.score);
}

} // namespace tactix::explanation
