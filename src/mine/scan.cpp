#include "mine/scan.hpp"

#include "mine/file_scale.hpp"
#include "mine/rules.hpp"

namespace tactix::mine {
namespace {

using chess::Score;

// In pawns: how far a rough score may fall short of a puzzle's advantage, if it has risen by so
// much more than the least that is worth solving.
struct Leniency {
    double shortfall;
    double extra_rise;
};
constexpr Leniency worth_a_second_look{1.2, 0.25};
constexpr Leniency worth_solving{0.3, 0};
constexpr Leniency turnabout{0.7, 1.25};

// A win is hardly ever hidden from the survey in a position that it scores this low.
constexpr Score lost = Score::centipawns(-400);

// An engine that has searched a long game prunes, out of habit, moves that a fresh one finds at
// once. Clearing it takes as long as 1,500 nodes.
constexpr int short_memory = 6;
constexpr int no_memory = 1;

bool was_open(Score before, bool mate_follows, const Settings& settings) {
    return before <=
           pawns(mate_follows ? settings.max_before_mate + 0.4 : settings.max_before + 0.2);
}

bool is_advantage(Score after, const Settings& settings, const Leniency& slack) {
    return after >= pawns(settings.min_advantage - slack.shortfall);
}

// The positions of a game, each with a score for the side to move.
class ScoredGame {
public:
    explicit ScoredGame(const pgn::Game& game) : entries_{{game.start}} {
        for (const chess::Move move : game.moves) {
            Entry& from = entries_.back();
            from.forcing_move_follows = is_forcing(from.position, move);
            entries_.push_back({.position = from.position.after(move)});
        }
    }

    // Puts a file's evaluations in the place of the survey's scores, if the two can be matched.
    void adopt(std::span<const std::optional<Score>> evals) {
        std::vector<std::size_t> places;
        std::vector<TwoScores> scores;
        for (std::size_t at = 1; at <= evals.size() && at < size(); ++at) {
            const std::optional<Score>& eval = evals[at - 1];
            if (!eval) continue;
            places.push_back(at);
            scores.push_back(
                {position(at).turn() == chess::Color::white ? *eval : -*eval, entries_[at].score});
        }
        const auto scale = file_scale(scores);
        for (std::size_t index = 0; scale && index < places.size(); ++index) {
            record(places[index], rescaled(scores[index].file, *scale));
            entries_[places[index]].given = true;
        }
    }

    void record(std::size_t at, Score score) {
        entries_[at].score = score;
        record_hint(at, score);
    }
    // What a search of only some moves found.
    void record_hint(std::size_t at, Score score) {
        entries_[at].highest = std::max(entries_[at].highest, score);
    }

    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    [[nodiscard]] const chess::Position& position(std::size_t at) const {
        return entries_[at].position;
    }
    [[nodiscard]] bool is_given(std::size_t at) const { return entries_[at].given; }
    // For the side to move at `at`: before the move that led there, and after it. A blow that was
    // really played is often better understood a ply later.
    [[nodiscard]] Score before(std::size_t at) const { return -entries_[at - 1].score; }
    [[nodiscard]] Score after(std::size_t at) const {
        const Entry& entry = entries_[at];
        return entry.forcing_move_follows ? std::max(entry.score, -entries_[at + 1].score)
                                          : entry.score;
    }
    // The same by whichever search so far speaks most for a mistake.
    [[nodiscard]] Score lowest_before(std::size_t at) const { return -entries_[at - 1].highest; }
    [[nodiscard]] Score highest_after(std::size_t at) const {
        return std::max(entries_[at].highest, after(at));
    }
    // A puzzle needs a move that led here, and a choice.
    [[nodiscard]] bool can_start_puzzle(std::size_t at) const {
        return at > 0 && at < size() && position(at).legal_moves().size() > 1;
    }

private:
    struct Entry {
        chess::Position position;
        bool given = false;
        bool forcing_move_follows = false;
        Score score;
        Score highest = Score::mate_in(0);
    };

    std::vector<Entry> entries_;
};

// Each pass goes from the last position to the first, so that the hash table knows what happened
// next. A file's scores spare the two in the middle.
class Scanner {
public:
    Scanner(const pgn::Game& game, const Settings& settings, double least_rise, Searcher& searcher)
        : scored_(game), settings_(settings), least_rise_(least_rise), searcher_(searcher) {}

    void survey(std::int64_t nodes) {
        score_each(nodes, static_cast<int>(scored_.size()), [](std::size_t) { return true; });
    }

    void adopt(std::span<const std::optional<Score>> evals) { scored_.adopt(evals); }

    void score_open_positions(std::int64_t nodes) {
        score_each(nodes, short_memory, [&](std::size_t at) {
            return !scored_.is_given(at) && is_open(at, true) && !scored_.after(at).gives_mate();
        });
    }

    // A short search of all moves gives sacrifices too little depth.
    void try_sacrifices(std::int64_t nodes) {
        std::vector<chess::Move> sacrifices;
        const auto wanted = [&](std::size_t at) {
            if (scored_.is_given(at) || !is_open(at, false) || is_candidate(at)) return false;
            const chess::Position& position = scored_.position(at);
            sacrifices.clear();
            for (const chess::Move move : position.legal_moves()) {
                if (is_sacrifice(position, move)) sacrifices.push_back(move);
            }
            return !sacrifices.empty();
        };
        visit(short_memory, wanted, [&](std::size_t at) {
            scored_.record_hint(at, searcher_.best(scored_.position(at), nodes, sacrifices).score);
        });
    }

    // Either score may be the one that is wrong: after the move, or before it.
    void take_second_looks(std::int64_t nodes) {
        score_each(nodes, no_memory, [&](std::size_t at) {
            if (scored_.is_given(at) && is_candidate(at)) return false;
            return is_in_doubt(at) ||
                   (is_in_doubt(at + 1) &&
                    is_advantage(scored_.after(at + 1), settings_, worth_solving));
        });
    }

    [[nodiscard]] std::vector<Candidate> candidates() const {
        std::vector<Candidate> found;
        for (std::size_t at = 1; at < scored_.size(); ++at) {
            if (!is_candidate(at)) continue;
            found.push_back({static_cast<int>(at) - 1, scored_.position(at - 1), scored_.before(at),
                             scored_.after(at)});
        }
        return found;
    }

private:
    // Clears the engine after every `memory` searches.
    void visit(int memory, const auto& wanted, const auto& search) {
        int searches = 0;
        for (std::size_t at = scored_.size(); at-- > 0;) {
            if (!wanted(at)) continue;
            if (searches++ % memory == 0) searcher_.clear();
            search(at);
        }
    }

    void score_each(std::int64_t nodes, int memory, const auto& wanted) {
        visit(memory, wanted, [&](std::size_t at) {
            scored_.record(at, searcher_.score(scored_.position(at), nodes));
        });
    }

    [[nodiscard]] bool is_open(std::size_t at, bool mate_may_follow) const {
        return scored_.can_start_puzzle(at) && scored_.after(at) > lost &&
               was_open(scored_.before(at), mate_may_follow, settings_);
    }

    [[nodiscard]] bool looks_like_mistake(Score before, Score after, const Leniency& slack) const {
        return is_advantage(after, settings_, slack) &&
               after.value() - before.value() >= pawns(least_rise_ + slack.extra_rise).value() &&
               after.chances() - before.chances() >= 0.95 * settings_.min_swing &&
               was_open(before, after.gives_mate(), settings_);
    }

    [[nodiscard]] bool is_candidate(std::size_t at) const {
        const auto looks_like = [&](const Leniency& slack) {
            return looks_like_mistake(scored_.before(at), scored_.after(at), slack);
        };
        return scored_.can_start_puzzle(at) && (looks_like(worth_solving) || looks_like(turnabout));
    }

    [[nodiscard]] bool is_in_doubt(std::size_t at) const {
        return scored_.can_start_puzzle(at) && !is_candidate(at) &&
               looks_like_mistake(scored_.lowest_before(at), scored_.highest_after(at),
                                  worth_a_second_look);
    }

    ScoredGame scored_;
    const Settings& settings_;
    double least_rise_;
    Searcher& searcher_;
};

} // namespace

std::vector<Candidate> scan_game(const pgn::Game& game, const Settings& settings,
                                 const Budget& budget, Searcher& searcher) {
    if (game.moves.empty()) return {};
    Scanner scanner(game, settings, budget.least_rise, searcher);
    scanner.survey(budget.survey_nodes);
    if (!settings.ignore_evals) scanner.adopt(game.evals);
    scanner.score_open_positions(budget.scan_nodes);
    scanner.try_sacrifices(budget.sacrifice_nodes);
    scanner.take_second_looks(budget.second_look_nodes);
    return scanner.candidates();
}

} // namespace tactix::mine
