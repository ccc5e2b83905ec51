#include "review/review.hpp"

#include "puzzle/themes.hpp"
#include "review/motif.hpp"
#include "review/tags.hpp"

#include <cmath>

namespace tactix::review {
namespace {

using judge::Severity;

const Lesson* lesson_at(std::span<const Lesson> lessons, std::size_t ply) {
    const auto found = std::ranges::find(lessons, static_cast<int>(ply), &Lesson::ply);
    return found == lessons.end() ? nullptr : &*found;
}

Phase phase_of(const chess::Position& position) {
    const puzzle::Theme theme = puzzle::phase_theme(position);
    if (theme == puzzle::Theme::opening) return Phase::opening;
    return theme == puzzle::Theme::endgame ? Phase::endgame : Phase::middlegame;
}

std::optional<TimeLeft> time_left(const pgn::Game& game, std::size_t ply) {
    if (ply >= game.clocks.size() || !game.clocks[ply]) return std::nullopt;
    if (*game.clocks[ply] < 30) return TimeLeft::seconds;
    return *game.clocks[ply] < 120 ? TimeLeft::little : TimeLeft::plenty;
}

void count_move(Review& review, std::size_t ply, const chess::Position& position,
                std::span<const Lesson> lessons) {
    Facts& facts = review.facts;
    Slip slip{.ply = static_cast<int>(ply),
              .loss = review.loss(ply),
              .phase = phase_of(position),
              .time_left = time_left(review.game, ply),
              .while_winning = judge::is_won_game(review.scores[ply])};
    ++facts.moves_by_phase.at(static_cast<std::size_t>(slip.phase));
    if (slip.time_left) ++facts.moves_by_time.at(static_cast<std::size_t>(*slip.time_left));
    facts.had_win = facts.had_win || slip.while_winning;
    if (review.judgement(ply) < Severity::mistake) return;
    const Lesson* const lesson = lesson_at(lessons, ply);
    if (lesson != nullptr) slip.puzzle = lesson->number;
    name_motif(slip, lesson, lesson_at(lessons, ply + 1));
    facts.slips.push_back(slip);
}

} // namespace

const judge::Comparison* Review::comparison(std::size_t ply) const {
    const auto found = comparisons.find(ply);
    return found == comparisons.end() ? nullptr : &found->second;
}

std::optional<Severity> Review::judgement(std::size_t ply) const {
    return comparisons.contains(ply) ? comparison(ply)->severity() : std::nullopt;
}

double Review::loss(std::size_t ply) const {
    if (comparisons.contains(ply)) return comparison(ply)->loss;
    return std::clamp(judge::given_away(-scores[ply + 1], scores[ply]), 0.0,
                      judge::greatest_unmarked_loss);
}

bool Review::throws_win_away(std::size_t ply) const {
    return judgement(ply) && judge::throws_win_away(scores[ply], -scores[ply + 1]);
}

// Each move by Lichess's curve. The harmonic mean keeps many easy moves from hiding one blunder.
double Review::accuracy(chess::Color side) const {
    double moves = 0;
    double sum = 0;
    double inverse_sum = 0;
    for (std::size_t ply = 0; ply < game.moves.size(); ++ply) {
        if (mover(ply) != side) continue;
        const double of_move =
            std::clamp((103.1668 * std::exp(-0.04354 * 50 * loss(ply))) - 3.1668, 10.0, 100.0);
        ++moves;
        sum += of_move;
        inverse_sum += 1 / of_move;
    }
    return moves == 0 ? 100 : ((sum / moves) + (moves / inverse_sum)) / 2;
}

std::optional<std::size_t> Review::turning_point() const {
    std::optional<std::size_t> worst;
    for (std::size_t ply = 0; ply < game.moves.size(); ++ply) {
        const bool by_winner =
            facts.outcome == (mover(ply) == facts.side ? Outcome::win : Outcome::loss);
        if (!by_winner && judgement(ply) >= Severity::mistake &&
            (!worst || loss(ply) > loss(*worst))) {
            worst = ply;
        }
    }
    return worst;
}

std::optional<std::size_t> Review::won_from() const {
    std::optional<std::size_t> from;
    for (std::size_t ply = game.moves.size(); ply-- > 0;) {
        if (mover(ply) != facts.side) continue;
        if (judge::is_won_game(scores[ply])) {
            from = ply;
        } else if (from) {
            break;
        }
    }
    return from;
}

std::optional<std::size_t> Review::lost_from() const {
    if (facts.slips.empty()) return std::nullopt;
    const std::size_t mistake = std::ranges::max(facts.slips, {}, &Slip::loss).ply;
    // From further back, the moves that hold a game would end before the trouble begins.
    constexpr std::size_t most_plies_back = judge::hold_moves;
    for (std::size_t back = 0; back <= std::min(mistake, most_plies_back); back += 2) {
        if (judge::is_held(scores[mistake - back])) return mistake - back;
    }
    return mistake;
}

Review review_game(pgn::Game game, chess::Color side, judge::Scrutiny scrutiny,
                   std::span<const Lesson> lessons) {
    Review review{std::move(scrutiny), std::move(game)};
    review.facts = {.side = side,
                    .played_at = played_at(review.game),
                    .outcome = outcome_for(side, review.game),
                    .opening = opening_of(review.game),
                    .speed = speed_of(review.game),
                    .accuracy = review.accuracy(side)};
    chess::Position position = review.game.start;
    for (std::size_t ply = 0; ply < review.game.moves.size(); ++ply) {
        if (position.turn() == side) count_move(review, ply, position, lessons);
        position.play(review.game.moves[ply]);
    }
    return review;
}

judge::Comparisons comparisons_in(std::span<const Lesson> lessons) {
    judge::Comparisons comparisons;
    for (const Lesson& lesson : lessons) {
        const puzzle::Branch best = judge::as_one_line(lesson.puzzle.solution);
        if (best.score && lesson.mistake && lesson.mistake->score)
            comparisons.emplace(lesson.ply, judge::compare(*lesson.mistake, best));
    }
    return comparisons;
}

} // namespace tactix::review
