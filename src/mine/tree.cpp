#include "mine/tree.hpp"

#include "mine/replies.hpp"
#include "mine/rules.hpp"
#include "mine/taste.hpp"

namespace tactix::mine {
namespace {

using chess::Move;
using chess::Position;
using puzzle::Branch;
using puzzle::Goal;
using puzzle::Turn;

// Bounds the work on a position whose every turn branches. The main line is grown first.
constexpr int max_turns = 6;
constexpr int max_mate_turns = 60;
// A line that gives no fair turn after so many replies seldom gives one after another.
constexpr std::size_t max_other_replies = 3;

class Tree {
public:
    Tree(Inquest& inquest, bool is_sketch)
        : inquest_(inquest), is_sketch_(is_sketch),
          patience_(is_sketch ? inquest.budget.sketch : inquest.budget.proof) {}

    Solved solve(const Question& first_turn) {
        Solved solution = grow_first(inquest_.settle(first_turn, patience_));
        if (mate_overlooked_) {
            Patience longest = patience_;
            longest.first_nodes = longest.most_nodes;
            solution = grow_first(inquest_.settle(first_turn, longest));
        }
        if (!solution) return solution;
        const int min_moves = inquest_.settings.min_moves;
        if (min_moves > 1 &&
            solution->branches.front().score < chess::Score::mate_in(max_solver_moves) &&
            is_detour(first_turn.position, *solution)) {
            return tl::unexpected(Rejection::too_short);
        }
        const bool mate_in_one = solution->branches.front().score == chess::Score::mate_in(1);
        if (puzzle::solver_moves(*solution) >= min_moves || (mate_in_one && min_moves <= 2))
            return solution;
        return tl::unexpected(Rejection::too_short);
    }

    std::optional<Branch> follow_up(const Question& turn, const uci::Line& line) {
        if (line.score == chess::Score::mate_in(1)) return Branch{line.move(), line.score};
        if (mate_fits(line.score, max_solver_moves - turn.played)) return extend_mate(turn, line);
        path_.push_back(turn.position);
        const auto longer = goes_on(turn, line) ? extend(turn, line) : std::nullopt;
        path_.pop_back();
        return longer.value_or(last_move_of(line));
    }

private:
    Solved grow_first(const Settled& turn) {
        if (turn.reading.fault) return tl::unexpected(*turn.reading.fault);
        turns_grown_ = 0;
        return grow(turn);
    }

    // A mate is played to its end, or not at all.
    Solved grow(const Settled& turn) {
        const Question& question = turn.question;
        if (++turns_grown_ > max_mate_turns) return tl::unexpected(Rejection::unfair_mate);
        Turn grown;
        if (const uci::Line* rival = turn.rival()) grown.rejected = {{rival->move(), rival->score}};
        const bool forced = question.position.legal_moves().size() == 1;
        const bool long_enough = !forced && question.played + 1 >= inquest_.settings.min_moves;
        for (const uci::Line& line : turn.accepted()) {
            const bool has_longer = std::ranges::any_of(
                grown.branches, [](const Branch& branch) { return branch.reply.has_value(); });
            const bool was_extra = std::exchange(is_extra_, is_extra_ || long_enough || has_longer);
            std::optional<Branch> branch = follow_up(question, line);
            is_extra_ = was_extra;
            if (!branch) return tl::unexpected(Rejection::unfair_mate);
            grown.branches.push_back(*std::move(branch));
        }
        if (forced && !grown.branches.front().reply) return tl::unexpected(Rejection::too_short);
        choose_main_line(question.position, question.played == 0, grown);
        return grown;
    }

    static bool mates(const Settled& turn) {
        return mate_fits(turn.score(), max_solver_moves - turn.question.played);
    }

    [[nodiscard]] bool goes_on(const Question& turn, const uci::Line& line) const {
        const int played = turn.played + 1;
        if (played == max_solver_moves || turns_grown_ >= max_turns) return false;
        if (played > 1 && is_quiet(turn.position, line.move(), line.score)) return false;
        if (is_sketch_ && is_extra_) return false;
        return !turn.position.after(line.move()).legal_moves().empty();
    }

    // With the first reply that leaves a turn to ask.
    std::optional<Branch> extend(const Question& turn, const uci::Line& line) {
        const Move strongest = strongest_reply(inquest_, turn.position, line);
        if (auto branch = try_reply(turn, line, strongest, true)) return branch;
        if (turn.played > 0 && is_decided(path_.front(), turn.position, line.move()))
            return std::nullopt;
        std::vector<Move> others = sharp_replies(inquest_, turn.position, line);
        std::erase(others, strongest);
        others.resize(std::min(others.size(), max_other_replies));
        for (const Move reply : others) {
            if (auto branch = try_reply(turn, line, reply, false)) return branch;
        }
        return std::nullopt;
    }

    std::optional<Branch> try_reply(const Question& turn, const uci::Line& line, Move reply,
                                    bool strongest) {
        const Position asked = turn.position.after(line.move()).after(reply);
        const auto is_asked = [&](const Position& earlier) { return earlier.epd() == asked.epd(); };
        if (asked.legal_moves().empty() || std::ranges::any_of(path_, is_asked))
            return std::nullopt;
        // Most faults show in the sketch, which is far cheaper than the proof.
        const auto settled_with = [&](const Patience& patience) {
            auto next = turn_after(turn, line, reply, strongest, patience);
            if (next && !is_strong_enough(turn, line, reply, *next, patience)) next.reset();
            return next;
        };
        auto next = settled_with(inquest_.budget.sketch);
        if (next && !is_sketch_) next = settled_with(is_extra_ ? inquest_.budget.extra : patience_);
        if (!next) return std::nullopt;
        Solved rest = grow(*next);
        if (!rest) return std::nullopt;
        return Branch{line.move(), line.score, reply, *std::move(rest)};
    }

    // If it is fair and not dull.
    std::optional<Settled> turn_after(const Question& turn, const uci::Line& line, Move reply,
                                      bool strongest, const Patience& patience) {
        const Position moved = turn.position.after(line.move());
        Settled next = inquest_.settle({.position = moved.after(reply),
                                        .goal = turn.goal,
                                        .played = turn.played + 1,
                                        .before = line.score},
                                       patience);
        // Played out, the line would pass for a forced mate, and good first moves for wrong ones.
        mate_overlooked_ |= strongest && mates(next) && turn.goal != Goal::hold;
        if (next.reading.fault || mates(next)) return std::nullopt;
        const Exchange plies{turn.position, line.move(), reply, next.accepted().front().move()};
        if (turn.played > 0 || !is_bare_grab(plies, is_only_win(next))) return next;
        inquest_.overrule(Rejection::too_short);
        return std::nullopt;
    }

    bool is_strong_enough(const Question& turn, const uci::Line& line, Move reply,
                          const Settled& next, const Patience& patience) {
        const Question defence{.kind = Question::Kind::reply,
                               .position = turn.position.after(line.move()),
                               .goal = turn.goal,
                               .played = turn.played + 1,
                               .move = reply,
                               .before = line.score,
                               .after = next.score()};
        return defence.position.legal_moves().size() == 1 ||
               !inquest_.settle(defence, patience).reading.fault;
    }

    std::optional<Branch> extend_mate(const Question& turn, const uci::Line& line) {
        const Position moved = turn.position.after(line.move());
        if (moved.legal_moves().empty()) return std::nullopt;
        const auto left = chess::Score::mate_in(line.score.mate_moves() - 1);
        for (const Move reply : longest_replies(inquest_, turn.position, line)) {
            if (moved.after(reply).legal_moves().empty()) continue;
            const Settled next = inquest_.settle({.position = moved.after(reply),
                                                  .goal = Goal::mate,
                                                  .played = turn.played + 1,
                                                  .before = line.score},
                                                 patience_);
            mate_overlooked_ |= next.score() > left;
            if (next.reading.fault || next.score() != left) continue;
            if (Solved rest = grow(next))
                return Branch{line.move(), line.score, reply, *std::move(rest)};
        }
        return std::nullopt;
    }

    Inquest& inquest_;
    bool is_sketch_;
    const Patience& patience_;
    // The turns from the first to the one that is being grown.
    std::vector<Position> path_;
    int turns_grown_ = 0;
    // There is a puzzle without the branch that is being grown.
    bool is_extra_ = false;
    // A later turn found a mate, or a faster one, that the first turn's looks had missed.
    bool mate_overlooked_ = false;
};

} // namespace

Solved sketch_tree(const Question& first_turn, Inquest& inquest) {
    return Tree(inquest, true).solve(first_turn);
}

Solved prove_tree(const Question& first_turn, Inquest& inquest) {
    return Tree(inquest, false).solve(first_turn);
}

std::optional<puzzle::Branch> prove_branch(const Question& turn, const uci::Line& line,
                                           Inquest& inquest) {
    return Tree(inquest, false).follow_up(turn, line);
}

} // namespace tactix::mine
