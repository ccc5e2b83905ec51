#include "api/routes.hpp"
#include "classes/class_view.hpp"
#include "classes/classes.hpp"
#include "classes/results.hpp"
#include "classes/weeks.hpp"
#include "personal/losses.hpp"

namespace tactix::api {
namespace {

struct NewClass {
    std::string name;
    std::optional<std::string> language;
};
BOOST_DESCRIBE_STRUCT(NewClass, (), (name, language))

struct ClassCode {
    std::string code;
};
BOOST_DESCRIBE_STRUCT(ClassCode, (), (code))

struct PupilNames {
    std::vector<std::string> names;
};
BOOST_DESCRIBE_STRUCT(PupilNames, (), (names))

classes::ClassKey class_key(const Call& call) {
    return {call.user(), call.id<ClassId>("class")};
}

classes::AssignmentKey assignment_key(const Call& call) {
    return {call.user(), call.id<AssignmentId>("assignment")};
}

UserId member_id(const Call& call) {
    return call.id<UserId>("member");
}

classes::ClassView get_class(Call& call) {
    return view_class(call.context, class_key(call));
}

template <bool Shared>
void share_collection(Call& call) {
    set_shared_with_class(call.context, class_key(call), call.id<CollectionId>("collection"),
                          Shared);
}

void add_member_routes(Routes& routes) {
    using enum Access;
    routes.add("POST /classes/{class}/accounts", {members, bulk},
               [](Call& call, const PupilNames& pupils) {
                   return named("logins",
                                call.app.pupil_accounts.make(call.visitor, class_key(call).class_id,
                                                             pupils.names));
               });
    routes.add("POST /classes/{class}/passwords", {members, bulk}, [](Call& call) {
        return named("logins", call.app.pupil_accounts.reissue_passwords(call.visitor,
                                                                         class_key(call).class_id));
    });
    routes.add("POST /classes/{class}/members/{member}/password", {members, hashes_password},
               [](Call& call) {
                   return call.app.pupil_accounts.reset_password(
                       call.visitor, class_key(call).class_id, member_id(call));
               });
    routes.add("GET /classes/{class}/members/{member}", {members, slow}, [](Call& call) {
        return view_pupil(call.context, class_key(call), member_id(call));
    });
    routes.add("GET /classes/{class}/members/{member}/insights", {members, slow}, [](Call& call) {
        return pupils_insights(call.context, class_key(call), member_id(call));
    });
    routes.add("GET /classes/{class}/members/{member}/report", {members, slow},
               [](Call& call, const classes::WeeksRequest& request) {
                   return weekly_report(call.context, class_key(call), member_id(call), request);
               });
    routes.add("GET /classes/{class}/weeks", {members, slow},
               [](Call& call, const classes::WeeksRequest& request) {
                   return class_weeks(call.context, class_key(call), request);
               });
    routes.add("PATCH /classes/{class}/members/{member}", members,
               [](Call& call, const classes::MemberChange& change) {
                   change_member(call.context, class_key(call), member_id(call), change);
               });
    routes.add("DELETE /classes/{class}/members/{member}", members,
               [](Call& call) { dismiss_member(call.context, class_key(call), member_id(call)); });
}

void add_homework_routes(Routes& routes) {
    using enum Access;
    routes.add("POST /classes/{class}/assignments", {members, long_list},
               [](Call& call, const classes::HomeworkRequest& request) {
                   return view_homework(call.context,
                                        set_homework(call.context, class_key(call), request));
               });
    routes.add("POST /classes/{class}/candidates", {members, bulk},
               [](Call& call, const classes::HomeworkChoice& choice) {
                   return named("puzzles",
                                homework_candidates(call.context, class_key(call), choice));
               });
    routes.add("GET /me/homework", guests, [](Call& call) {
        return named("assignments", classes::homework_to_do(call.context, call.user()));
    });
    routes.add("GET /assignments/{assignment}", members,
               [](Call& call) { return view_homework(call.context, assignment_key(call)); });
    routes.add("PATCH /assignments/{assignment}", members,
               [](Call& call, const classes::HomeworkChange& change) {
                   change_homework(call.context, assignment_key(call), change);
                   return view_homework(call.context, assignment_key(call));
               });
    routes.add("DELETE /assignments/{assignment}", {members, slow},
               [](Call& call) { withdraw_homework(call.context, assignment_key(call)); });
    routes.add("POST /assignments/{assignment}/download", {members, bulk},
               [](Call& call, const classes::HomeworkOrder& order) {
                   return file_response(call.app.downloads.hand_out(
                       call.visitor, printable_homework(call.context, assignment_key(call), order),
                       order));
               });
    routes.add("GET /assignments/{assignment}/results", {members, slow},
               [](Call& call) { return homework_results(call.context, assignment_key(call)); });
    routes.add("GET /assignments/{assignment}/results.csv", {members, slow}, [](Call& call) {
        const std::string table =
            to_csv(homework_results(call.context, assignment_key(call)), {&call.language()});
        return in_language(http::download("text/csv; charset=utf-8", "results.csv", table),
                           call.language());
    });
}

} // namespace

void add_class_routes(Routes& routes) {
    using enum Access;
    add_member_routes(routes);
    add_homework_routes(routes);
    routes.add("GET /classes", guests, [](Call& call) {
        return named("classes", classes::list_classes(call.context, call.user()));
    });
    routes.add("POST /classes", members, [](Call& call, const NewClass& request) {
        const std::string language = request.language.value_or(call.language().tag());
        return view_class(call.context,
                          classes::found_class(call.context, call.user(), request.name, language));
    });
    routes.add("POST /classes/join", members, [](Call& call, const ClassCode& request) {
        return view_class(call.context,
                          classes::join_class(call.context, call.user(), request.code));
    });
    routes.add("GET /invitations/{code}", guests, [](Call& call) {
        return classes::view_invitation(call.context, call.user(), call.path.at("code"));
    });
    routes.add("GET /classes/{class}", {members, slow}, get_class);
    routes.add("PATCH /classes/{class}", {members, slow},
               [](Call& call, const classes::ClassChange& change) {
                   change_class(call.context, class_key(call), change);
                   return get_class(call);
               });
    routes.add("POST /classes/{class}/code", {members, slow}, [](Call& call) {
        change_class_code(call.context, class_key(call));
        return get_class(call);
    });
    routes.add("GET /classes/{class}/losses", {members, slow},
               [](Call& call) { return personal::class_losses(call.context, class_key(call)); });
    routes.add("DELETE /classes/{class}", {members, slow},
               [](Call& call) { erase_class(call.context, class_key(call)); });
    routes.add("PUT /classes/{class}/collections/{collection}", members, share_collection<true>);
    routes.add("DELETE /classes/{class}/collections/{collection}", members,
               share_collection<false>);
}

} // namespace tactix::api
