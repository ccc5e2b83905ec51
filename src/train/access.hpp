#pragma once

#include "store/assignments.hpp"
#include "store/classes.hpp"
#include "store/collections.hpp"
#include "store/puzzles.hpp"

// "May this user see or do this?" Each function gives the thing, or throws a Refusal. What a user
// may not see is refused as if it did not exist, and what they see but may not change is forbidden.
// Queries over many puzzles ask the same through the conditions of store/filter.hpp.
namespace tactix::train {

store::StoredPuzzle visible_puzzle(store::Database& database, std::string_view id,
                                   std::int64_t user);
store::Filter visible_filter(store::Database& database, store::Filter filter, std::int64_t user);
store::Collection own_collection(store::Database& database, std::int64_t id, std::int64_t user);

// A user who asks something of a class.
struct ClassKey {
    std::int64_t user = 0;
    std::int64_t class_id = 0;
};

store::Member as_member(store::Database& database, ClassKey key);
store::Member as_coach(store::Database& database, ClassKey key);
// Its founder; or any coach, once the founder has gone.
store::Member as_head_coach(store::Database& database, ClassKey key);

// A coach sees everybody in the class. A pupil sees the coaches and themselves.
bool may_see(const store::Member& viewer, const store::Member& other);

// The user themselves, or somebody whom they coach with or teach. Nobody else changes the founder.
store::Member changeable_member(store::Database& database, ClassKey key, std::int64_t member);
// For a coach. `insights` needs the pupil's leave.
store::Member coached_pupil(store::Database& database, ClassKey key, std::int64_t pupil);
store::Member pupil_showing_insights(store::Database& database, ClassKey key, std::int64_t pupil);

// Only an account that was made for this class, and has not come to hold power over others.
bool password_is_coachs(store::Database& database, const store::Member& member);
store::Member resettable_pupil(store::Database& database, ClassKey key, std::int64_t pupil);

struct AssignmentKey {
    std::int64_t user = 0;
    std::int64_t assignment = 0;
};

struct SeenAssignment {
    store::Assignment assignment;
    store::Member viewer;
};

SeenAssignment visible_assignment(store::Database& database, AssignmentKey key);
store::Assignment coached_assignment(store::Database& database, AssignmentKey key);

// For the coach of `assignment` to hand out.
store::StoredPuzzle settable_puzzle(store::Database& database, const store::Assignment& assignment,
                                    std::string_view id);

} // namespace tactix::train
