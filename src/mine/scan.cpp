#include "mine/scan.hpp"

#include "mine/dullness.hpp"
#include "mine/hypothesis.hpp"
#include "mine/rules.hpp"

#include <cmath>

namespace tactix::mine {
namespace {

using chess::Score;

// The hash table is cleared after every `memory` positions.
std::vector<uci::Line> scan_positions(std::span<const chess::Position> positions,
                                      std::int64_t nodes, std::size_t memory, Searcher& searcher) {
    std::vector<uci::Line> lines(positions.size());
    // From the game's end, so that the engine's hash table knows what happened next.
    for (std::size_t at = positions.size(); at-- > 0;) {
        if ((positions.size() - 1 - at) % memory == 0) searcher.clear();
        lines[at] = positions[at].legal_moves().empty()
                        ? uci::Line{searcher.score(positions[at], nodes)}
                        : searcher.best(positions[at], nodes);
    }
    return lines;
}

// Beyond so many centipawns engines disagree widely, and the exact score no longer matters.
constexpr int greatest_compared = 600;
constexpr int fewest_compared = 8;
constexpr double least_likeness = 0.7;

// One position, scored for the same side by a file and by our engine.
struct TwoScores {
    Score file;
    Score own;
};

// What a game's evaluations must be multiplied by to be on our engine's scale: files come from
// other engines, in other units, and some from the other side's view. Nothing if they are too few
// to tell, or do not rise and fall with ours.
std::optional<double> file_scale(std::span<const TwoScores> scores) {
    int compared = 0;
    double file_squares = 0;
    double own_squares = 0;
    double products = 0;
    for (const auto& [file, own] : scores) {
        if (file.is_mate() || std::abs(own.value()) > greatest_compared) continue;
        ++compared;
        file_squares += std::pow(file.value(), 2);
        own_squares += std::pow(own.value(), 2);
        products += static_cast<double>(file.value()) * own.value();
    }
    // The cosine between the two series, which no change of unit alters.
    const bool alike = products > least_likeness * std::sqrt(file_squares * own_squares);
    if (compared < fewest_compared || !alike) return std::nullopt;
    return std::sqrt(own_squares / file_squares);
}

Score rescaled(Score score, double scale) {
    if (score.is_mate()) return score;
    return Score::centipawns(static_cast<int>(std::lround(score.value() * scale)));
}

// The file's evaluation of each position, for the side to move and on our engine's scale. All are
// empty if they cannot be matched with the scan's.
std::vector<std::optional<Score>> given_scores(const pgn::Game& game,
                                               std::span<const chess::Position> positions,
                                               std::span<const uci::Line> scanned) {
    std::vector<std::optional<Score>> given(positions.size());
    std::vector<TwoScores> pairs;
    for (std::size_t at = 1; at <= game.evals.size() && at < given.size(); ++at) {
        const std::optional<Score>& eval = game.evals[at - 1];
        if (!eval) continue;
        given[at] = positions[at].turn() == chess::Color::white ? *eval : -*eval;
        pairs.push_back({*given[at], scanned[at].score});
    }
    const auto scale = file_scale(pairs);
    for (std::optional<Score>& score : given)
        score = score && scale ? std::optional(rescaled(*score, *scale)) : std::nullopt;
    return given;
}

Question first_turn_for(const chess::Position& position, const uci::Line& hoped) {
    return {.position = position, .move = hoped.move(), .before = hoped.score};
}

} // namespace

std::vector<uci::Line> scan_for_tactics(const pgn::Game& game, std::int64_t nodes,
                                        Searcher& searcher) {
    return scan_positions(game.positions(), nodes, game.moves.size() + 1, searcher);
}

std::vector<uci::Line> scan_for_mistakes(const pgn::Game& game, std::int64_t nodes,
                                         Searcher& searcher) {
    // With a whole game in its hash table, the engine prunes moves that it would find at once.
    constexpr std::size_t memory = 5;
    return scan_positions(game.positions(), nodes, memory, searcher);
}

std::vector<Candidate> candidates_in(const pgn::Game& game, std::span<const uci::Line> scan,
                                     const Settings& settings, const Budget& budget) {
    const std::vector<chess::Position> positions = game.positions();
    const auto given = settings.ignore_evals ? std::vector<std::optional<Score>>(positions.size())
                                             : given_scores(game, positions, scan);
    const auto score = [&](std::size_t at) { return given[at].value_or(scan[at].score); };

    std::vector<Candidate> candidates;
    for (std::size_t at = 1; at < positions.size(); ++at) {
        if (positions[at].legal_moves().size() < 2) continue;
        const bool goes_on = at < game.moves.size();
        Candidate& candidate = candidates.emplace_back(
            Candidate{static_cast<int>(at) - 1, positions[at - 1], game.moves[at - 1]});
        candidate.question = {.kind = Question::Kind::candidate,
                              .position = positions[at],
                              .move = goes_on ? game.moves[at] : chess::Move(),
                              .before = -score(at - 1),
                              .after = goes_on ? -score(at + 1) : score(at)};
        candidate.samples = {{budget.scan_nodes, budget.scan_nodes, {scan[at]}}};
        candidate.sequel =
            sequel_of(positions[at], std::span(game.moves).subspan(at), scan.subspan(at));
        if (given[at])
            candidate.samples.push_back(
                {budget.candidate.most_nodes, 0, {{*given[at], scan[at].moves}}});
    }
    return candidates;
}

Question first_turn_of(const SettledQuestion& candidate) {
    return first_turn_for(candidate.question.position, highest_line(candidate.samples));
}

// The model of candidates goes by the last search's score. Where that drops a position, the best
// line that anything has shown gets a test of its own.
std::optional<Question> suspect_tactic(const Candidate& candidate, SearchContext& context) {
    const Question& question = candidate.question;
    const SettledQuestion settled =
        context.settle(question, context.budget.candidate, candidate.samples);
    if (!settled.assessment.rejection) return first_turn_of(settled);
    uci::Line line = highest_line(settled.samples);
    if (candidate.sequel && candidate.sequel->score > line.score) line = *candidate.sequel;
    const std::int64_t nodes = context.budget.hypothesis_nodes;
    if (nodes == 0 || !is_hypothesis(line, question.before, context.settings)) return std::nullopt;
    const SearchSample test = test_along_line(context.searcher, question.position, line, nodes);
    context.add_sample(test);
    if (!confirms_hypothesis(test, question.before, context.settings)) return std::nullopt;
    return first_turn_for(question.position, test.lines.front());
}

// A save is suspected where the best move about holds, is not obvious, and is far better than the
// next.
std::optional<Question> suspect_danger(const Candidate& candidate, SearchContext& context) {
    const chess::Position& position = candidate.question.position;
    const uci::Line& best = candidate.samples.front().lines.front();
    if (best.score.value() < judge::held - (100 * judge::scan_save_slack) ||
        best.score >
            Score::pawns(context.settings.thresholds.min_advantage + judge::scan_save_slack) ||
        is_plain_defence(candidate.before, candidate.setup, best.move())) {
        return std::nullopt;
    }
    const uci::Line& rival = context.searcher.fresh_best(position, context.budget.scan_nodes,
                                                         other_moves(position, best.move()));
    // Either search may be the one that has found the saving move.
    if (std::abs(judge::given_away(rival.score, best.score)) < judge::scan_danger_loss)
        return std::nullopt;
    return Question{.position = position, .goal = puzzle::Goal::hold, .before = best.score};
}

} // namespace tactix::mine
