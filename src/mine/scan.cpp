#include "mine/scan.hpp"

#include "mine/file_scale.hpp"
#include "mine/rules.hpp"
#include "mine/taste.hpp"

namespace tactix::mine {
namespace {

using chess::Score;

// How far the survey's scores may miss the rules of a saving puzzle: in pawns, and in chances.
constexpr double rough_hold_slack = 1;
constexpr double rough_danger = 0.18;

// For each position, and for the side to move. A position that ends the game has no move.
std::vector<uci::Line> survey(std::span<const chess::Position> positions, std::int64_t nodes,
                              Searcher& searcher) {
    std::vector<uci::Line> lines(positions.size());
    searcher.clear();
    // From the end, so that the engine knows what happened next.
    for (std::size_t at = positions.size(); at-- > 0;) {
        lines[at] = positions[at].legal_moves().empty()
                        ? uci::Line{searcher.score(positions[at], nodes)}
                        : searcher.best(positions[at], nodes);
    }
    return lines;
}

// The file's evaluations in the same form, if they can be matched with the survey's.
std::vector<std::optional<Score>> given_scores(const pgn::Game& game,
                                               std::span<const chess::Position> positions,
                                               std::span<const uci::Line> surveyed) {
    std::vector<std::optional<Score>> given(positions.size());
    std::vector<TwoScores> pairs;
    for (std::size_t at = 1; at <= game.evals.size() && at < given.size(); ++at) {
        const std::optional<Score>& eval = game.evals[at - 1];
        if (!eval) continue;
        given[at] = positions[at].turn() == chess::Color::white ? *eval : -*eval;
        pairs.push_back({*given[at], surveyed[at].score});
    }
    const auto scale = file_scale(pairs);
    for (std::optional<Score>& score : given)
        score = score && scale ? std::optional(rescaled(*score, *scale)) : std::nullopt;
    return given;
}

} // namespace

std::vector<Lead> survey_game(const pgn::Game& game, const Settings& settings, const Budget& budget,
                              Searcher& searcher) {
    if (game.moves.empty()) return {};
    std::vector<chess::Position> positions{game.start};
    for (const chess::Move move : game.moves) positions.push_back(positions.back().after(move));
    const std::vector<uci::Line> lines = survey(positions, budget.survey_nodes, searcher);
    const auto given = settings.ignore_evals ? std::vector<std::optional<Score>>(positions.size())
                                             : given_scores(game, positions, lines);
    const auto score = [&](std::size_t at) { return given[at].value_or(lines[at].score); };

    std::vector<Lead> leads;
    for (std::size_t at = 1; at < positions.size(); ++at) {
        if (positions[at].legal_moves().size() < 2) continue;
        const bool goes_on = at < game.moves.size();
        Lead& lead = leads.emplace_back(
            Lead{static_cast<int>(at) - 1, positions[at - 1], game.moves[at - 1]});
        lead.question = {.kind = Question::Kind::lead,
                         .position = positions[at],
                         .move = goes_on ? game.moves[at] : chess::Move(),
                         .before = -score(at - 1),
                         .after = goes_on ? -score(at + 1) : score(at)};
        lead.looks = {{budget.survey_nodes, budget.survey_nodes, {lines[at]}}};
        if (given[at])
            lead.looks.push_back({budget.lead.most_nodes, 0, {{*given[at], lines[at].moves}}});
    }
    return leads;
}

Question first_turn_of(const Settled& lead) {
    return {.position = lead.question.position, .before = highest_score(lead.looks)};
}

std::optional<Question> suspect_tactic(const Lead& lead, Inquest& inquest) {
    const Settled settled = inquest.settle(lead.question, inquest.budget.lead, lead.looks);
    return settled.reading.fault ? std::nullopt : std::optional(first_turn_of(settled));
}

std::optional<Question> suspect_danger(const Lead& lead, Inquest& inquest) {
    const chess::Position& position = lead.question.position;
    const uci::Line& best = lead.looks.front().lines.front();
    if (best.score.value() < puzzle::still_held.value() - (100 * rough_hold_slack) ||
        best.score > pawns(inquest.settings.min_advantage + rough_hold_slack) ||
        is_plain_defence(lead.before, lead.setup, best.move())) {
        return std::nullopt;
    }
    const uci::Line& rival = inquest.searcher.fresh_best(
        position, inquest.budget.survey_nodes, other_moves(position, {best.moves.data(), 1}));
    // Either search may be the one that has found the saving move.
    if (std::abs(puzzle::given_away(rival.score, best.score)) < rough_danger) return std::nullopt;
    return Question{.position = position, .goal = puzzle::Goal::hold, .before = best.score};
}

} // namespace tactix::mine
