#include "mine/scan.hpp"

#include "mine/rules.hpp"

namespace tactix::mine {
namespace {

using chess::Score;

// How much less than a puzzle needs a rough score may show.
struct Leniency {
    double advantage_pawns;
    double before_pawns;
    double share_of_swing;
};
constexpr Leniency worth_a_second_look{1.2, 1.0, 0.35};
constexpr Leniency worth_solving{0.3, 0.7, 0.75};

bool was_open(Score before, bool mate_follows, const Settings& settings, const Leniency& slack) {
    const double most = mate_follows ? settings.max_before_mate : settings.max_before;
    return before <= pawns(most + slack.before_pawns);
}

bool looks_like_mistake(Score before, Score after, const Settings& settings,
                        const Leniency& slack) {
    return after >= pawns(settings.min_advantage - slack.advantage_pawns) &&
           after.chances() - before.chances() >= settings.min_swing * slack.share_of_swing &&
           was_open(before, after.gives_mate(), settings, slack);
}

// The positions of a game, each with a score for the side to move.
class ScoredGame {
public:
    ScoredGame(const pgn::Game& game, bool use_evals) : positions_{game.start} {
        for (const chess::Move move : game.moves)
            positions_.push_back(positions_.back().after(move));
        scores_.resize(positions_.size());
        given_.resize(positions_.size());
        for (std::size_t at = 1; use_evals && at < size() && at <= game.evals.size(); ++at) {
            const auto& eval = game.evals[at - 1];
            given_[at] = eval.has_value();
            if (eval) scores_[at] = positions_[at].turn() == chess::Color::white ? *eval : -*eval;
        }
    }

    // From the last position to the first, so that the hash table knows what happened next.
    template <typename Wanted>
    void search(Searcher& searcher, std::int64_t nodes, Wanted wanted) {
        for (std::size_t at = size(); at-- > 0;) {
            if (!given_[at] && wanted(at)) scores_[at] = searcher.score(positions_[at], nodes);
        }
    }

    [[nodiscard]] std::size_t size() const { return positions_.size(); }
    [[nodiscard]] const chess::Position& position(std::size_t at) const { return positions_[at]; }
    // For the side to move at `at`: before the move that led there, and after it.
    [[nodiscard]] Score before(std::size_t at) const { return -scores_[at - 1]; }
    [[nodiscard]] Score after(std::size_t at) const { return scores_[at]; }
    // A puzzle needs a move that led here, and a choice.
    [[nodiscard]] bool can_start_puzzle(std::size_t at) const {
        return at > 0 && positions_[at].legal_moves().size() > 1;
    }

private:
    std::vector<chess::Position> positions_;
    std::vector<Score> scores_;
    std::vector<bool> given_;
};

} // namespace

std::vector<Candidate> scan_game(const pgn::Game& game, const Settings& settings,
                                 const Budget& budget, Searcher& searcher) {
    if (game.moves.empty()) return {};
    ScoredGame scored(game, !settings.ignore_evals);
    const auto suspect = [&](std::size_t at, const Leniency& slack) {
        return scored.can_start_puzzle(at) &&
               looks_like_mistake(scored.before(at), scored.after(at), settings, slack);
    };

    searcher.clear();
    scored.search(searcher, budget.survey_nodes, [](std::size_t) { return true; });
    scored.search(searcher, budget.scan_nodes, [&](std::size_t at) {
        return scored.can_start_puzzle(at) && !scored.after(at).gives_mate() &&
               was_open(scored.before(at), true, settings, worth_solving);
    });
    scored.search(searcher, budget.second_look_nodes, [&](std::size_t at) {
        return suspect(at, worth_a_second_look) && !suspect(at, worth_solving);
    });

    std::vector<Candidate> candidates;
    for (std::size_t at = 1; at < scored.size(); ++at) {
        if (!suspect(at, worth_solving)) continue;
        candidates.push_back({static_cast<int>(at) - 1, scored.position(at - 1), scored.before(at),
                              scored.after(at)});
    }
    return candidates;
}

} // namespace tactix::mine
