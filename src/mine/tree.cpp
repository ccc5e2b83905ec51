#include "mine/tree.hpp"

#include "judge/mate_prover.hpp"
#include "mine/clarity.hpp"
#include "mine/dullness.hpp"
#include "mine/replies.hpp"
#include "mine/rivals.hpp"
#include "mine/rules.hpp"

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
// A line that gives no fair turn after so many replies seldom gives one after another. A puzzle
// of little worth gets fewer.
constexpr std::size_t max_strongest_replies = 3;
constexpr double max_other_replies = 3;
constexpr double other_replies_for_worth = 4;
// A reply other than the strongest is chosen because it leaves something to find, and the score of
// that grows with depth. So it has to be surer, and is less worth the search.
constexpr double share_of_risk_for_other_reply = 0.6;
constexpr double share_of_worth_for_other_reply = 0.3;

// A branch that goes on after a reply. Otherwise the stronger reply, if that is why it does not.
using Continued = tl::expected<Branch, std::optional<Move>>;

bool has_reply(const Turn& turn) {
    return std::ranges::any_of(turn.branches,
                               [](const Branch& branch) { return branch.reply.has_value(); });
}

class Tree {
public:
    Tree(SearchContext& context, bool is_sketch)
        : context_(context), is_sketch_(is_sketch),
          limits_(is_sketch ? context.budget.sketch : context.budget.proof) {}

    Solved solve(const Question& first_turn) {
        Solved solution = grow_first(context_.settle(first_turn, limits_));
        if (mate_overlooked_) {
            SearchLimits longest = limits_;
            longest.first_nodes = longest.most_nodes;
            solution = grow_first(context_.settle(first_turn, longest));
        }
        if (solution && !is_sketch_ && !solution->branches.front().score->gives_mate()) {
            // An engine prunes the quiet moves of a mating net, however long it searches.
            if (auto proof = proven_sample(first_turn.position, judge::longest_proven_mate)) {
                proof->nodes = limits_.most_nodes;
                solution = grow_first(context_.settle(first_turn, limits_, {*std::move(proof)}));
            }
        }
        if (!solution) return solution;
        const int min_moves = context_.settings.min_moves;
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
        if (judge::mate_fits(line.score, max_solver_moves - turn.played))
            return extend_mate(turn, line);
        path_.push_back(turn.position);
        const auto longer = goes_on(turn, line) ? extend(turn, line) : std::nullopt;
        path_.pop_back();
        return longer.value_or(last_move_of(line));
    }

private:
    Solved grow_first(const SettledQuestion& turn) {
        if (turn.assessment.rejection) return tl::unexpected(*turn.assessment.rejection);
        turns_grown_ = 0;
        worth_ = turn.worth() * share_for_answers(turn, limits_);
        return grow(turn);
    }

    // A mate is played to its end, or not at all.
    Solved grow(const SettledQuestion& turn) {
        const Question& question = turn.question;
        if (++turns_grown_ > max_mate_turns) return tl::unexpected(Rejection::unfair_mate);
        Turn grown;
        if (const uci::Line* rival = turn.rival()) grown.rejected = {{rival->move(), rival->score}};
        const bool forced = question.position.legal_moves().size() == 1;
        const bool long_enough = !forced && question.played + 1 >= context_.settings.min_moves;
        for (const uci::Line& line : turn.accepted()) {
            const bool was_extra =
                std::exchange(is_extra_, is_extra_ || long_enough || has_reply(grown));
            std::optional<Branch> branch = follow_up(question, line);
            is_extra_ = was_extra;
            if (!branch) return tl::unexpected(Rejection::unfair_mate);
            grown.branches.push_back(*std::move(branch));
        }
        if (forced && !grown.branches.front().reply) return tl::unexpected(Rejection::too_short);
        // This test is dear, so it waits until the turn is sure to be asked.
        if (!is_sketch_ && (long_enough || has_reply(grown)) && has_hidden_rival(turn, context_))
            return tl::unexpected(Rejection::unclear);
        choose_main_line(question.position, question.played == 0, grown);
        return grown;
    }

    [[nodiscard]] bool goes_on(const Question& turn, const uci::Line& line) const {
        const int played = turn.played + 1;
        if (played == max_solver_moves || turns_grown_ >= max_turns) return false;
        if (played > 1 && is_quiet(turn.position, line.move(), line.score)) return false;
        if (is_sketch_ && is_extra_) return false;
        return !turn.position.after(line.move()).legal_moves().empty();
    }

    // Continues the line with the first reply that leaves the solver a turn worth asking.
    std::optional<Branch> extend(const Question& turn, const uci::Line& line) {
        std::vector<Move> tried;
        const auto is_tried = [&](Move reply) { return std::ranges::count(tried, reply) > 0; };
        // The check of a reply may show a stronger one, which then takes its place.
        std::optional<Move> strongest = strongest_reply(context_, turn.position, line);
        while (strongest && !is_tried(*strongest) && tried.size() < max_strongest_replies) {
            Continued continued = try_reply(turn, line, tried.emplace_back(*strongest), true);
            if (continued) return *std::move(continued);
            strongest = continued.error();
        }
        if (turn.played > 0 && has_won_material(path_.front(), turn.position, line.move()))
            return std::nullopt;
        std::vector<Move> others = sharp_replies(context_, turn.position, line);
        std::erase_if(others, is_tried);
        const double most = std::min(max_other_replies, other_replies_for_worth * worth_);
        others.resize(std::min(others.size(), static_cast<std::size_t>(most)));
        for (const Move reply : others) {
            if (Continued continued = try_reply(turn, line, reply, false))
                return *std::move(continued);
        }
        return std::nullopt;
    }

    Continued try_reply(const Question& turn, const uci::Line& line, Move reply, bool strongest) {
        const auto failure = tl::unexpected(std::optional<Move>());
        const Position asked = turn.position.after(line.move()).after(reply);
        const auto is_asked = [&](const Position& earlier) { return earlier.epd() == asked.epd(); };
        if (asked.legal_moves().empty() || std::ranges::any_of(path_, is_asked)) return failure;
        const Question defence{.kind = Question::Kind::reply,
                               .position = turn.position.after(line.move()),
                               .goal = turn.goal,
                               .played = turn.played + 1,
                               .move = reply,
                               .before = line.score,
                               .after = line.score};
        // Most faults show in the sketch, which is far cheaper than the proof.
        std::vector stages{context_.budget.sketch};
        if (!is_sketch_) stages.push_back(is_extra_ ? context_.budget.extra : limits_);
        std::optional<SettledQuestion> next;
        for (const SearchLimits& stage : stages) {
            const SearchLimits limits = limits_after_reply(stage, strongest);
            // The check of a doubtful reply fails more often than the proof of its turn, and costs
            // less. The sketch's score of that turn is too rough to count against the reply.
            if (next && !strongest && !check_defence(defence, false, limits)) return failure;
            next = turn_after(turn, line, reply, strongest, limits);
            if (!next) return failure;
            Question answered = defence;
            answered.after = next->score();
            if (limits.proves)
                answered.answer = {next->accepted().front().move(), next->samples.back().nodes};
            if (const auto checked = check_defence(answered, strongest, limits); !checked)
                return tl::unexpected(checked.error());
        }
        Solved rest = grow(*next);
        if (!rest) return failure;
        return Branch{line.move(), line.score, reply, *std::move(rest)};
    }

    [[nodiscard]] SearchLimits limits_after_reply(const SearchLimits& stage, bool strongest) const {
        SearchLimits limits =
            stage.with_worth_times(worth_ * (strongest ? 1 : share_of_worth_for_other_reply));
        if (!strongest || is_extra_) limits.nodes_for_promise = 0;
        return limits;
    }

    // The turn that follows the reply, if it is fair and not dull.
    std::optional<SettledQuestion> turn_after(const Question& turn, const uci::Line& line,
                                              Move reply, bool strongest,
                                              const SearchLimits& limits) {
        const Position moved = turn.position.after(line.move());
        SettledQuestion next = context_.settle({.position = moved.after(reply),
                                                .goal = turn.goal,
                                                .played = turn.played + 1,
                                                .before = line.score},
                                               limits);
        // If even the strongest reply allows a mate, the first turn has missed it, and must be
        // searched again. Otherwise the line would pass for a forced mate, and good first moves for
        // wrong ones.
        mate_overlooked_ |= strongest && next.mates() && turn.goal != Goal::hold;
        if (next.assessment.rejection || next.mates()) return std::nullopt;
        const ThreePlies plies{turn.position, line.move(), reply, next.accepted().front().move()};
        if (turn.played > 0 || !is_bare_grab(plies, is_only_win(next))) return next;
        context_.overrule(Rejection::too_short);
        return std::nullopt;
    }

    // A reply that is not strong enough fails with the stronger one, if that is known.
    tl::expected<void, std::optional<Move>> check_defence(const Question& defence, bool strongest,
                                                          const SearchLimits& limits) {
        if (defence.position.legal_moves().size() == 1) return {};
        const double share = strongest || !limits.proves ? 1 : share_of_risk_for_other_reply;
        const SettledQuestion settled = context_.settle(defence, limits.with_risk_times(share));
        if (!settled.assessment.rejection) return {};
        const uci::Line& other = settled.samples.back().lines.back();
        return tl::unexpected(other.score < settled.score() ? std::optional(other.move())
                                                            : std::nullopt);
    }

    std::optional<Branch> extend_mate(const Question& turn, const uci::Line& line) {
        const Position moved = turn.position.after(line.move());
        if (moved.legal_moves().empty()) return std::nullopt;
        const auto left = chess::Score::mate_in(line.score.mate_moves() - 1);
        for (const Move reply : longest_replies(context_, turn.position, line)) {
            if (moved.after(reply).legal_moves().empty()) continue;
            const SettledQuestion next = context_.settle({.position = moved.after(reply),
                                                          .goal = Goal::mate,
                                                          .played = turn.played + 1,
                                                          .before = line.score},
                                                         limits_);
            mate_overlooked_ |= next.score() > left;
            if (next.assessment.rejection || next.score() != left) continue;
            if (Solved rest = grow(next))
                return Branch{line.move(), line.score, reply, *std::move(rest)};
        }
        return std::nullopt;
    }

    SearchContext& context_;
    bool is_sketch_;
    const SearchLimits& limits_;
    // The turns from the first to the one that is being grown.
    std::vector<Position> path_;
    int turns_grown_ = 0;
    // Of the puzzle, by its first move. The later questions get more search in a better one.
    double worth_ = 1;
    // Whether there is a puzzle even without the branch that is being grown, which then gets less
    // search.
    bool is_extra_ = false;
    // A later turn found a mate, or a faster one, that the first turn's samples had missed.
    bool mate_overlooked_ = false;
};

} // namespace

Solved sketch_tree(const Question& first_turn, SearchContext& context) {
    return Tree(context, true).solve(first_turn);
}

Solved prove_tree(const Question& first_turn, SearchContext& context) {
    return Tree(context, false).solve(first_turn);
}

std::optional<puzzle::Branch> prove_branch(const Question& turn, const uci::Line& line,
                                           SearchContext& context) {
    return Tree(context, false).follow_up(turn, line);
}

void add_best_slower_move(const Position& start, Turn& mate, SearchContext& context) {
    const auto others = other_moves(start, mate.accepted_moves());
    if (others.empty()) return;
    const uci::Line& other =
        context.searcher.fresh_best(start, context.budget.candidate.most_nodes, others);
    mate.rejected = {{other.move(), other.score}};
}

} // namespace tactix::mine
