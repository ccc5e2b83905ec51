#include "solving/log.hpp"

namespace tactix::solving {
namespace {

std::string select_listed(std::string_view rest) {
    return fmt::format("SELECT a.*, p.id AS puzzle_id, fen, setup FROM attempt_log AS a"
                       " JOIN puzzles AS p ON number = puzzle {}",
                       rest);
}

} // namespace

Attempt own_attempt(Database& database, UserId user, AttemptId id) {
    auto found =
        database.first<Attempt>("SELECT * FROM open_attempts WHERE id = ? AND user = ?", id, user);
    if (!found)
        found = database.first<Attempt>("SELECT * FROM attempt_log WHERE id = ? AND user = ?", id,
                                        user);
    return found_or_refuse(std::move(found), "error.no_such_attempt");
}

store::StoredPuzzle puzzle_of(Database& database, const Attempt& attempt) {
    return store::puzzle_at_revision(database, attempt.puzzle, attempt.revision);
}

std::vector<Attempt> open_attempts_of(Database& database, UserId user) {
    return database.all<Attempt>("SELECT * FROM open_attempts WHERE user = ? ORDER BY id", user);
}

void save_attempt(Database& database, const Attempt& attempt) {
    const Asked& asked = attempt;
    const Play& play = attempt;
    if (attempt.open) {
        database.update("open_attempts", attempt.id, play, *attempt.open);
        return;
    }
    database.insert("attempts", asked, play, LoggedEnding(*attempt.ending));
    database.execute("DELETE FROM open_attempts WHERE id = ?", attempt.id);
}

std::optional<int> revision_attempted(Database& database, UserId user, PuzzleNumber puzzle) {
    return database.value<int>(
        "SELECT revision FROM attempts WHERE user = ? AND puzzle = ? ORDER BY id DESC", user,
        puzzle);
}

std::vector<ListedAttempt> attempts_before(Database& database, UserId user,
                                           std::optional<AttemptId> before, int limit) {
    return database.all<ListedAttempt>(
        select_listed("WHERE user = ? AND a.id < ifnull(?, 1 << 62) ORDER BY a.id DESC LIMIT ?"),
        user, before, limit);
}

std::vector<ListedAttempt> attempts_in_run(Database& database, RunId run) {
    return database.all<ListedAttempt>(select_listed("WHERE run = ? ORDER BY a.id"), run);
}

RunId run_of(Database& database, const Pass& pass) {
    const auto known = database.value<RunId>(
        "SELECT id FROM runs WHERE mode = ? AND subject = ? AND round = ? AND user = ?", pass.mode,
        pass.subject, pass.round, pass.user);
    return known ? *known : database.insert<RunId>("runs", pass);
}

} // namespace tactix::solving
