#include "api/class_views.hpp"
#include "api/insight_views.hpp"
#include "api/routes.hpp"
#include "rating/blitz.hpp"
#include "train/classes.hpp"
#include "train/erasure.hpp"
#include "train/profile.hpp"

namespace tactix::api {
namespace {

train::ClassKey class_key(const Call& call) {
    return {.user = call.registered_user().id, .class_id = call.path_id("class")};
}

Json class_summary_json(const train::ClassSummary& summary) {
    Json json = {{"id", summary.record.id},
                 {"name", summary.record.name},
                 {"coaches", summary.coaches},
                 {"pupils", summary.pupils}};
    if (summary.role) json["role"] = word(*summary.role);
    return json;
}

http::Response class_response(const Call& call, std::int64_t class_id) {
    const std::int64_t user = call.registered_user().id;
    const train::ClassView view = train::view_class(call.context, {user, class_id});
    const auto shared_json = [&](const store::Collection& collection) {
        return Json{
            {"id", collection.id}, {"name", collection.name}, {"puzzles", collection.puzzles}};
    };
    Json json = class_summary_json(view.summary);
    json.update({{"me", member_json(view.viewer)},
                 {"members", list_json(view.members, member_json)},
                 {"collections", list_json(view.collections, shared_json)},
                 {"assignments", list_json(view.homework, homework_json)}});
    if (view.viewer.coaches()) json["code"] = view.summary.record.code;
    return json_response(json);
}

Json pupil_login_json(const train::PupilLogin& login) {
    Json json = person_json(login.member);
    json["password"] = login.password;
    return json;
}

http::Response get_classes(Call& call) {
    const auto classes = train::list_classes(call.context, call.user().id);
    return json_response({{"classes", list_json(classes, class_summary_json)}});
}

http::Response post_class(Call& call) {
    const std::int64_t user = call.registered_user().id;
    const std::string name = call.body.text("name");
    return class_response(call, train::found_class(call.context, user, name));
}

http::Response get_invitation(Call& call) {
    return json_response(class_summary_json(
        train::view_invitation(call.context, call.user().id, call.path.at("code"))));
}

http::Response post_join(Call& call) {
    const std::int64_t user = call.registered_user().id;
    const std::string code = call.body.text("code");
    return class_response(call, train::join_class(call.context, user, code));
}

http::Response get_class(Call& call) {
    return class_response(call, call.path_id("class"));
}

http::Response patch_class(Call& call) {
    const train::ClassKey key = class_key(call);
    train::rename_class(call.context, key, call.body.text("name"));
    return get_class(call);
}

http::Response delete_own_class(Call& call) {
    train::erase_class(call.context, class_key(call));
    return empty_response();
}

http::Response post_class_code(Call& call) {
    train::change_class_code(call.context, class_key(call));
    return get_class(call);
}

template <bool Shared>
http::Response set_class_collection(Call& call) {
    train::set_shared_with_class(call.context, class_key(call), call.path_id("collection"), Shared);
    return empty_response();
}

http::Response post_pupil_accounts(Call& call) {
    const train::ClassKey key = class_key(call);
    const auto logins =
        call.trainer.pupil_accounts.make(call.visitor, key.class_id, call.body.texts("names"));
    return json_response({{"logins", list_json(logins, pupil_login_json)}});
}

http::Response post_unused_passwords(Call& call) {
    const auto logins =
        call.trainer.pupil_accounts.reissue_passwords(call.visitor, class_key(call).class_id);
    return json_response({{"logins", list_json(logins, pupil_login_json)}});
}

http::Response post_pupil_password(Call& call) {
    return json_response(pupil_login_json(call.trainer.pupil_accounts.reset_password(
        call.visitor, class_key(call).class_id, call.path_id("member"))));
}

http::Response get_pupil(Call& call) {
    const train::PupilView view =
        train::view_pupil(call.context, class_key(call), call.path_id("member"));
    const auto rating_json = [&](store::Mode mode) {
        const rating::Rating now = train::rating_now(call.context, view.user, mode);
        return Json{
            {"rating", now.value}, {"rd", now.rd}, {"settled", now.rd <= rating::settled_rd}};
    };
    const auto point_json = [](const store::RatingPoint& point) {
        return Json{{"at", point.at}, {"rating", point.rating.value}, {"rd", point.rating.rd}};
    };
    Json json = member_json(view.member);
    const auto chart = train::rating_chart(call.context, view.user.id, store::Mode::blitz);
    json.update(rating_json(store::Mode::blitz));
    json.update({{"standard", rating_json(store::Mode::standard)},
                 {"attempts", view.user.attempts},
                 {"solved", view.user.solved},
                 {"resettable", view.resettable},
                 {"points", list_json(chart, point_json)},
                 {"assignments", list_json(view.homework, homework_json)}});
    return json_response(json);
}

http::Response get_pupil_insights(Call& call) {
    const std::int64_t pupil =
        train::pupil_with_insights(call.context, class_key(call), call.path_id("member"));
    train::UsersInsights found = train::insights_for(call.context, pupil);
    // The positions themselves stay the pupil's.
    for (std::vector<std::string>& ids : found.positions) ids.clear();
    return json_response(insights_json(found));
}

http::Response patch_member(Call& call) {
    const train::ClassKey key = class_key(call);
    const Input& body = call.body;
    train::MemberChange change;
    if (body.has("role")) change.role = body.word<store::Role>("role");
    if (body.has("shows_insights")) change.shows_insights = body.boolean("shows_insights");
    if (body.has("full_name")) change.full_name = body.text("full_name");
    if (body.has("plays_as")) change.plays_as = body.texts("plays_as");
    train::change_member(call.context, key, call.path_id("member"), change);
    return empty_response();
}

http::Response delete_member(Call& call) {
    train::dismiss_member(call.context, class_key(call), call.path_id("member"));
    return empty_response();
}

} // namespace

Routes class_routes() {
    return {
        {"GET", "/api/v1/classes", get_classes},
        {"POST", "/api/v1/classes", post_class},
        {"POST", "/api/v1/classes/join", post_join},
        {"GET", "/api/v1/invitations/{code}", get_invitation},
        {"GET", "/api/v1/classes/{class}", get_class, slow},
        {"PATCH", "/api/v1/classes/{class}", patch_class, slow},
        {"DELETE", "/api/v1/classes/{class}", delete_own_class, slow},
        {"POST", "/api/v1/classes/{class}/code", post_class_code, slow},
        {"POST", "/api/v1/classes/{class}/accounts", post_pupil_accounts, slow},
        {"POST", "/api/v1/classes/{class}/passwords", post_unused_passwords, slow},
        {"PUT", "/api/v1/classes/{class}/collections/{collection}", set_class_collection<true>},
        {"DELETE", "/api/v1/classes/{class}/collections/{collection}", set_class_collection<false>},
        {"GET", "/api/v1/classes/{class}/members/{member}", get_pupil, slow},
        {"GET", "/api/v1/classes/{class}/members/{member}/insights", get_pupil_insights, slow},
        {"PATCH", "/api/v1/classes/{class}/members/{member}", patch_member},
        {"DELETE", "/api/v1/classes/{class}/members/{member}", delete_member},
        {"POST", "/api/v1/classes/{class}/members/{member}/password", post_pupil_password, slow},
    };
}

} // namespace tactix::api
