#include "train/start.hpp"

#include "store/disclosures.hpp"
#include "store/selection.hpp"
#include "train/access.hpp"
#include "train/choice.hpp"
#include "train/ending.hpp"
#include "train/refusal.hpp"

namespace tactix::train {
namespace {

std::int64_t named_puzzle(store::Database& database, std::int64_t user,
                          const AttemptRequest& request) {
    const ModeRules& rules = rules_of(request.mode);
    if (!rules.named_puzzles)
        throw Refusal(Fault::bad_input, "{} chooses its own puzzles", rules.title);
    const store::StoredPuzzle stored = visible_puzzle(database, *request.puzzle, user);
    if (stored.retired && request.mode != store::Mode::practice) {
        throw Refusal(Fault::conflict, "this puzzle has been retired, and can only be practised");
    }
    return stored.number;
}

std::vector<store::Attempt> still_open(store::Database& database, std::int64_t user,
                                       std::int64_t now) {
    std::vector<store::Attempt> open = store::open_attempts_of(database, user);
    for (store::Attempt& attempt : open) {
        if (is_abandoned(attempt, now)) end_abandoned(database, attempt, now);
    }
    std::erase_if(open, [](const store::Attempt& attempt) { return attempt.ending.has_value(); });
    return open;
}

// The open attempt that `wanted` would repeat. Its puzzle need not have been chosen yet.
std::optional<Started> resumable(const std::vector<store::Attempt>& open,
                                 const store::Attempt& wanted) {
    const ModeRules& rules = rules_of(wanted.mode);
    const auto found = std::ranges::find_if(open, [&](const store::Attempt& attempt) {
        if (attempt.mode != wanted.mode) return false;
        if (rules.resumes != nullptr && rules.resumes(wanted, attempt)) return true;
        if (wanted.scope.empty()) return attempt.puzzle == wanted.puzzle;
        return attempt.scope == wanted.scope || (wanted.rated && attempt.rated);
    });
    if (found == open.end()) return std::nullopt;
    return Started{.attempt = found->id, .resumed = true};
}

// What is true of the puzzle goes before what is true of the request.
std::optional<store::Unrated> why_unrated(store::Database& database, const store::Attempt& attempt,
                                          const store::StoredPuzzle& stored) {
    if (!puzzle::rules_of(stored.puzzle.goal).rated) return store::Unrated::exercise;
    if (!attempt.first) return store::Unrated::met;
    if (!stored.recipe && !store::is_sites_own(database, stored.number))
        return store::Unrated::uploaded;
    if (store::is_disclosed(database, attempt.user, stored.puzzle.id))
        return store::Unrated::disclosed;
    return attempt.unrated;
}

// All that may be rated has one scope, so that changing a setting cannot skip a hard puzzle.
std::string scope_of(const AttemptRequest& request) {
    if (request.puzzle) return "";
    return may_be_rated(request) ? "rated" : rules_of(request.mode).scope(request);
}

} // namespace

void open_chosen(store::Database& database, store::Attempt& attempt) {
    attempt.first = !store::revision_attempted(database, attempt.user, attempt.puzzle);
    for (const store::Attempt& other : store::open_attempts_of(database, attempt.user)) {
        if (other.puzzle != attempt.puzzle) continue;
        // A second attempt would show the solution while the first is being rated.
        if (is_at_stake(other, attempt.started_at)) {
            throw OutOfPuzzles("being_rated",
                               fmt::format("finish your {} attempt at this puzzle first",
                                           rules_of(other.mode).title),
                               Fault::conflict);
        }
        attempt.first = false;
    }
    const store::StoredPuzzle stored = store::puzzle_by_number(database, attempt.puzzle);
    if (rules_of(attempt.mode).rating) {
        attempt.unrated = why_unrated(database, attempt, stored);
        attempt.rated = !attempt.unrated;
    }
    attempt.revision = stored.revision;
    attempt.id = store::open_attempt(database, attempt);
}

Started start_attempt(const Context& context, const store::User& user,
                      const AttemptRequest& request) {
    const std::int64_t now = context.clock();
    const ModeRules& rules = rules_of(request.mode);
    store::Attempt attempt{.user = user.id,
                           .mode = request.mode,
                           .rated = may_be_rated(request),
                           .unrated = why_unrated(request),
                           .drawn_from = {request.filter.collection, request.filter.mark},
                           .goal_hidden = mixes_saves(request),
                           .scope = scope_of(request)};
    const auto let_mode = [&](void (*step)(const Opening&), store::Database& database) {
        if (step != nullptr && !request.puzzle) step({context, database, user, request, attempt});
    };

    // A narrow filter can take long, so the choice is made before the write lock is taken.
    const auto resumed = context.pool.read([&](store::Database& database) {
        if (request.puzzle) attempt.puzzle = named_puzzle(database, user.id, request);
        auto open = store::open_attempts_of(database, user.id);
        std::erase_if(open, [&](const store::Attempt& other) { return is_abandoned(other, now); });
        const auto found = resumable(open, attempt);
        if (!found) let_mode(rules.choose, database);
        return found;
    });
    if (resumed) return *resumed;

    return context.pool.write([&](store::Database& database) {
        // The wait for the lock is not the solver's time.
        attempt.started_at = attempt.touched_at = context.clock();
        const auto open = still_open(database, user.id, now);
        if (const auto sent_twice = resumable(open, attempt)) return *sent_twice;
        let_mode(rules.take, database);
        if (const auto open_elsewhere = resumable(open, attempt)) return *open_elsewhere;
        if (std::ssize(open) >= max_open_attempts) {
            throw Refusal(Fault::too_often,
                          "you have left {} attempts open; finish one, or wait an hour",
                          open.size());
        }
        if (!request.puzzle && !store::matches(database, attempt.puzzle, {.viewer = {user.id}}))
            throw Refusal(Fault::busy, "that puzzle has just been withdrawn: try again");
        open_chosen(database, attempt);
        let_mode(rules.opened, database);
        return Started{.attempt = attempt.id};
    });
}

} // namespace tactix::train
