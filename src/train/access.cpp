#include "train/access.hpp"

#include "store/homework_draw.hpp"
#include "store/selection.hpp"
#include "train/refusal.hpp"

namespace tactix::train {
namespace {

void require_coach(const store::Member& member) {
    if (!member.coaches()) throw Refusal(Fault::forbidden, "this is for the class's coaches only");
}

store::Member member_of_class(store::Database& database, std::int64_t class_id, std::int64_t user) {
    auto member = store::find_member(database, class_id, user);
    if (!member) throw Refusal(Fault::not_found, "there is no such member of the class");
    return std::move(*member);
}

} // namespace

store::StoredPuzzle visible_puzzle(store::Database& database, std::string_view id,
                                   std::int64_t user) {
    auto stored = store::find_puzzle(database, id, {.user = user});
    if (!stored) throw Refusal(Fault::not_found, "there is no such puzzle");
    return std::move(*stored);
}

store::Filter visible_filter(store::Database& database, store::Filter filter, std::int64_t user) {
    filter.viewer = {.user = user};
    filter.ordinary = true;
    if (filter.goals.empty()) filter.goals = puzzle::GoalSet::rated();
    if (filter.collection &&
        !store::collection_is_visible(database, *filter.collection, filter.viewer)) {
        throw Refusal(Fault::not_found, "there is no such collection");
    }
    return filter;
}

store::Collection own_collection(store::Database& database, std::int64_t id, std::int64_t user) {
    const auto collection = store::find_collection(database, id, {.user = user});
    if (!collection) throw Refusal(Fault::not_found, "there is no such collection");
    if (collection->owner != user)
        throw Refusal(Fault::forbidden, "only its owner can change a collection");
    return *collection;
}

store::Member as_member(store::Database& database, ClassKey key) {
    auto member = store::find_member(database, key.class_id, key.user);
    if (!member) throw Refusal(Fault::not_found, "there is no such class, or you are not in it");
    return std::move(*member);
}

store::Member as_coach(store::Database& database, ClassKey key) {
    store::Member member = as_member(database, key);
    require_coach(member);
    return member;
}

store::Member as_head_coach(store::Database& database, ClassKey key) {
    store::Member coach = as_coach(database, key);
    if (!coach.founder &&
        std::ranges::any_of(store::members_of(database, key.class_id), &store::Member::founder)) {
        throw Refusal(Fault::forbidden, "this is for the coach who made the class");
    }
    return coach;
}

bool may_see(const store::Member& viewer, const store::Member& other) {
    return viewer.coaches() || other.coaches() || viewer.user == other.user;
}

store::Member changeable_member(store::Database& database, ClassKey key, std::int64_t member) {
    if (member == key.user) return as_member(database, key);
    as_coach(database, key);
    store::Member other = member_of_class(database, key.class_id, member);
    if (other.founder)
        throw Refusal(Fault::forbidden, "the coach who made the class decides this alone");
    return other;
}

store::Member coached_pupil(store::Database& database, ClassKey key, std::int64_t pupil) {
    as_coach(database, key);
    store::Member member = member_of_class(database, key.class_id, pupil);
    if (member.coaches()) throw Refusal(Fault::not_found, "that is a coach, not a pupil");
    return member;
}

store::Member pupil_showing_insights(store::Database& database, ClassKey key, std::int64_t pupil) {
    store::Member member = coached_pupil(database, key, pupil);
    if (!member.shows_insights)
        throw Refusal(Fault::forbidden, "this pupil keeps their insights to themselves");
    return member;
}

bool password_is_coachs(store::Database& database, const store::Member& member) {
    const auto coaches_others = [&](const store::Member& elsewhere) {
        return elsewhere.coaches() && store::members_of(database, elsewhere.class_id).size() > 1;
    };
    return member.made_here && !store::find_user(database, member.user).value().admin &&
           std::ranges::none_of(store::memberships_of(database, member.user), coaches_others);
}

store::Member resettable_pupil(store::Database& database, ClassKey key, std::int64_t pupil) {
    store::Member member = coached_pupil(database, key, pupil);
    if (!password_is_coachs(database, member)) {
        throw Refusal(Fault::forbidden,
                      "this account is its owner's own: whoever runs the site can reset it");
    }
    return member;
}

SeenAssignment visible_assignment(store::Database& database, AssignmentKey key) {
    auto assignment = store::find_assignment(database, key.assignment);
    auto viewer =
        assignment ? store::find_member(database, assignment->class_id, key.user) : std::nullopt;
    if (!viewer) throw Refusal(Fault::not_found, "there is no such homework");
    return {std::move(*assignment), std::move(*viewer)};
}

store::Assignment coached_assignment(store::Database& database, AssignmentKey key) {
    SeenAssignment seen = visible_assignment(database, key);
    require_coach(seen.viewer);
    return std::move(seen.assignment);
}

store::StoredPuzzle settable_puzzle(store::Database& database, const store::Assignment& assignment,
                                    std::string_view id) {
    auto stored = store::find_puzzle(database, id, {.user = assignment.coach});
    if (!stored) throw Refusal(Fault::not_found, "there is no puzzle “{}”", id);
    if (!store::may_be_set(database, assignment, stored->number)) {
        throw Refusal(Fault::forbidden,
                      "puzzle {} is lent to you by somebody else, so only they can set it", id);
    }
    return std::move(*stored);
}

} // namespace tactix::train
