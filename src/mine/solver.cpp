#include "mine/solver.hpp"

#include "chess/exchange.hpp"
#include "mine/rules.hpp"
#include "puzzle/verdict.hpp"

namespace tactix::mine {
namespace {

using chess::Move;
using chess::Position;
using puzzle::Branch;
using puzzle::Turn;

// Bounds the work on a position whose every turn branches. The main line is grown first.
constexpr int max_turns = 6;
constexpr int max_mate_turns = 60;
constexpr int turns_worth_any_stage = 3;
constexpr chess::Score decisive = chess::Score::centipawns(400);

// What the solver is up on the start, less what the opponent can take back at once.
int material_won(const Position& start, const Position& opponent_to_move) {
    int taken_back = 0;
    for (const Move move : opponent_to_move.legal_moves()) {
        if (opponent_to_move.is_capture(move)) {
            taken_back = std::max(taken_back, chess::exchange_gain(opponent_to_move, move));
        }
    }
    return chess::material_lead(opponent_to_move, start.turn()) -
           chess::material_lead(start, start.turn()) - taken_back;
}

bool ends_at_once(const Turn& turn) {
    return !turn.branches.front().reply;
}

// Any other move gives the win away, or much of it.
bool only_win(const Assessment& turn) {
    constexpr double much_of_the_win = 0.3;
    if (turn.accepted.size() > 1 || !turn.rival) return false;
    return turn.rival->score < puzzle::still_winning ||
           turn.score().chances() - turn.rival->score.chances() >= much_of_the_win;
}

// A check that takes nothing, after which the solver is offered another accepted move again.
bool wastes_time(const Position& position, const Assessment& turn, const Branch& branch) {
    const bool same_again = std::ranges::any_of(turn.accepted, [&](const uci::Line& line) {
        return branch.next.find(line.move()) != nullptr;
    });
    return same_again && position.gives_check(branch.move) && !position.is_capture(branch.move);
}

// The main line wastes no time, and from the first turn it goes on if any branch does.
void choose_main_line(const Question& question, const Assessment& assessment, Turn& turn) {
    std::ranges::stable_sort(turn.branches, {}, [&](const Branch& branch) {
        return std::pair(wastes_time(question.position, assessment, branch),
                         question.played == 0 && !branch.reply);
    });
}

// One solution is over with a capture, and the main line only comes to the same by a longer way.
bool is_detour(const Position& start, const Turn& turn) {
    const std::vector<Move> line = puzzle::main_line(turn);
    return std::ranges::any_of(turn.branches, [&](const Branch& branch) {
        return !branch.reply && start.is_capture(branch.move) &&
               (is_grab(start, branch.move) || std::ranges::count(line, branch.move) > 0);
    });
}

} // namespace

Solved Solver::solve(const Position& start, Rigour rigour, chess::Score expected) {
    rigour_ = rigour;
    const Node root{{start, 0, expected}};
    Solved solution = tl::unexpected(Rejection::unclear);
    // A later turn can find a mate that the first one missed. The engine then remembers it.
    for (int attempt = 0; attempt < 2; ++attempt) {
        turns_grown_ = 0;
        mate_overlooked_ = false;
        const Assessment assessment = judge_.assess(root, rigour);
        if (assessment.fault) return tl::unexpected(*assessment.fault);
        if (assessment.accepted.size() == start.legal_moves().size()) {
            return tl::unexpected(Rejection::many_solutions);
        }
        solution = grow_turn(root, assessment);
        if (!mate_overlooked_) break;
        judge_.reopen(root);
    }
    if (!solution) return solution;

    const bool mate_in_one = solution->branches.front().score == chess::Score::mate_in(1);
    const bool long_enough = puzzle::solver_moves(*solution) >= settings_.min_moves ||
                             (mate_in_one && settings_.min_moves <= 2);
    return long_enough ? solution : tl::unexpected(Rejection::too_short);
}

Solved Solver::grow_turn(const Node& node, const Assessment& assessment) {
    ++turns_grown_;
    if (mate_fits(assessment.score(), node.moves_left())) {
        return grow_mate(node, assessment);
    }
    Turn turn;
    if (assessment.rival) turn.rejected = {{assessment.rival->move(), assessment.rival->score}};
    Node from = node;
    for (const uci::Line& line : assessment.accepted) {
        Branch& branch = turn.branches.emplace_back(Branch{line.move(), line.score});
        if (!extend(from, line, branch)) return tl::unexpected(Rejection::no_advantage);
        if (branch.reply) {
            // The rest are side branches.
            if (!wastes_time(node.position, assessment, branch)) from.stake = Stake::little;
        } else {
            branch = last_move_of(line);
        }
    }
    if (have_parted(turn)) return tl::unexpected(Rejection::unclear);
    choose_main_line(node, assessment, turn);
    if (node.played == 0 && settings_.min_moves > 1 && is_detour(node.position, turn)) {
        return tl::unexpected(Rejection::too_short);
    }
    return turn;
}

Solved Solver::grow_mate(const Node& node, const Assessment& assessment) {
    const int moves_after = assessment.score().mate_moves() - 1;
    const auto unfair = tl::unexpected(Rejection::unfair_mate);
    if (turns_grown_ > max_mate_turns) return unfair;
    if (moves_after == 0 && node.position.legal_moves().size() == 1) return unfair;

    Turn turn;
    for (const uci::Line& line : assessment.accepted) {
        Branch& branch = turn.branches.emplace_back(Branch{line.move(), line.score});
        const Position moved = node.position.after(line.move());
        if (moves_after == 0) continue;
        if (moved.legal_moves().empty()) return unfair;
        for (const Move reply : defences_.longest(moved, moves_after)) {
            const Node next{{moved.after(reply), node.played + 1, line.score}, &node};
            if (next.position.legal_moves().empty()) continue;
            const Assessment answer = judge_.assess(next, rigour_);
            mate_overlooked_ |= answer.score() > chess::Score::mate_in(moves_after);
            if (answer.fault || answer.score() != chess::Score::mate_in(moves_after)) continue;
            if (Solved rest = grow_turn(next, answer)) {
                branch.reply = reply;
                branch.next = *std::move(rest);
                break;
            }
        }
        if (!branch.reply) return unfair;
    }
    return turn;
}

bool Solver::extend(const Node& node, const uci::Line& line, Branch& branch) {
    const int played = node.played + 1;
    const Position moved = node.position.after(line.move());
    if (moved.legal_moves().empty()) return false;
    if (played == max_solver_moves || turns_grown_ >= max_turns) return true;
    if (played > 1 && is_quiet(node.position, line.move(), line.score)) return true;
    if (rigour_ == Rigour::glance && played >= settings_.min_moves &&
        node.position.legal_moves().size() > 1) {
        return true;
    }

    auto failure = try_reply(node, line, defences_.strongest(moved, line), true, branch);
    if (const auto stronger = failure ? failure->stronger : std::nullopt) {
        failure = try_reply(node, line, stronger->move, true, branch);
        if (failure && stronger->score < pawns(settings_.min_advantage)) return false;
    }
    if (!failure) return true;
    if (failure->reason == Rejection::no_advantage) return false;

    for (const Move reply : other_replies(node, line)) {
        if (!judge_.has_plain_answer(moved.after(reply))) continue;
        failure = try_reply(node, line, reply, false, branch);
        if (!failure) break;
        if (failure->refutes) return false;
    }
    return true;
}

std::vector<Move> Solver::other_replies(const Node& node, const uci::Line& line) {
    const Position moved = node.position.after(line.move());
    const Node* root = &node;
    while (root->parent != nullptr) root = root->parent;
    // Once the game is decided, a weaker defence would only spin the puzzle out. There and in
    // endings it also tends to lose much faster than short searches say.
    const bool decided = line.score >= decisive || material_won(root->position, moved) >= 2;
    if (node.played > 0 && (decided || is_ending(moved))) return {};
    return defences_.nearly_as_strong(node.position, line);
}

Stake Solver::stake_after(const Node& node, Move move) const {
    if (node.stake == Stake::little ||
        node.played + 1 >= std::max(turns_worth_any_stage, settings_.min_moves))
        return Stake::little;
    return node.played == 0 && !is_grab(node.position, move) ? Stake::whole_puzzle : Stake::usual;
}

std::optional<Solver::Failure> Solver::try_reply(const Node& node, const uci::Line& line,
                                                 Move reply, bool strongest, Branch& branch) {
    const Position moved = node.position.after(line.move());
    const int played = node.played + 1;
    const Node next{{moved.after(reply), played, line.score, stake_after(node, line.move())},
                    &node};
    const std::size_t choices = next.position.legal_moves().size();
    if (choices == 0) return Failure{Rejection::no_advantage};
    for (const Node* earlier = &node; earlier != nullptr; earlier = earlier->parent) {
        if (earlier->position.epd() == next.position.epd()) return Failure{Rejection::too_short};
    }

    // The glance comes first even when verifying, as most faults show there.
    Assessment answer;
    for (const Rigour rigour : {Rigour::glance, rigour_}) {
        answer = judge_.assess(next, rigour);
        // Played out, the line would pass for a forced mate, and good first moves for wrong ones.
        if (mate_fits(answer.score(), next.moves_left())) {
            mate_overlooked_ |= strongest;
            return Failure{Rejection::unfair_mate};
        }
        if (answer.fault) return Failure{*answer.fault};
        if (choices > 1 && answer.accepted.size() == choices)
            return Failure{Rejection::many_solutions};
        const Exchange plies{node.position, line.move(), reply, answer.accepted.front().move()};
        const bool grabbed = is_grab(node.position, line.move());
        if (is_padding(plies) && (!strongest || grabbed)) return Failure{Rejection::too_short};
        if (!strongest && grabbed && is_desperado(plies)) return Failure{Rejection::too_short};
        if (rigour == Rigour::glance && node.played == 0 && is_bare_grab(plies, only_win(answer)) &&
            is_quiet(next.position, plies.answer, answer.score()))
            return Failure{Rejection::too_short};
    }
    if (rigour_ == Rigour::verify || !defences_.is_near(answer.score(), line.score)) {
        const puzzle::ScoredMove chosen{reply, answer.score()};
        auto stronger = defences_.clearly_stronger(moved, line, chosen);
        if (!stronger && rigour_ == Rigour::verify) {
            stronger = defences_.stronger_on_a_closer_look(moved, chosen);
            if (stronger && stronger->score < refuted_below(settings_))
                return Failure{.reason = Rejection::no_advantage, .refutes = true};
        }
        if (stronger) return Failure{Rejection::unclear, stronger};
    }

    Solved rest = grow_turn(next, answer);
    if (!rest) return Failure{Rejection::unclear};
    if (ends_at_once(*rest)) {
        const Exchange plies{node.position, line.move(), reply, rest->branches.front().move};
        if (choices == 1 || (node.played == 0 && is_bare_grab(plies, only_win(answer))))
            return Failure{Rejection::too_short};
    }
    branch.reply = reply;
    branch.next = *std::move(rest);
    return std::nullopt;
}

} // namespace tactix::mine
