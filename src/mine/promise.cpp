#include "mine/promise.hpp"

#include "chess/exchange.hpp"
#include "mine/dullness.hpp"
#include "mine/rules.hpp"

namespace tactix::mine {
namespace {

using chess::Score;

// Taking a free piece is the dullest start, and a sacrifice the best.
constexpr double worth_of_grab = 0.8;
constexpr double worth_of_other_move = 1.7;
constexpr double worth_of_sacrifice = 3;

// A slight doubt earns a question one more sample, of this size, and a greater doubt two.
constexpr std::int64_t second_opinion_nodes = 16'000;
constexpr std::int64_t third_opinion_nodes = 64'000;

bool is_offer(const chess::Position& position, chess::Move move) {
    return chess::exchange_gain(position, move) < 0;
}

// The last two samples have chosen one move, which is a sacrifice or far better than any other.
bool keeps_choosing_striking_move(const Question& turn, std::span<const SearchSample> samples) {
    const std::vector<uci::Line>& lines = samples.back().lines;
    if (samples.size() > 1 && samples[samples.size() - 2].lines.front().move() != lines[0].move())
        return false;
    return is_offer(turn.position, lines[0].move()) ||
           (lines.size() > 1 && judge::is_blunder(lines[0].score, lines[1].score));
}

bool is_promising_turn(const Question& turn, std::span<const SearchSample> samples,
                       const Settings& settings) {
    const SearchSample& last = samples.back();
    const uci::Line& best = last.lines.front();
    const double least = settings.thresholds.min_advantage;
    const Score liked = Score::pawns(least - judge::liked_move_slack);
    if (keeps_choosing_striking_move(turn, samples)) {
        if (best.score >= Score::pawns(least - judge::striking_move_slack)) return true;
        if (turn.played == 0 && last.nodes < third_opinion_nodes &&
            std::max(turn.before, highest_line(samples).score) >= liked)
            return true;
    }
    const bool win_was_seen = turn.before >= Score::pawns(least + judge::seen_win_margin);
    if (win_was_seen && best.score < Score::pawns(least)) return true;
    if (last.nodes >= second_opinion_nodes) return false;
    // One move wins, and only the shortest search says that its lead is narrow.
    const Assessment assessment = assess(turn, last, settings);
    if (turn.played < 2 && !assessment.rejection && assessment.accepted == 1) return true;
    if (turn.move.is_null()) return false;
    // The rivals are too close. They often fall behind, unless the move only takes a free piece.
    if (win_was_seen) return !is_grab(turn.position, turn.move);
    // The sample has overlooked the forcing move with which the scan won.
    return turn.before >= liked && turn.move != best.move() && is_forcing(turn.position, turn.move);
}

} // namespace

double worth_of_turn(const Question& turn, chess::Move best) {
    if (turn.goal != puzzle::Goal::win || turn.played > 0) return 1;
    if (is_grab(turn.position, best)) return worth_of_grab;
    return is_offer(turn.position, best) ? worth_of_sacrifice : worth_of_other_move;
}

bool is_promising(const Question& question, std::span<const SearchSample> samples,
                  const Settings& settings) {
    if (question.goal != puzzle::Goal::win) return false;
    if (question.kind == Question::Kind::turn)
        return is_promising_turn(question, samples, settings);
    // By the scan's score, the setup move was a mistake.
    return question.kind == Question::Kind::setup && samples.back().nodes < second_opinion_nodes &&
           !assess(question, {.lines = {{question.before}}}, settings).rejection;
}

bool overlooks_liked_move(const Question& question, const SearchSample& sample,
                          std::span<const uci::Line> accepted) {
    if (question.kind != Question::Kind::turn || question.move.is_null()) return false;
    return !sample.proven && sample.nodes < second_opinion_nodes &&
           question.before > sample.score() &&
           std::ranges::count(accepted, question.move, &uci::Line::move) == 0;
}

} // namespace tactix::mine
