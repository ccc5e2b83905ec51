#include "exercises/interpret.hpp"

#include "exercises/mates.hpp"
#include "exercises/unsolved.hpp"
#include "formats/author_moves.hpp"
#include "judge/standing.hpp"
#include "puzzle/solution_text.hpp"

namespace tactix::exercises {
namespace {

// A line that has plainly won is looked at only this far beyond its end, which takes no time.
constexpr int moves_past_plain_win = 2;

class Interpreter {
public:
    Interpreter(formats::Draft draft, uci::Engine* engine)
        : draft_(std::move(draft)), engine_(engine) {
        if (engine != nullptr) searcher_.emplace(*engine);
    }

    Reading read() {
        if (exercise_.marked) assume(Assumption::marked_start);
        if (!exercise_.nodes.empty()) {
            if (solver() == judge::Side::second) make_first_move_the_setup();
            formats::take_solution(draft_);
        }
        if (puzzle_.solution.branches.empty()) {
            solve(draft_, engine_);
            assume(Assumption::solved_by_engine);
        } else {
            choose_goal();
        }
        add_remarks();
        return {formats::complete(std::move(draft_)), std::move(assumed_)};
    }

private:
    void assume(Assumption assumption) {
        if (std::ranges::count(assumed_, assumption) == 0) assumed_.push_back(assumption);
    }

    judge::LineSearches searches_of(const std::vector<chess::Move>& line) {
        const chess::Position start = puzzle_.start();
        const auto after = [this, start](std::span<const chess::Move> moves) {
            const chess::Position end = start.after(moves);
            const chess::Score score = end.legal_moves().empty()
                                           ? searcher_->score(end, glance_nodes)
                                           : searcher_->fresh_best(end, glance_nodes).score;
            return end.turn() == start.turn() ? score : -score;
        };
        const auto first_move = [after, first = line.front()] { return after({&first, 1}); };
        const auto rival = [this, start, first_move, first = line.front()] {
            const std::vector<chess::Move> others = mine::other_moves(start, first);
            return others.empty() ? first_move()
                                  : searcher_->fresh_best(start, glance_nodes, others).score;
        };
        const auto best = [this, start] {
            return searcher_->fresh_best(start, second_look_nodes).score;
        };
        return {[after, line] { return after(line); }, first_move, rival, best};
    }

    // Nothing if the clues name both sides.
    [[nodiscard]] std::optional<judge::Side> named_side() const {
        const auto for_first = std::ranges::count(exercise_.named, puzzle_.solver());
        const auto for_second = std::ssize(exercise_.named) - for_first;
        if ((for_first > 0) == (for_second > 0)) return std::nullopt;
        return for_first > 0 ? judge::Side::first : judge::Side::second;
    }

    judge::Side solver() {
        const std::vector<chess::Move> line = formats::main_moves(exercise_);
        if (line.empty()) return judge::Side::first;
        const judge::LineFacts facts = judge::facts_of(puzzle_.start(), line);
        if (exercise_.mover_solves && !facts.mates) return judge::Side::first;
        const bool drawn = exercise_.claim == judge::Claim::draw || facts.dead_draw;
        const auto named = named_side();
        if (const auto side = judge::evident_solver(facts, named, drawn)) return *side;
        if (searcher_) return judge::solver_by_search(facts, named, drawn, searches_of(line));
        assume(Assumption::unverified);
        return judge::solver_without_engine(facts, named, drawn);
    }

    void make_first_move_the_setup() {
        const std::vector<std::string> intro = exercise_.nodes.front().comments;
        formats::start_after(draft_, 1);
        std::vector<std::string>& comments = exercise_.nodes.front().comments;
        comments.insert(comments.begin(), intro.begin(), intro.end());
        exercise_.avoided.clear();
        assume(Assumption::opponent_first);
    }

    void choose_goal() {
        if (puzzle::is_mate(puzzle_)) return;
        const std::vector<chess::Move> line = puzzle::whole_line(puzzle_.solution);
        const judge::LineFacts facts = judge::facts_of(puzzle_.start(), line);
        const bool says_mate = exercise_.mate_in && exercise_.claim == judge::Claim::none;
        const judge::Claim claim = says_mate ? judge::Claim::win : exercise_.claim;
        std::optional<bool> holds = judge::evidently_holds(facts, claim);
        int longest = std::max(judge::longest_counted_mate, exercise_.mate_in.value_or(0));
        if (holds && !exercise_.mate_in)
            longest =
                std::min(longest, puzzle::solver_moves(puzzle_.solution) + moves_past_plain_win);
        const bool may_search = searcher_ && (!holds || exercise_.mate_in);
        if (play_out_mate(puzzle_, std::min(longest, puzzle::max_solution_turns),
                          may_search ? &*searcher_ : nullptr)) {
            // They were those of the shorter line.
            puzzle_.themes = {};
            return assume(Assumption::mate_played_out);
        }
        if (!holds && searcher_) holds = judge::holds_by_search(facts, claim, searches_of(line));
        if (!holds) assume(Assumption::unverified);
        const bool is_save = holds.value_or(judge::holds_without_engine(facts, claim));
        draft_.goal = is_save ? puzzle::Goal::hold : puzzle::Goal::win;
        if (is_save) {
            assume(Assumption::draw_to_hold);
        } else if (claim >= judge::Claim::hinted_draw || facts.repeats) {
            assume(Assumption::win_despite_draw);
        } else if (says_mate) {
            assume(Assumption::win_despite_mate);
        }
    }

    void add_remarks() {
        if (!draft_.record.notes) return;
        std::vector<puzzle::Note>& lines = draft_.record.notes->lines;
        if (!exercise_.remark.empty())
            lines.insert(lines.begin(), {{puzzle_.solution.branches[0].move}, exercise_.remark});
        for (const chess::Move move : exercise_.avoided) {
            if (!puzzle_.mistake || puzzle_.mistake->move != move) lines.push_back({{move}, ""});
        }
    }

    formats::Draft draft_;
    formats::Exercise& exercise_ = draft_.exercise.value();
    puzzle::Puzzle& puzzle_ = draft_.record.puzzle;
    uci::Engine* engine_;
    std::optional<mine::Searcher> searcher_;
    Assumptions assumed_;
};

} // namespace

Reading interpret(formats::Draft draft, uci::Engine* engine) {
    try {
        return Interpreter(draft, engine).read();
    } catch (const uci::EngineFault&) {
        // The next search starts a new process.
        return Interpreter(std::move(draft), engine).read();
    }
}

Assumptions settle(formats::Entry& entry, uci::Engine* engine) {
    if (!entry.open) return {};
    Assumptions assumed;
    try {
        Reading reading = interpret(*entry.open, engine);
        entry.record = std::move(reading.record);
        assumed = std::move(reading.assumed);
    } catch (const uci::SearchCancelled&) {
        throw;
    } catch (const base::Error& error) {
        entry.record = tl::unexpected(error.message());
    }
    entry.open.reset();
    return assumed;
}

} // namespace tactix::exercises
