#include "api/attempt_views.hpp"

#include "api/notes_view.hpp"
#include "api/views.hpp"
#include "chess/notation.hpp"
#include "puzzle/explanation.hpp"
#include "puzzle/temptation.hpp"
#include "rating/blitz.hpp"
#include "train/breaks.hpp"
#include "train/mode.hpp"
#include "train/progress.hpp"

namespace tactix::api {
namespace {

Json branch_json(const puzzle::Branch& branch) {
    Json json = {{"move", branch.move.uci()},
                 {"next", list_json(branch.next.branches, branch_json)},
                 {"continuation", moves_json(branch.continuation)}};
    if (branch.reply) json["reply"] = branch.reply->uci();
    return json;
}

Json source_json(const store::Source& source, const puzzle::Puzzle& puzzle) {
    const pgn::Game& game = source.game;
    Json json = Json::object();
    for (const auto& [tag, name] :
         {std::pair{"White", "white"}, {"Black", "black"}, {"Event", "event"}, {"Date", "date"}}) {
        if (game.tag(tag).find_first_not_of("?.") != std::string_view::npos)
            json[name] = game.tag(tag);
    }
    for (const std::string_view url : {game.tag("Site"), game.tag("Link")}) {
        if (url.starts_with("https://") || url.starts_with("http://")) json["url"] = url;
    }
    if (source.mark) json["mark"] = name(*source.mark);
    if (source.viewers_own) json["yours"] = true;
    const int solver_ply = source.ply + 1;
    if (solver_ply < std::ssize(game.moves)) {
        const int black_began = game.start.turn() == chess::Color::black ? 1 : 0;
        json["move_number"] = game.start.move_number() + ((solver_ply + black_began) / 2);
        json["played"] = game.moves[solver_ply].uci();
        json["found"] = puzzle.solution.find(game.moves[solver_ply]) != nullptr;
    }
    return json;
}

// What the prompt tells of the move that was played in the game.
Json mistake_json(const train::AttemptView& view) {
    const chess::Move move = view.mistake->move;
    // The viewer may not see the game whose mistake the exercise has kept.
    const bool in_game = view.source && view.source->mistake == view.mistake;
    Json json = {{"move", move.uci()},
                 {"san", chess::to_numbered_san(view.puzzle.start(), {&move, 1})},
                 {"yours", in_game && view.source->mark && view.source->viewers_own}};
    if (in_game) json["game"] = source_json(*view.source, view.puzzle);
    return json;
}

Json explained_mistake_json(const train::AttemptView& view) {
    Json json = mistake_json(view);
    json["line"] = moves_json(view.mistake->continuation);
    json["cost"] = puzzle::explain_mistake(view.puzzle, *view.mistake);
    if (view.mistake->score) json["score"] = score_json(*view.mistake->score);
    return json;
}

std::string_view in_words(store::Unrated reason) {
    switch (reason) {
    case store::Unrated::named: return "A puzzle that you choose yourself is unrated.";
    case store::Unrated::hinted:
        return "A set chosen by theme or goal is unrated, as that is a hint.";
    case store::Unrated::exercise: return "An exercise on a mistake is never rated.";
    case store::Unrated::met: return "You have met this puzzle before.";
    case store::Unrated::disclosed: return "You have been given this puzzle's solution before.";
    case store::Unrated::uploaded: return "A puzzle that a member has uploaded is unrated.";
    case store::Unrated::retired: break;
    }
    return "This puzzle has been retired.";
}

// A move that is, or may be, as good as the solution is no lesson in what not to play.
std::optional<puzzle::Temptation> temptation_for(const train::AttemptView& view) {
    const auto tempting = puzzle::temptation_in(view.puzzle);
    if (!tempting) return std::nullopt;
    const bool is_fine =
        train::own_solution(view) == tempting->move ||
        std::ranges::count(view.debrief->cleared, tempting->move) > 0 ||
        view.debrief->standing.stored.puzzle.solution.find(tempting->move) != nullptr;
    return is_fine ? std::nullopt : tempting;
}

Json solution_json(const train::AttemptView& view) {
    const puzzle::Puzzle& puzzle = view.puzzle;
    const puzzle::Turn& tree = puzzle.solution;
    Json json = {{"line", moves_json(puzzle::main_line(tree))},
                 {"accepted", list_json(puzzle::accepted_on_main_line(tree), moves_json)},
                 {"continuation", moves_json(puzzle::main_line_end(tree).continuation)},
                 {"tree", list_json(tree.branches, branch_json)},
                 {"themes",
                  list_json(puzzle.themes.list(), [](puzzle::Theme theme) { return name(theme); })},
                 {"goal", name(puzzle.goal)},
                 {"explanation", puzzle::explain(puzzle)},
                 {"revision", view.attempt.revision},
                 {"rating", puzzle.rating}};
    if (const auto score = tree.branches.front().score) json["score"] = score_json(*score);
    if (const auto tempting = temptation_for(view)) {
        json["tempting"] = {{"move", tempting->move.uci()}};
        if (tempting->answer) json["tempting"]["answer"] = tempting->answer->uci();
    }
    if (view.notes) json["author"] = notes_json(puzzle, *view.notes, true);
    json["now"] = standing_json(view.debrief->standing);
    if (view.source) json["source"] = source_json(*view.source, puzzle);
    if (view.mistake) json["mistake"] = explained_mistake_json(view);
    return json;
}

Json outcome_json(const train::AttemptView& view) {
    const store::Attempt& attempt = view.attempt;
    const store::Ending& ending = *attempt.ending;
    Json json = {{"result", word(ending.result)},
                 {"time_ms", view.elapsed_ms},
                 {"hints", attempt.hints},
                 {"starred", view.debrief->starred}};
    if (const auto move = train::failing_move(attempt)) json["wrong_move"] = move->uci();
    if (const auto move = train::own_solution(view)) json["own_solution"] = move->uci();
    if (view.debrief->awaits_appeal) json["appeal"] = true;
    if (view.debrief->report) json["report"] = *view.debrief->report;
    if (attempt.was_skipped()) json["skipped"] = true;
    if (ending.refunded) json["refunded"] = true;
    if (!ending.overturned_by.empty()) json["overturned_by"] = ending.overturned_by;
    if (attempt.moved_rating()) {
        json["rating"] = {
            {"before", ending.user_before},
            {"after", ending.user_after.value},
            {"rd", ending.user_after.rd},
            {"score", ending.score},
            {"expected", rating::expected_score({.value = ending.user_before}, ending.puzzle)},
            {"puzzle_rating", ending.puzzle.value}};
    }
    if (view.debrief->next_review) json["next_review"] = *view.debrief->next_review;
    if (view.debrief->cycle) json["cycle"] = cycle_json(*view.debrief->cycle);
    return json;
}

Json ruling_json(const train::Ruling& ruling, chess::Move move, std::optional<chess::Move> reply) {
    Json json = {{"verdict", name(ruling.verdict)}, {"move", move.uci()}};
    if (reply) json["reply"] = reply->uci();
    if (ruling.provisional) json["provisional"] = true;
    if (ruling.appealable && ruling.verdict != puzzle::Verdict::correct) json["appeal"] = true;
    if (ruling.unsearched) json["unsearched"] = true;
    return json;
}

Json with_ending(Json json, const train::AttemptView& view) {
    json["done"] = view.attempt.ending.has_value();
    if (view.attempt.ending) {
        json["solution"] = solution_json(view);
        json["outcome"] = outcome_json(view);
    }
    return json;
}

} // namespace

Json hint_json(const train::Hint& hint) {
    Json json = {{"level", hint.move ? 2 : 1}, {"square", hint.square.name()}};
    if (hint.move) json["move"] = hint.move->uci();
    return json;
}

Json attempt_json(const train::AttemptView& view, bool resumed) {
    const store::Attempt& attempt = view.attempt;
    const puzzle::Puzzle& puzzle = view.puzzle;
    Json json = {{"attempt", std::to_string(attempt.id)},
                 {"puzzle", puzzle.id},
                 {"fen", puzzle.before.fen()},
                 {"setup", puzzle.setup.uci()},
                 {"mode", word(attempt.mode)},
                 {"rated", attempt.rated && (attempt.ending || !view.retired)},
                 {"resumed", resumed},
                 {"played", moves_json(train::replay(puzzle, attempt.moves).played)},
                 {"moves_made", attempt.moves.size()},
                 {"elapsed_ms", view.elapsed_ms},
                 {"par_ms", rating::par_time(puzzle::solver_moves(puzzle.solution)).count()}};
    if (const auto mate_in = train::announced_mate(puzzle)) json["mate_in"] = *mate_in;
    json["goal"] = name(train::announced_goal(puzzle, attempt.goal_hidden));
    if (attempt.goal_hidden) json["goal_hidden"] = true;
    if (view.mistake) json["mistake"] = mistake_json(view);
    if (view.notes) json["author"] = notes_json(puzzle, *view.notes, false);
    if (view.retired) json["retired"] = true;
    if (const auto hint = train::hint_taken(view)) json["hint"] = hint_json(*hint);
    if (!attempt.moves.empty()) json["last_verdict"] = name(train::last_verdict(view));
    if (train::allows_breaks(attempt)) json["paused"] = attempt.paused_at.has_value();
    if (train::rules_of(attempt.mode).rating && json["rated"] == false)
        json["unrated_reason"] = in_words(attempt.unrated.value_or(
            attempt.rated ? store::Unrated::retired : store::Unrated::met));
    return with_ending(std::move(json), view);
}

Json verdict_json(const train::Played& played) {
    const train::AttemptView& view = played.view;
    const puzzle::Branch* const branch = train::replay(view.puzzle, view.attempt.moves).latest;
    Json json = ruling_json(played.ruling, view.attempt.moves.back(),
                            branch != nullptr ? branch->reply : std::nullopt);
    json["moves_made"] = view.attempt.moves.size();
    // Only such a move can have stopped the clock.
    if (branch == nullptr) json["elapsed_ms"] = view.elapsed_ms;
    return with_ending(std::move(json), view);
}

Json retry_json(const train::Retried& tried) {
    Json json = ruling_json(tried.ruling, tried.move, tried.reply);
    json["done"] = tried.ruling.verdict == puzzle::Verdict::correct && !tried.reply;
    if (tried.refutation) json["refutation"] = refutation_json(*tried.refutation);
    return json;
}

Json refutation_json(const train::Refutation& refutation) {
    Json json = {{"available", refutation.found.has_value()}};
    if (refutation.pending) json["pending"] = true;
    if (refutation.found)
        json.update({{"line", moves_json(refutation.found->line)},
                     {"score", score_json(refutation.found->score)}});
    return json;
}

} // namespace tactix::api
