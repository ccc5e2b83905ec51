#include "exercises/mates.hpp"

#include "judge/mate_prover.hpp"
#include "judge/standing.hpp"

namespace tactix::exercises {
namespace {

using chess::Move;
using chess::Position;
using puzzle::Branch;
using puzzle::Turn;

// More would swell the tree, and a mate as fast is called correct without being in it.
constexpr std::size_t most_stored_keys = 4;

// The reply that puts the mate off longest, if each allows a provable one. Of equals it is the
// author's, or else one that takes most, as a player would.
std::optional<Move> proven_defence(const Position& moved, int most_moves, Move authors) {
    std::optional<std::pair<std::tuple<int, bool, int>, Move>> best;
    for (const Move reply : moved.legal_moves()) {
        int moves = 1;
        while (!judge::forces_mate(moved.after(reply), moves)) {
            if (++moves > std::min(most_moves, judge::longest_proven_mate)) return std::nullopt;
        }
        const std::tuple rank(moves, reply == authors, chess::worth(moved.captured(reply)));
        if (!best || rank > best->first) best = {rank, reply};
    }
    return best ? std::optional(best->second) : std::nullopt;
}

// The engine's line as a solution, if it goes all the way.
std::optional<Turn> whole_mate(const Position& position, std::span<const Move> line) {
    if (line.size() % 2 == 0 || !position.after(line).is_checkmate()) return std::nullopt;
    return puzzle::solution_from_line(position, line);
}

// The branch with all that follows it, if its move mates in at most so many, itself included.
std::optional<Branch> mate_by(const Position& position, const Branch& key, int most_moves,
                              mine::Searcher* searcher) {
    const Position moved = position.after(key.move);
    if (moved.is_checkmate()) return Branch{key.move};
    const int left = most_moves - 1;
    if (left < 1 || moved.is_stalemate()) return std::nullopt;
    auto reply =
        proven_defence(moved, left, key.continuation.empty() ? Move() : key.continuation[0]);
    std::optional<Turn> next;
    if (!reply && searcher != nullptr && left > judge::longest_proven_mate) {
        const uci::Line& defence = searcher->fresh_best(moved, glance_nodes);
        if (!judge::mate_fits(-defence.score, left)) return std::nullopt;
        reply = defence.move();
        next = whole_mate(moved.after(*reply), std::span(defence.moves).subspan(1));
    }
    if (reply && !next) next = find_mate(moved.after(*reply), left, searcher);
    if (!next) return std::nullopt;
    return Branch{.move = key.move, .reply = reply, .next = *std::move(next)};
}

int length_of(const Branch& branch) {
    return 1 + puzzle::solver_moves(branch.next);
}

} // namespace

std::optional<Turn> find_mate(const Position& position, int most_moves, mine::Searcher* searcher,
                              std::int64_t nodes) {
    Turn turn;
    if (const auto mate =
            judge::shortest_mate(position, std::min(most_moves, judge::longest_proven_mate))) {
        for (const Move key : mate->first_moves) {
            if (mate->moves > 1 && turn.branches.size() == most_stored_keys) break;
            turn.branches.push_back(mate_by(position, {key}, mate->moves, nullptr).value());
        }
        return turn;
    }
    if (searcher == nullptr || most_moves <= judge::longest_proven_mate) return std::nullopt;
    const uci::Line& best = searcher->fresh_best(position, nodes);
    if (!judge::mate_fits(best.score, most_moves)) return std::nullopt;
    if (auto whole = whole_mate(position, best.moves)) return whole;
    auto branch = mate_by(position, {best.move()}, most_moves, searcher);
    if (!branch) return std::nullopt;
    turn.branches.push_back(*std::move(branch));
    return turn;
}

bool play_out_mate(puzzle::Puzzle& puzzle, int most_moves, mine::Searcher* searcher) {
    Position position = puzzle.start();
    Turn* last = &puzzle.solution;
    int played = 0;
    for (; last->branches.front().reply; ++played) {
        Branch& main = last->branches.front();
        position = position.after(main.move).after(*main.reply);
        last = &main.next;
    }
    auto ending = mate_by(position, last->branches.front(), most_moves - played, searcher);
    if (!ending) return false;
    const int left = length_of(*ending);
    if (played > 0) {
        // The prompt will name the length, so the author's defence must be the longest.
        const auto forced =
            mate_by(puzzle.start(), puzzle.solution.branches.front(), played + left, searcher);
        if (!forced || length_of(*forced) != played + left) return false;
    }
    last->branches.front() = *std::move(ending);
    for (Branch& other : std::span(last->branches).subspan(1)) {
        if (other.reply) continue;
        if (auto longer = mate_by(position, other, left, searcher)) other = *std::move(longer);
    }
    return true;
}

} // namespace tactix::exercises
