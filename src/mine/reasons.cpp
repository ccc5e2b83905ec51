#include "mine/reasons.hpp"

#include "explanation/proof.hpp"
#include "judge/mistake.hpp"
#include "judge/standing.hpp"

namespace tactix::mine {
namespace {

using chess::Score;
using puzzle::Reason;
using puzzle::ReasonKind;
using puzzle::ReasonOutcome;

constexpr std::int64_t threat_nodes = 12'000;
constexpr std::int64_t line_end_nodes = 6'000;
constexpr std::size_t plies_played_out = 7;
// For a move that came without a score, as in an imported puzzle.
constexpr std::int64_t scoring_nodes = 30'000;

// Proves what one move's line shows.
struct Prover {
    const chess::Position& start;
    Searcher& searcher;
    ReasonKind kind;
    Score score; // the solver's
    std::size_t at_least = 1;

    [[nodiscard]] Reason read(const std::vector<chess::Move>& line) const {
        return explanation::reason_from_line(start, kind, line, score, at_least);
    }

    [[nodiscard]] chess::Position end_of(std::span<const chess::Move> line) const {
        return Reason{.line = {line.begin(), line.end()}}.end(start);
    }

    // Adds best play from the line's end. False if the game is over there, or if the score is
    // another, so that the line holds a bad move.
    bool extend(std::vector<chess::Move>& line) const {
        const chess::Position end = end_of(line);
        if (end.legal_moves().empty()) return false;
        // The disagreement of a short search may be its own fault.
        for (const std::int64_t nodes : {line_end_nodes, 4 * line_end_nodes}) {
            const uci::Line& rest = searcher.fresh_best(end, nodes);
            const Score reached = end.turn() == start.turn() ? rest.score : -rest.score;
            const int sign = kind == ReasonKind::achieves ? 1 : -1;
            const double growth = sign * judge::given_away(score, reached);
            const bool is_won = judge::is_won_game(sign > 0 ? score : -score);
            if (growth < -judge::line_drift ||
                growth > (is_won ? judge::won_line_growth : judge::line_drift))
                continue;
            line.insert(line.end(), rest.moves.begin(), rest.moves.end());
            return true;
        }
        return false;
    }

    // The far end of an engine's line is hardly searched. This plays the line out, with a search at
    // every second ply.
    [[nodiscard]] std::vector<chess::Move> played_out(std::vector<chess::Move> line) const {
        for (std::size_t kept = at_least + 1; kept <= at_least + plies_played_out; kept += 2) {
            if (line.size() < kept) break;
            const chess::Position board = end_of(std::span(line).first(kept));
            if (board.legal_moves().empty()) break;
            line.resize(kept);
            const uci::Line& rest = searcher.fresh_best(board, line_end_nodes);
            line.insert(line.end(), rest.moves.begin(), rest.moves.end());
        }
        return line;
    }

    // Where all moves lose, an engine may throw a piece away. A person would not, so another move
    // takes its place if it is as good.
    bool replace_despair(std::vector<chess::Move>& line) const {
        const std::vector<puzzle::Ply> plies = explanation::plies_of(start, line);
        const bool solver_loses = kind != ReasonKind::achieves;
        for (std::size_t at = at_least; at + 1 < plies.size(); ++at) {
            const chess::Position& board = plies[at].before;
            if ((board.turn() == start.turn()) != solver_loses ||
                !explanation::throws_away(plies[at], plies[at + 1]))
                continue;
            const std::vector<chess::Move> others = other_moves(board, line[at]);
            if (others.empty()) return false;
            const uci::Line& other = searcher.fresh_best(board, line_end_nodes, others);
            if (judge::given_away(other.score, solver_loses ? score : -score) >
                judge::inaccuracy_loss)
                return false;
            line.resize(at);
            line.insert(line.end(), other.moves.begin(), other.moves.end());
            return true;
        }
        return false;
    }

    [[nodiscard]] Reason checked(std::vector<chess::Move> line) const {
        const auto is_final = [](const Reason& reason) {
            return reason.outcome == ReasonOutcome::mate || reason.outcome == ReasonOutcome::draw;
        };
        Reason reason = read(line);
        // A line that shows nothing yet, or falls short of its mate, may only be too short.
        if (!is_final(reason) && (!reason.is_concrete() || score.is_mate()) && extend(line))
            reason = read(line);
        // Material counts once a search from the place where it is counted leaves it as it is.
        constexpr int most_checks = 3;
        std::optional<Reason> earlier;
        for (int checks = 0; checks < most_checks && reason.outcome == ReasonOutcome::material;
             ++checks) {
            line = reason.line;
            if (!extend(line)) break;
            const Reason again = read(line);
            // It may add an even trade, which changes nothing.
            const bool stands =
                again.outcome == reason.outcome && again.material(start) == reason.material(start);
            if (stands && again.line.size() >= reason.line.size()) return reason;
            // Where each of two places leads to the other, the smaller gain is sure.
            if (earlier == again)
                return std::abs(again.material(start)) < std::abs(reason.material(start)) ? again
                                                                                          : reason;
            earlier = std::exchange(reason, again);
        }
        if (!is_final(reason)) reason.outcome = ReasonOutcome::position;
        return reason;
    }

    // `is_serious` asks for more searches if the line as it stands shows nothing.
    [[nodiscard]] Reason prove(const std::vector<chess::Move>& line, bool is_serious) const {
        Reason reason = checked(line);
        if (!reason.is_concrete() && is_serious) {
            const Reason longer = checked(played_out(line));
            if (longer.is_concrete()) reason = longer;
        }
        std::vector<chess::Move> natural = reason.line;
        if (reason.outcome != ReasonOutcome::material || !replace_despair(natural)) return reason;
        // If the other move loses nothing that can be counted, the line is no proof either.
        return checked(std::move(natural));
    }
};

// A threat matters if passing would be a mistake.
std::optional<Reason> find_threat(const chess::Position& start, Score best, Searcher& searcher) {
    if (start.in_check() || start.after_pass().legal_moves().empty()) return std::nullopt;
    const uci::Line& passed = searcher.fresh_best(start.after_pass(), threat_nodes);
    if (!judge::is_mistake(best, -passed.score)) return std::nullopt;
    std::vector<chess::Move> line{chess::Move()};
    line.insert(line.end(), passed.moves.begin(), passed.moves.end());
    Reason threat = Prover{start, searcher, ReasonKind::threat, -passed.score}.prove(line, false);
    // A slow way to win material is a plan, and not a threat.
    constexpr std::size_t longest_threat = 7;
    const bool wins =
        threat.outcome == ReasonOutcome::mate ||
        (threat.outcome == ReasonOutcome::material && threat.line.size() <= longest_threat);
    return wins ? std::optional(std::move(threat)) : std::nullopt;
}

} // namespace

puzzle::Reasons find_reasons(const puzzle::Puzzle& puzzle,
                             std::span<const puzzle::Mistake> mistakes, Searcher& searcher) {
    const chess::Position start = puzzle.start();
    const auto score_of = [&](const puzzle::Branch& branch) {
        return branch.score ? *branch.score
                            : searcher.fresh_best(start, scoring_nodes, {branch.move}).score;
    };
    const Score best = is_mate(puzzle) ? Score::mate_in(solver_moves(puzzle.solution))
                                       : score_of(puzzle.solution.branches.front());
    const Prover of_solution{start, searcher, ReasonKind::achieves, best,
                             main_line(puzzle.solution).size()};
    puzzle::Reasons reasons{
        of_solution.prove(whole_line(puzzle.solution), judge::is_winning(best))};
    const bool may_defend = explanation::may_be_defence(puzzle, reasons.front());
    for (const puzzle::Mistake& mistake : mistakes) {
        const Prover of_mistake{start, searcher, ReasonKind::allows, score_of(mistake)};
        merge_reasons(reasons, {of_mistake.prove(puzzle::whole_line({.branches = {mistake}}),
                                                 judge::is_blunder(best, of_mistake.score))});
    }
    if (const auto threat = may_defend ? find_threat(start, best, searcher) : std::nullopt)
        merge_reasons(reasons, {*threat});
    return reasons;
}

} // namespace tactix::mine
