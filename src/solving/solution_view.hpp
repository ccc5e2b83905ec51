#pragma once

#include "explanation/explanation.hpp"
#include "puzzle/notes.hpp"
#include "solving/course.hpp"
#include "store/context.hpp"
#include "store/links.hpp"
#include "store/puzzles.hpp"
#include "words/message.hpp"

// A puzzle's solution, game and notes, as they are shown. openapi.json says what each field means.
namespace tactix::solving {

// What a board needs to show a puzzle: the opponent's move, and the position before it.
struct Diagram {
    std::string fen;
    std::string setup;
};
BOOST_DESCRIBE_STRUCT(Diagram, (), (fen, setup))

Diagram diagram_of(const puzzle::Puzzle& puzzle);

// A puzzle as it is now, which may not be as it was when somebody tried it.
struct CurrentPuzzle : Diagram {
    std::string id;
    puzzle::Goal goal{};
    int revision = 0;
    bool retired = false;
    std::optional<words::Message> reason; // for retiring it
    bool private_ = false;
    Moves line;
    std::vector<Moves> accepted;
    std::string san;
};
BOOST_DESCRIBE_STRUCT(CurrentPuzzle, (Diagram),
                      (id, goal, revision, retired, reason, private_, line, accepted, san))

CurrentPuzzle current_puzzle(Database& database, const store::StoredPuzzle& stored);

struct SourceView {
    std::optional<std::string> white;
    std::optional<std::string> black;
    std::optional<std::string> event;
    std::optional<std::string> date;
    std::optional<std::string> url;
    std::optional<store::Mark> mark;
    base::Flag yours;
    std::optional<int> move_number;
    std::optional<chess::Move> played;
    std::optional<bool> found;
};
BOOST_DESCRIBE_STRUCT(SourceView, (),
                      (white, black, event, date, url, mark, yours, move_number, played, found))

// The bad move that was played in the solver's seat.
struct MistakeView {
    chess::Move move;
    std::string san;
    bool yours = false;
    std::optional<SourceView> game;
    // These come only with the solution.
    std::optional<Moves> line;
    std::optional<chess::Score> score;
    std::optional<words::Message> cost;
};
BOOST_DESCRIBE_STRUCT(MistakeView, (), (move, san, yours, game, line, score, cost))

struct AuthorView {
    std::string title;
    std::string intro;
    std::optional<std::vector<puzzle::Aside>> asides; // only with the solution
};
BOOST_DESCRIBE_STRUCT(AuthorView, (), (title, intro, asides))

struct BranchView {
    chess::Move move;
    std::optional<chess::Move> reply;
    std::vector<BranchView> next;
    Moves continuation;
};
BOOST_DESCRIBE_STRUCT(BranchView, (), (move, reply, next, continuation))

struct TemptingMove {
    chess::Move move;
    std::optional<chess::Move> answer;
};
BOOST_DESCRIBE_STRUCT(TemptingMove, (), (move, answer))

struct SolutionView {
    Moves line;
    std::vector<Moves> accepted;
    Moves continuation;
    std::vector<BranchView> tree;
    std::optional<chess::Score> score;
    bool winning = false;
    std::vector<puzzle::Theme> themes;
    puzzle::Goal goal{};
    words::Message explanation;
    tactix::explanation::Explanation reasons;
    int revision = 0;
    double rating = 0;
    std::optional<CurrentPuzzle> now;
    std::optional<TemptingMove> tempting;
    std::optional<AuthorView> author;
    std::optional<SourceView> source;
    std::optional<MistakeView> mistake;
};
BOOST_DESCRIBE_STRUCT(SolutionView, (),
                      (line, accepted, continuation, tree, score, winning, themes, goal,
                       explanation, reasons, revision, rating, now, tempting, author, source,
                       mistake))

// A puzzle as one user meets it. A position has one puzzle, but each game that reached it has its
// own mistake, and each collection its own notes.
struct MetPuzzle : store::StoredPuzzle {
    std::optional<store::Source> source;
    // What was played in that game in the solver's seat, where that was wrong.
    std::optional<puzzle::Mistake> mistake;
    std::optional<puzzle::Notes> notes;
};

// The puzzle must have a mistake.
MistakeView mistake_view(const MetPuzzle& met);

// `maybe_good` has the first moves outside the tree that are, or may be, no mistake.
SolutionView solution_view(Database& database, const MetPuzzle& met, const Moves& maybe_good);
// For a pack, which is kept: without `now`.
SolutionView lasting_solution_view(const MetPuzzle& met, const Moves& maybe_good);

} // namespace tactix::solving

namespace tactix::puzzle {
BOOST_DESCRIBE_STRUCT(Aside, (), (kind, line, from, comment))
}
