#include "solving/analysis.hpp"

#include "chess/notation.hpp"
#include "judge/three_men.hpp"
#include "solving/log.hpp"
#include "solving/play.hpp"

#include <bit>

namespace tactix::solving {
namespace {

using chess::Position;

// Answers are shared by position, so they must not depend on how it came about.
judge::MoveSearch search_for_best(const Position& position) {
    return {position.without_history(), chess::Move(), 400'000};
}

// It is short, as it has only to see that a level ending stays level.
judge::MoveSearch check_of_reply(const Position& position, chess::Move reply) {
    return {position.without_history(), reply, 40'000};
}

// About three moves apart or less, whoever is to move. With few pieces, any two boards would be.
bool is_near(const Position& one, const Position& other) {
    constexpr int most_squares = 6;
    int differing = 0;
    for (int index = 0; index < 64; ++index) {
        const chess::Square square(index);
        if (one.piece_at(square) != other.piece_at(square)) ++differing;
    }
    return differing <= std::min(most_squares, std::popcount(one.occupied()) + 1);
}

bool passes_near(const Position& position, const puzzle::Turn& turn, const Position& asked) {
    return is_near(position, asked) ||
           std::ranges::any_of(turn.branches, [&](const puzzle::Branch& branch) {
               return branch.reply && passes_near(position.after(branch.move).after(*branch.reply),
                                                  branch.next, asked);
           });
}

Position start_of(const LineRequest& request) {
    const auto start = Position::from_fen(request.fen);
    if (!start) throw Refusal(Fault::bad_input, "place.no_position", {{"cause", start.error()}});
    return *start;
}

} // namespace

void refuse_if_it_would_help(Database& database, UserId user, const Position& asked,
                             std::int64_t now) {
    for (const Attempt& attempt : open_attempts_of(database, user)) {
        if (is_idle_or_out_of_time(attempt, now) || !(attempt.rated || attempt.run)) continue;
        const puzzle::Puzzle puzzle = puzzle_of(database, attempt).puzzle;
        if (passes_near(puzzle.start(), puzzle.solution, asked)) {
            throw Refusal(Fault::conflict, "error.open_attempt.alike",
                          {{"mode", attempt.mode.title()}});
        }
    }
}

base::Task<BestLine> Analysis::analyse(const accounts::Visitor& visitor, LineRequest request) {
    Position position = start_of(request);
    for (const std::string& text : request.moves) position.play(legal_move(position, text));
    co_return co_await best_line(visitor, position);
}

base::Task<PlayOnAnswer> Analysis::play_on(const accounts::Visitor& visitor,
                                           PlayOnRequest request) {
    const Position start = start_of(request);
    const chess::Color side = request.side.value_or(start.turn());
    const auto for_player = [side](const Position& position, const BestLine& best) {
        return position.turn() == side ? best.score : -best.score;
    };
    judge::PlayOnGame game(start, side, request.to_mate, request.goal);
    const bool holds = request.goal == judge::PlayOnGoal::hold;
    Moves moves;
    for (const std::string& text : request.moves) {
        moves.push_back(legal_move(game.position(), text));
        if (game.finish_by_rule())
            throw Refusal(Fault::bad_input, "error.game_over", {{"move", moves.back().uci()}});
        game.play(moves.back());
    }
    BestLine best = co_await best_line(visitor, start);
    const chess::Score at_start = for_player(start, best);
    if (!is_in_reach(request.goal, at_start))
        co_return PlayOnAnswer{at_start, true,
                               holds ? judge::Finish::never_held : judge::Finish::never_won};

    chess::Score searched;
    std::optional<chess::Move> reply;
    if (!game.finish_by_rule()) {
        best = co_await best_line(visitor, game.position());
        searched = for_player(game.position(), best);
        if (game.position().turn() != side) {
            if (holds) {
                reply = co_await pressing_reply(game, best);
            } else {
                reply = game.drawing_reply().value_or(best.line.front());
            }
            game.play(*reply);
        }
    }
    const judge::PlayOnResult result = game.result(searched);
    PlayOnAnswer answer{result.score, result.finish.has_value(), result.finish, reply};
    if (holds && !request.to_mate) answer.moves_to_hold = judge::moves_to_hold(start);
    if (is_in_reach(request.goal, result.score)) co_return answer;
    // The positions after the player's earlier moves were searched when those were played.
    const auto worst =
        game.costliest_move(at_start, result.score, [this](const Position& position) {
            const auto earlier = known(position);
            return earlier ? std::optional(-earlier->score) : std::nullopt;
        });
    if (!worst) co_return answer;
    const Position position = game.position_at(worst->ply);
    const auto played = std::span(moves).subspan(worst->ply, 1);
    answer.slip = {worst->ply, worst->before, worst->after,
                   chess::to_numbered_san(position, played)};
    best = co_await best_line(visitor, position);
    if (!best.line.empty() && best.line.front() != played.front())
        answer.slip->better = best.line.front();
    co_return answer;
}

base::Task<BestLine> Analysis::best_line(const accounts::Visitor& visitor, Position position) {
    const accounts::User& user = visitor.user;
    const std::int64_t now = context_.clock();
    context_.pool.read(
        [&](Database& database) { refuse_if_it_would_help(database, user.id, position, now); });
    if (auto found = known(position)) co_return *std::move(found);
    if (!searches_.has_engine()) throw Refusal(Fault::busy, "error.no_engine");
    by_user_.take(user.is_stored() ? fmt::format("{}", user.id) : "at " + visitor.address, now);
    if (!user.name) by_address_.take(visitor.address, now);

    const std::vector needed{search_for_best(position)};
    co_await searches_.submit(needed, engines::Priority::analysis, base::deadline_after(patience_));
    if (auto found = known(position)) co_return *std::move(found);
    throw Refusal(Fault::busy, "error.engine_silent");
}

base::Task<chess::Move> Analysis::pressing_reply(const judge::PlayOnGame& game,
                                                 const BestLine& best) {
    const base::Deadline deadline = base::deadline_after(patience_);
    const std::vector<chess::Move> replies = game.pressing_replies(-best.score);
    for (const chess::Move reply : replies) {
        if (reply == best.line.front()) break;
        std::optional<chess::Score> score;
        if (const auto exact = judge::exact_score(game.position().after(reply))) {
            score = -*exact;
        } else {
            const std::vector needed{check_of_reply(game.position(), reply)};
            if (!searches_.cache.find(needed.front()))
                co_await searches_.submit(needed, engines::Priority::analysis, deadline);
            if (const auto found = searches_.cache.find(needed.front())) score = found->score;
        }
        if (!score) break;
        if (judge::is_sound_reply(*score, best.score)) co_return reply;
    }
    co_return best.line.front();
}

std::optional<BestLine> Analysis::known(const Position& position) const {
    if (position.legal_moves().empty())
        return BestLine{position.in_check() ? chess::Score::mate_in(0) : chess::Score()};
    if (const auto exact = judge::exact_score(position))
        return BestLine{*exact, judge::exact_line(position)};
    const auto found = searches_.cache.find(search_for_best(position));
    return found ? std::optional(BestLine{found->score, found->line}) : std::nullopt;
}

} // namespace tactix::solving
