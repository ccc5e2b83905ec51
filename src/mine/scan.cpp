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
constexpr Leniency worth_a_second_look{0.9, 0.5, 0.8};
constexpr Leniency worth_solving{0.3, 0.2, 0.95};

// A win is hardly ever hidden from the survey in a position that it scores this low.
constexpr Score lost = Score::centipawns(-400);

bool was_open(Score before, bool mate_follows, const Settings& settings, const Leniency& slack) {
    const double most = mate_follows ? settings.max_before_mate : settings.max_before;
    return before <= pawns(most + slack.before_pawns);
}

bool is_advantage(Score after, const Settings& settings, const Leniency& slack) {
    return after >= pawns(settings.min_advantage - slack.advantage_pawns);
}

bool looks_like_mistake(Score before, Score after, const Settings& settings,
                        const Leniency& slack) {
    return is_advantage(after, settings, slack) &&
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
        highest_.resize(positions_.size(), Score::mate_in(0));
        given_.resize(positions_.size());
        for (std::size_t at = 1; use_evals && at < size() && at <= game.evals.size(); ++at) {
            const auto& eval = game.evals[at - 1];
            given_[at] = eval.has_value();
            if (eval) record(at, positions_[at].turn() == chess::Color::white ? *eval : -*eval);
        }
    }

    // From the last position to the first, so that the hash table knows what happened next.
    template <typename Wanted>
    void search(Searcher& searcher, std::int64_t nodes, Wanted wanted) {
        for (std::size_t at = size(); at-- > 0;) {
            if (!given_[at] && wanted(at)) record(at, searcher.score(positions_[at], nodes));
        }
    }

    [[nodiscard]] std::size_t size() const { return positions_.size(); }
    [[nodiscard]] const chess::Position& position(std::size_t at) const { return positions_[at]; }
    // For the side to move at `at`: before the move that led there, and after it.
    [[nodiscard]] Score before(std::size_t at) const { return -scores_[at - 1]; }
    [[nodiscard]] Score after(std::size_t at) const { return scores_[at]; }
    // The same by whichever search so far speaks most for a mistake.
    [[nodiscard]] Score lowest_before(std::size_t at) const { return -highest_[at - 1]; }
    [[nodiscard]] Score highest_after(std::size_t at) const { return highest_[at]; }
    // A puzzle needs a move that led here, and a choice.
    [[nodiscard]] bool can_start_puzzle(std::size_t at) const {
        return at > 0 && at < size() && positions_[at].legal_moves().size() > 1;
    }

private:
    void record(std::size_t at, Score score) {
        scores_[at] = score;
        highest_[at] = std::max(highest_[at], score);
    }

    std::vector<chess::Position> positions_;
    std::vector<Score> scores_;
    std::vector<Score> highest_;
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
               scored.after(at) > lost &&
               was_open(scored.before(at), true, settings, worth_solving);
    });
    const auto in_doubt = [&](std::size_t at, const Leniency& slack) {
        return scored.can_start_puzzle(at) && !suspect(at, worth_solving) &&
               looks_like_mistake(scored.lowest_before(at), scored.highest_after(at), settings,
                                  slack);
    };
    // Either score may be the one that is wrong: after the move, or before it.
    scored.search(searcher, budget.second_look_nodes, [&](std::size_t at) {
        return in_doubt(at, worth_a_second_look) ||
               (in_doubt(at + 1, worth_solving) &&
                is_advantage(scored.after(at + 1), settings, worth_solving));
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
