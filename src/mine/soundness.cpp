#include "mine/soundness.hpp"

#include "chess/notation.hpp"
#include "judge/mate_prover.hpp"
#include "mine/rules.hpp"

namespace tactix::mine {
namespace {

using chess::Score;

words::Message with_score(const chess::Position& position, chess::Move move, Score score) {
    return {"score.of_move",
            {{"move", words::Moves{chess::to_numbered_san(position, move)}},
             {"score", score_in_words(score)}}};
}

class FlawFinder {
public:
    FlawFinder(puzzle::Goal goal, Searcher& searcher, std::int64_t nodes, const Settings& settings)
        : goal_(goal), searcher_(searcher), nodes_(nodes), settings_(settings) {}

    [[nodiscard]] const std::optional<Flaw>& flaw() const { return flaw_; }

    // Returns the turn's score.
    Score check_turn(const chess::Position& position, const puzzle::Turn& turn) {
        const std::vector<uci::Line> ours = check_moves(position, turn);
        for (const uci::Line& line : ours) {
            const puzzle::Branch& branch = *turn.find(line.move());
            if (flaw_ || !branch.reply) continue;
            const chess::Position moved = position.after(branch.move);
            path_.insert(path_.end(), {branch.move, *branch.reply});
            const Score next = check_turn(moved.after(*branch.reply), branch.next);
            path_.resize(path_.size() - 2);
            if (!flaw_ && judge::defence_margin(next, line.score, settings_.thresholds).size < 0) {
                check_reply(moved, *branch.reply, next);
            }
        }
        return ours.front().score;
    }

    // An exercise claims only that its accepted moves are good, and its mistake is not.
    void check_exercise(const puzzle::Puzzle& exercise) {
        const chess::Position position = exercise.start();
        const std::vector<uci::Line> ours =
            score_moves(position, exercise.solution.accepted_moves());
        const uci::Line& found = searcher_.fresh_best(position, nodes_);
        const uci::Line& best = found.score > ours.front().score ? found : ours.front();
        if (judge::verdict_for(goal_, ours.back().score, best.score) == judge::Verdict::wrong)
            accuse_accepted(position, ours.back(), best);
        if (!exercise.mistake) return;
        const uci::Line played = score_moves(position, {exercise.mistake->move}).front();
        if (judge::verdict_for(goal_, played.score, best.score) != judge::Verdict::correct) return;
        flaw_ = {Flaw::Kind::no_mistake,
                 words::Message("flaw.no_mistake",
                                {{"move", with_score(position, played.move(), played.score)},
                                 {"best", with_score(position, best.move(), best.score)}})};
    }

    void check_rejecting(const puzzle::Puzzle& puzzle, std::span<const chess::Move> line) {
        path_.assign(line.begin(), line.end() - 1);
        const puzzle::Place place = puzzle::place_after(puzzle, path_).value();
        const uci::Line best = score_moves(place.position, place.turn->accepted_moves()).front();
        compare(place.position, best, score_moves(place.position, {line.back()}).front());
    }

private:
    std::vector<uci::Line> score_moves(const chess::Position& position,
                                       const std::vector<chess::Move>& moves) {
        const int count = static_cast<int>(moves.size());
        return searcher_.fresh_lines(position, nodes_ * count, count, moves);
    }

    const uci::Line* best_other(const chess::Position& position,
                                std::span<const chess::Move> excluded) {
        std::vector<chess::Move> others = other_moves(position, excluded);
        return others.empty() ? nullptr
                              : &searcher_.fresh_best(position, nodes_, std::move(others));
    }

    void compare(const chess::Position& position, const uci::Line& best, const uci::Line& rival) {
        if (judge::verdict_for(goal_, rival.score, best.score) != judge::Verdict::correct) return;
        flaw_ = {Flaw::Kind::good_move_rejected,
                 words::Message(
                     "flaw.rejected",
                     {{"move", with_score(position, rival.move(), rival.score)},
                      {"merit", judge::is_as_good(best.score, std::max(best.score, rival.score))
                                    ? "equal"
                                    : "better"},
                      {"best", with_score(position, best.move(), best.score)}}),
                 path_};
        flaw_->line.push_back(rival.move());
    }

    void accuse_accepted(const chess::Position& position, const uci::Line& worst,
                         const uci::Line& best) {
        flaw_ = {Flaw::Kind::bad_move_accepted,
                 words::Message("flaw.accepted",
                                {{"move", with_score(position, worst.move(), worst.score)},
                                 {"best", with_score(position, best.move(), best.score)}})};
    }

    // A proven mate needs no engine. Returns the accepted moves' lines, or none without a proof.
    std::vector<uci::Line> check_by_proof(const chess::Position& position,
                                          const puzzle::Turn& turn) {
        const auto mate = judge::shortest_mate(position, judge::longest_proven_mate);
        if (!mate) return {};
        const Score score = Score::mate_in(mate->moves);
        std::vector<uci::Line> lines;
        for (const chess::Move move : turn.accepted_moves()) {
            lines.push_back({score, {move}});
            if (std::ranges::count(mate->first_moves, move) > 0) continue;
            flaw_ = {
                Flaw::Kind::bad_move_accepted,
                words::Message("flaw.misses_mate",
                               {{"move", words::Moves{chess::to_numbered_san(position, move)}},
                                {"best", with_score(position, mate->first_moves.front(), score)}})};
        }
        for (const chess::Move move : mate->first_moves) {
            if (turn.find(move) != nullptr) continue;
            flaw_ = {
                Flaw::Kind::good_move_rejected,
                words::Message("flaw.rejected_mate", {{"move", with_score(position, move, score)}}),
                path_};
            flaw_->line.push_back(move);
        }
        return lines;
    }

    std::vector<uci::Line> check_moves(const chess::Position& position, const puzzle::Turn& turn) {
        std::vector<uci::Line> ours = check_by_proof(position, turn);
        if (!ours.empty()) return ours;
        const std::vector<chess::Move> moves = turn.accepted_moves();
        ours = score_moves(position, moves);
        const uci::Line& best = ours.front();
        const uci::Line& worst = ours.back();
        if (judge::accepted_margin(best.score, worst.score, max_solver_moves).size < 0)
            accuse_accepted(position, worst, best);
        const uci::Line* rival = best_other(position, moves);
        const Score value = std::max(best.score, rival ? rival->score : best.score);
        if (judge::advantage_margin(value, goal_, settings_.thresholds).size < 0) {
            flaw_ = {Flaw::Kind::no_advantage,
                     words::Message("flaw.no_advantage",
                                    {{"move", with_score(position, best.move(), best.score)},
                                     {"goal", goal_ == puzzle::Goal::hold ? "hold" : "win"}})};
        } else if (rival) {
            compare(position, best, *rival);
        }
        return ours;
    }

    void check_reply(const chess::Position& position, chess::Move reply, Score allowed) {
        const uci::Line* other = best_other(position, {&reply, 1});
        if (!other || judge::defence_margin(allowed, -other->score, settings_.thresholds).size >= 0)
            return;
        flaw_ = {Flaw::Kind::weak_defence,
                 words::Message("flaw.weak_reply",
                                {{"move", with_score(position, reply, allowed)},
                                 {"best", with_score(position, other->move(), -other->score)}})};
    }

    puzzle::Goal goal_;
    Searcher& searcher_;
    std::int64_t nodes_;
    Settings settings_;
    // The moves that lead to the turn being checked.
    std::vector<chess::Move> path_;
    std::optional<Flaw> flaw_;
};

} // namespace

words::Message score_in_words(Score score) {
    if (score.is_mate()) return words::verbatim(score.text());
    return {"score.pawns", {{"pawns", score.value() / 100.0}}};
}

std::optional<Flaw> find_flaw(const puzzle::Puzzle& puzzle, Searcher& searcher, std::int64_t nodes,
                              const Settings& mined_with) {
    FlawFinder finder(puzzle.goal, searcher, nodes, mined_with);
    if (puzzle.goal == puzzle::Goal::avoid) {
        finder.check_exercise(puzzle);
    } else {
        finder.check_turn(puzzle.start(), puzzle.solution);
    }
    return finder.flaw();
}

std::optional<Flaw> find_flaw_in_rejecting(const puzzle::Puzzle& puzzle,
                                           std::span<const chess::Move> line, Searcher& searcher,
                                           std::int64_t nodes) {
    FlawFinder finder(puzzle.goal, searcher, nodes, {});
    finder.check_rejecting(puzzle, line);
    return finder.flaw();
}

} // namespace tactix::mine
