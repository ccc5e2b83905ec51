#include "library/uploaded.hpp"

#include "chess/notation.hpp"
#include "exercises/mending.hpp"
#include "formats/description.hpp"
#include "puzzle/difficulty.hpp"
#include "solving/disclosure.hpp"
#include "store/puzzles.hpp"
#include "store/selection.hpp"

namespace tactix::library {
namespace {

// A member must not decide what solving a puzzle is worth, or what is known of a game.
void keep_members_part(puzzle::Record& record) {
    record.puzzle.rating = puzzle::estimate_rating(record.puzzle);
    record.puzzle.rd = puzzle::Puzzle().rd;
    record.puzzle.interest.reset();
    record.puzzle.reasons.clear();
    record = {.puzzle = std::move(record.puzzle), .notes = std::move(record.notes)};
}

// Nor what others get for a position. So their puzzle is a copy of their own, unless it is the very
// one that they have already, or that Tactix mined or the operator imported.
std::string id_for_member(Database& database, UserId user, const puzzle::Puzzle& puzzle) {
    const std::string authors_id = puzzle::authored_id(puzzle);
    std::string own_id = puzzle::members_id(puzzle, format_as(user));
    for (const std::string& id : {own_id, puzzle.id, authors_id}) {
        const auto known = store::find_puzzle(database, id, {.user = user});
        if (known && !known->retired && puzzle::authored_id(known->puzzle) == authors_id &&
            (known->config ||
             store::matches(database, known->number, {.viewer = {user}, .ordinary = true}))) {
            return id;
        }
    }
    return own_id;
}

Preview preview_of(const puzzle::Puzzle& puzzle) {
    return {.fen = puzzle.before.fen(),
            .setup = puzzle.setup.uci(),
            .task = formats::full_task(puzzle),
            .solution = chess::to_numbered_san(puzzle.start(), puzzle::main_line(puzzle.solution)),
            .can_turn = !exercises::why_not_turned(puzzle)};
}

} // namespace

void make_members_own(Database& database, UserId user, puzzle::Record& record) {
    keep_members_part(record);
    record.puzzle.id = id_for_member(database, user, record.puzzle);
}

void show_uploaded(const Context& context, UserId user, std::span<const puzzle::Record> records,
                   UploadResult& result) {
    // The engine's solution of a position must not help in an attempt that is open there.
    solving::Disclosure disclosure(context, user);
    for (std::size_t at = 0; at < records.size(); ++at) {
        const puzzle::Puzzle& puzzle = records[at].puzzle;
        result.puzzles.at(at).id = puzzle.id;
        if (at < max_previews && disclosure.may_show_solution(puzzle))
            result.puzzles[at].preview = preview_of(puzzle);
    }
    disclosure.save();
}

void tell_problem(UploadResult& result, words::Message problem) {
    constexpr std::size_t most_problems = 100;
    if (result.problems.size() == most_problems) return;
    result.problem_codes.push_back(code_of(problem));
    result.problems.push_back(std::move(problem));
}

} // namespace tactix::library
