#include "mine/miner.hpp"

#include "mine/dossier.hpp"
#include "mine/interest.hpp"
#include "mine/mistakes.hpp"
#include "mine/tactics.hpp"

#include <set>

namespace tactix::mine {
namespace {

using puzzle::Goal;

void add_turns(const chess::Position& position, const puzzle::Turn& turn,
               std::set<std::string>& asked) {
    asked.insert(position.epd());
    for (const puzzle::Branch& branch : turn.branches) {
        if (branch.reply)
            add_turns(position.after(branch.move).after(*branch.reply), branch.next, asked);
    }
}

class GameMiner {
public:
    GameMiner(const pgn::Game& game, const Settings& settings, uci::Engine& engine)
        : game_(game), settings_(settings), searcher_(engine) {}

    GameResult mine(std::vector<Dossier>* dossiers) {
        if (wants(Goal::mate) || wants(Goal::win) || wants(Goal::hold)) {
            const Budget budget = budget_for(settings_.effort);
            for (const Lead& lead : survey_game(game_, settings_, budget, searcher_)) follow(lead);
        }
        if (wants(Goal::avoid) && !game_.moves.empty()) add_mistakes();
        result_.nodes = searcher_.nodes();
        if (dossiers != nullptr) *dossiers = std::move(dossiers_);
        return std::move(result_);
    }

private:
    [[nodiscard]] bool wants(Goal goal) const { return settings_.goals.contains(goal); }

    [[nodiscard]] bool is_in_seat(const chess::Position& position) const {
        return game_.seat.value_or(position.turn()) == position.turn();
    }

    void follow(const Lead& lead) {
        if ((wants(Goal::mate) || wants(Goal::win)) && pursue(lead, Goal::win)) return;
        if (wants(Goal::hold) && is_in_seat(lead.question.position)) pursue(lead, Goal::hold);
    }

    // Whether the position has a solution, of a goal that is wanted or not.
    bool pursue(const Lead& lead, Goal goal) {
        const Budget budget = budget_for(settings_.effort, goal);
        Inquest inquest(searcher_, settings_, budget);
        const chess::Position& position = lead.question.position;
        Dossier dossier{lead.before, lead.setup, position};
        const std::optional<Question> first_turn =
            goal == Goal::hold ? suspect_danger(lead, inquest) : suspect_tactic(lead, inquest);
        if (!first_turn) {
            dossier.is_candidate = false;
            dossier.questions = inquest.record();
            if (!dossier.questions.empty()) dossiers_.push_back(std::move(dossier));
            return false;
        }
        auto found = asked_.contains(position.epd()) ? tl::unexpected(Rejection::part_of_another)
                                                     : mine_lead(lead, *first_turn, inquest);
        if (found) add_turns(position, found->solution, asked_);
        if (found && !wants(found->goal)) return true;
        dossier.goal = found ? found->goal : first_turn->goal;
        dossier.questions = inquest.record();
        close(std::move(dossier), found.map([](const auto& kept) { return kept.solution; }));
        if (!found) return found.error() == Rejection::part_of_another;
        found->interest = interest_of(*found, searcher_);
        result_.findings.push_back({lead.ply, *std::move(found)});
        return true;
    }

    void close(Dossier candidate, const tl::expected<puzzle::Turn, Rejection>& solution) {
        ++result_.candidates;
        if (!solution) ++result_.rejected[solution.error()];
        candidate.outcome = solution.map(puzzle::main_line);
        dossiers_.push_back(std::move(candidate));
    }

    void add_mistakes() {
        MistakeFinder finder(searcher_, mistake_budget(settings_.effort));
        result_.scores = finder.scan(game_);
        puzzle::Puzzle seen{.before = game_.start.after_pass(), .goal = Goal::avoid};
        chess::Position position = game_.start;
        for (std::size_t at = 0; at < game_.moves.size(); ++at) {
            // The null move cannot carry a game's opening right to take en passant.
            if (is_in_seat(position) && seen.start() == position) look_at_move(at, seen, finder);
            seen.before = position;
            position.play(seen.setup = game_.moves[at]);
        }
    }

    // A position that is a puzzle already gains only its mistake.
    void look_at_move(std::size_t at, puzzle::Puzzle exercise, MistakeFinder& finder) {
        const chess::Position position = exercise.start();
        const chess::Move played = game_.moves[at];
        const int ply = static_cast<int>(at) - 1;
        const auto place = std::ranges::lower_bound(result_.findings, ply, {}, &Finding::ply);
        if (place != result_.findings.end() && place->ply == ply) {
            if (place->puzzle.solution.find(played) == nullptr)
                place->mistake = finder.describe(position, played);
            return;
        }
        const auto suspected = MistakeFinder::suspected_loss(result_.scores, at);
        if (!suspected) return;
        searcher_.take_log();
        const auto lesson = finder.lesson(position, played, suspected);
        close({exercise.before,
               exercise.setup,
               position,
               Goal::avoid,
               {},
               played,
               searcher_.take_log()},
              lesson.map([](const Lesson& kept) { return kept.solution; }));
        if (!lesson) return;
        exercise.id = puzzle::id_of(position);
        exercise.solution = lesson->solution;
        exercise.mistake = lesson->mistake;
        result_.findings.insert(place, {ply, std::move(exercise), lesson->mistake});
    }

    const pgn::Game& game_;
    const Settings& settings_;
    Searcher searcher_;
    GameResult result_;
    std::vector<Dossier> dossiers_;
    // The positions of every turn in the game's puzzles so far.
    std::set<std::string> asked_;
};

} // namespace

GameResult mine_game(const pgn::Game& game, const Settings& settings, uci::Engine& engine,
                     std::vector<Dossier>* dossiers) {
    return GameMiner(game, settings, engine).mine(dossiers);
}

} // namespace tactix::mine
