#include "solving/solution_view.hpp"

#include "chess/notation.hpp"
#include "explanation/explanation.hpp"
#include "explanation/temptation.hpp"
#include "judge/standing.hpp"

namespace tactix::solving {
namespace {

std::vector<BranchView> tree_view(const puzzle::Turn& turn) {
    std::vector<BranchView> views;
    views.reserve(turn.branches.size());
    for (const puzzle::Branch& branch : turn.branches)
        views.push_back({branch.move, branch.reply, tree_view(branch.next), branch.continuation});
    return views;
}

SourceView source_view(const store::Source& source, const puzzle::Puzzle& puzzle) {
    const pgn::Game& game = source.game;
    const auto known = [&](const char* tag) -> std::optional<std::string> {
        if (game.tag(tag).find_first_not_of("?.") == std::string_view::npos) return std::nullopt;
        return std::string(game.tag(tag));
    };
    SourceView view{.white = known("White"),
                    .black = known("Black"),
                    .event = known("Event"),
                    .date = known("Date"),
                    .mark = source.mark,
                    .yours = source.viewers_own};
    for (const std::string_view url : {game.tag("Site"), game.tag("Link")}) {
        if (url.starts_with("https://") || url.starts_with("http://")) view.url = url;
    }
    if (const int solver_ply = source.ply + 1; solver_ply < std::ssize(game.moves)) {
        const int black_began = game.start.turn() == chess::Color::black ? 1 : 0;
        view.move_number = game.start.move_number() + ((solver_ply + black_began) / 2);
        view.played = game.moves[solver_ply];
        view.found = puzzle.solution.find(*view.played) != nullptr;
    }
    return view;
}

} // namespace

Diagram diagram_of(const puzzle::Puzzle& puzzle) {
    return {puzzle.before.fen(), puzzle.setup.uci()};
}

CurrentPuzzle current_puzzle(Database& database, const store::StoredPuzzle& stored) {
    const puzzle::Puzzle& puzzle = stored.puzzle;
    CurrentPuzzle current{diagram_of(puzzle), puzzle.id, puzzle.goal, stored.revision,
                          stored.retired};
    current.reason = store::retirement_reason(database, stored.number);
    current.private_ = !store::find_puzzle(database, puzzle.id, {});
    current.line = main_line(puzzle.solution);
    current.accepted = accepted_on_main_line(puzzle.solution);
    current.san = chess::to_numbered_san(puzzle.start(), current.line);
    return current;
}

MistakeView mistake_view(const MetPuzzle& met) {
    const chess::Move move = met.mistake->move;
    MistakeView view{move, chess::to_numbered_san(met.puzzle.start(), {&move, 1})};
    // The viewer may not see the game whose mistake the exercise has kept.
    if (met.source && met.source->mistake == met.mistake) {
        view.yours = met.source->mark && met.source->viewers_own;
        view.game = source_view(*met.source, met.puzzle);
    }
    return view;
}

SolutionView solution_view(Database& database, const MetPuzzle& met, const Moves& maybe_good) {
    const store::StoredPuzzle now = store::puzzle_by_number(database, met.number);
    SolutionView view = lasting_solution_view(met, maybe_good);
    view.now = current_puzzle(database, now);
    if (view.tempting && now.puzzle.solution.find(view.tempting->move) != nullptr)
        view.tempting.reset();
    return view;
}

SolutionView lasting_solution_view(const MetPuzzle& met, const Moves& maybe_good) {
    const puzzle::Puzzle& puzzle = met.puzzle;
    const puzzle::Turn& tree = puzzle.solution;
    const auto score = tree.branches.front().score;
    const explanation::Explanation reasons = explanation::explain(puzzle, met.mistake);
    SolutionView view{.line = main_line(tree),
                      .accepted = accepted_on_main_line(tree),
                      .continuation = main_line_end(tree).continuation,
                      .tree = tree_view(tree),
                      .score = score,
                      .winning = score ? judge::is_winning(*score) : punishes_setup(puzzle.goal),
                      .themes = puzzle.themes.list(),
                      .goal = puzzle.goal,
                      .explanation = text_of(reasons),
                      .reasons = reasons,
                      .revision = met.revision,
                      .rating = puzzle.rating};
    // A move that may be as good as the solution is no lesson in what not to play.
    const auto tempting = explanation::temptation_in(puzzle);
    if (tempting && std::ranges::count(maybe_good, tempting->move) == 0)
        view.tempting = {tempting->move, tempting->answer};
    if (met.notes)
        view.author = {met.notes->title, met.notes->intro, asides_of(puzzle, *met.notes)};
    if (met.source) view.source = source_view(*met.source, puzzle);
    if (met.mistake) {
        view.mistake = mistake_view(met);
        view.mistake->line = met.mistake->continuation;
        view.mistake->score = met.mistake->score;
        view.mistake->cost =
            std::ranges::find(reasons, puzzle::ReasonKind::allows, &explanation::ToldReason::kind)
                ->text;
    }
    return view;
}

} // namespace tactix::solving
