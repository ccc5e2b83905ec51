#pragma once

#include "train/access.hpp"
#include "train/homework.hpp"

// Making, joining, running and leaving a class.
namespace tactix::train {

inline constexpr std::size_t max_class_members = 300;
inline constexpr std::size_t max_classes_of_user = 50;

struct ClassSummary {
    store::Class record;
    std::vector<std::string> coaches;
    int pupils = 0;
    std::optional<store::Role> role; // None for somebody who only has the code.
};

// As one member sees it.
struct ClassView {
    ClassSummary summary;
    store::Member viewer;
    std::vector<store::Member> members;
    std::vector<store::Collection> collections;
    std::vector<HomeworkSummary> homework; // The newest first.
};

std::vector<ClassSummary> list_classes(const Context& context, std::int64_t user);
ClassView view_class(const Context& context, ClassKey key);

// From a code as somebody typed it, or a link that ends in it. The next two take either.
std::string code_as_stored(std::string_view typed);

ClassSummary view_invitation(const Context& context, std::int64_t user, std::string_view code);

// These two give the class's id. Joining twice changes nothing.
std::int64_t found_class(const Context& context, std::int64_t user, const std::string& name);
std::int64_t join_class(const Context& context, std::int64_t user, std::string_view code);

void rename_class(const Context& context, ClassKey key, const std::string& name);
void change_class_code(const Context& context, ClassKey key);

void set_shared_with_class(const Context& context, ClassKey key, std::int64_t collection,
                           bool shared);

struct MemberChange {
    std::optional<bool> shows_insights; // By the member. The rest are for a coach.
    std::optional<store::Role> role;
    std::optional<std::string> full_name;
    std::optional<std::vector<std::string>> plays_as;
};

void change_member(const Context& context, ClassKey key, std::int64_t member,
                   const MemberChange& change);
// Their account and their attempts stay theirs.
void dismiss_member(const Context& context, ClassKey key, std::int64_t member);

struct PupilView {
    store::Member member;
    store::User user;
    bool resettable = false;
    std::vector<HomeworkSummary> homework;
};

PupilView view_pupil(const Context& context, ClassKey key, std::int64_t pupil);

// The id of a pupil who lets this coach see their insights.
std::int64_t pupil_with_insights(const Context& context, ClassKey key, std::int64_t pupil);

// Refuses if the class cannot take so many more.
void check_room_in_class(store::Database& database, std::int64_t class_id, std::size_t newcomers);

} // namespace tactix::train
