#include "solving/start.hpp"

#include "accounts/access.hpp"
#include "puzzle/notes.hpp"
#include "solving/disclosure.hpp"
#include "solving/log.hpp"
#include "solving/record.hpp"
#include "store/notes.hpp"
#include "store/selection.hpp"

namespace tactix::solving {
namespace {

// A theme gives the idea away, as does a set of mates alone. Exercises are never rated.
std::optional<Unrated> why_request_is_unrated(const AttemptRequest& request) {
    if (request.puzzle) return Unrated::named;
    const puzzle::GoalSet goals = request.filter.goals;
    const bool only_mates =
        goals.contains(puzzle::Goal::mate) && !goals.contains(puzzle::Goal::win);
    const bool gives_no_hint = request.filter.themes.empty() && !only_mates &&
                               std::ranges::all_of(goals.list(), puzzle::is_rated);
    return gives_no_hint ? std::nullopt : std::optional(Unrated::hinted);
}

std::optional<Unrated> why_puzzle_is_unrated(Database& database, const Attempt& attempt,
                                             const store::StoredPuzzle& stored) {
    if (!puzzle::is_rated(stored.puzzle.goal)) return Unrated::exercise;
    if (!attempt.first) return Unrated::met;
    if (!stored.config && !store::is_sites_own(database, stored.number)) return Unrated::uploaded;
    if (is_disclosed(database, attempt.user, stored.puzzle.id)) return Unrated::disclosed;
    return std::nullopt;
}

PuzzleNumber named_puzzle(Database& database, UserId user, const AttemptRequest& request) {
    if (!request.mode->named_puzzles)
        throw Refusal(Fault::bad_input, "error.mode_chooses", {{"mode", request.mode.title()}});
    const store::StoredPuzzle stored = accounts::visible_puzzle(database, *request.puzzle, user);
    if (stored.retired && !request.mode->retired_puzzles)
        throw Refusal(Fault::conflict, "error.retired.practice_only");
    return stored.number;
}

bool is_first_meeting(Database& database, const Attempt& attempt) {
    return !database.any("open_attempts WHERE user = ? AND puzzle = ?", attempt.user,
                         attempt.puzzle) &&
           !revision_attempted(database, attempt.user, attempt.puzzle);
}

void insert_open(Database& database, Attempt& attempt) {
    attempt.id =
        database.insert<AttemptId>("open_attempts", Asked(attempt), Play(attempt), *attempt.open);
}

// The open attempt that `wanted` would repeat. Its puzzle need not have been chosen yet.
std::optional<Started> resumable(const std::vector<Attempt>& open, const Attempt& wanted) {
    const auto found = std::ranges::find_if(open, [&](const Attempt& attempt) {
        if (attempt.mode != wanted.mode || is_abandoned(attempt, wanted.started_at)) return false;
        if (wanted.mode->resumes != nullptr && wanted.mode->resumes(wanted, attempt)) return true;
        if (wanted.open->scope.empty()) return attempt.puzzle == wanted.puzzle;
        return attempt.open->scope == wanted.open->scope || (wanted.rated && attempt.rated);
    });
    if (found == open.end()) return std::nullopt;
    return Started{.attempt = found->id, .resumed = true};
}

} // namespace

Attempt new_attempt(UserId user, Mode mode, std::string scope, std::int64_t now) {
    return {{.user = user, .mode = mode, .started_at = now},
            {},
            OpenState{.scope = std::move(scope), .touched_at = now}};
}

Course course_for(Database& database, const Attempt& attempt, const puzzle::Puzzle& puzzle) {
    if (attempt.mode->defences == Defences::none) return {};
    const auto notes =
        store::notes_of(database, attempt.puzzle, {attempt.user}, attempt.drawn_from.collection);
    if (!notes) return {};
    Course all{.later_defences = puzzle::defences_of(puzzle, *notes)};
    if (attempt.mode->defences == Defences::all) return all;
    // A defence against another move than the main line's might never be reached.
    const std::vector lines = Progress(puzzle, all).played_out().answered();
    const auto earlier =
        database.count("attempts WHERE user = ? AND puzzle = ? AND mode = ? AND result != 'lapsed'",
                       attempt.user, attempt.puzzle, attempt.mode);
    const std::size_t turn = static_cast<std::size_t>(earlier) % lines.size();
    return turn == 0 ? Course{} : Course{.first_defence = lines[turn].line};
}

void refuse_if_at_stake(Database& database, UserId user, const store::StoredPuzzle& stored,
                        std::int64_t now) {
    for (const Attempt& other :
         database.all<Attempt>("SELECT * FROM open_attempts WHERE user = ? AND puzzle IN (?, "
                               "(SELECT number FROM puzzles WHERE id = ?))",
                               user, stored.number, puzzle::id_of(stored.puzzle.start()))) {
        if (!is_at_stake(other, now)) continue;
        throw Refusal(Fault::conflict, "error.being_rated", {{"mode", other.mode.title()}});
    }
}

void open_chosen(Database& database, Attempt& attempt) {
    const store::StoredPuzzle stored = store::puzzle_by_number(database, attempt.puzzle);
    refuse_if_at_stake(database, attempt.user, stored, attempt.started_at);
    attempt.first = is_first_meeting(database, attempt);
    attempt.revision = stored.revision;
    attempt.course = course_for(database, attempt, stored.puzzle);
    if (attempt.mode->rated) {
        if (const auto reason = why_puzzle_is_unrated(database, attempt, stored))
            attempt.unrated = reason;
        attempt.rated = !attempt.unrated;
    }
    // An author's puzzle gives away the mined one of its position.
    if (puzzle::is_authored(stored.puzzle)) disclose_quietly(database, attempt.user, stored.puzzle);
    insert_open(database, attempt);
}

void store_opened(Database& database, Attempt& attempt) {
    attempt.first = attempt.first || is_first_meeting(database, attempt);
    insert_open(database, attempt);
}

Start::Start(const Context& context, const accounts::User& user, const AttemptRequest& request)
    : context_(context), user_(user), request_(request),
      attempt_(new_attempt(user.id, request.mode, "", context.clock())) {
    const Mode mode = request.mode;
    attempt_.drawn_from = {request.filter.collection, request.filter.mark};
    if (mode->rated) attempt_.unrated = why_request_is_unrated(request);
    attempt_.rated = mode->rated && !attempt_.unrated;
    // All that may be rated has one scope, so that changing a setting cannot skip a hard puzzle.
    if (!request.puzzle) attempt_.open->scope = attempt_.rated ? "rated" : mode->scope(request);
}

std::optional<Started> Start::choose(Database& database) {
    if (request_.puzzle) attempt_.puzzle = named_puzzle(database, user_.id, request_);
    // It may have been open, and in time, when the request was first sent.
    Attempt wanted = attempt_;
    wanted.started_at -= request_.waited_ms;
    const auto found = resumable(open_attempts_of(database, user_.id), wanted);
    if (!found) let_mode(attempt_.mode->choose, database);
    return found;
}

Started Start::open(Database& database) {
    // The wait for the lock is not the solver's time.
    const std::int64_t now = attempt_.started_at = attempt_.open->touched_at = context_.clock();
    std::vector<Attempt> others = open_attempts_of(database, user_.id);
    std::erase_if(others, [&](const Attempt& other) {
        return is_abandoned(other, now) &&
               record(database, other, {event::Look{}, now}).attempt.ending;
    });
    if (const auto sent_twice = resumable(others, attempt_)) return *sent_twice;
    let_mode(attempt_.mode->take, database);
    if (const auto open_elsewhere = resumable(others, attempt_)) return *open_elsewhere;
    if (std::ssize(others) >= max_open_attempts) {
        throw Refusal(Fault::too_often, "error.too_many.open_attempts", {{"count", others.size()}});
    }
    if (!request_.puzzle && !store::matches(database, attempt_.puzzle, {.viewer = {user_.id}}))
        throw Refusal(Fault::busy, "error.withdrawn");
    open_chosen(database, attempt_);
    let_mode(attempt_.mode->opened, database);
    return Started{attempt_.id};
}

void Start::let_mode(void (*step)(const NewAttempt&), Database& database) {
    if (step != nullptr && !request_.puzzle) step({context_, database, user_, request_, attempt_});
}

} // namespace tactix::solving
