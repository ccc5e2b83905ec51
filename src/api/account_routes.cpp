#include "api/routes.hpp"
#include "api/settings.hpp"
#include "api/views.hpp"
#include "train/erasure.hpp"

namespace tactix::api {
namespace {

train::Credentials credentials_in(const Call& call) {
    return {.name = call.body.text("name"), .password = call.body.text("password")};
}

http::Response get_me(Call& call) {
    call.resend_cookie = call.trainer.accounts.renew(call.visitor);
    Json me = me_json(call.context, call.visitor.user);
    me["login_ended"] = call.visitor.login_ended;
    me["guest_history"] = call.trainer.accounts.has_history(call.visitor);
    return json_response(me);
}

http::Response post_register(Call& call) {
    call.trainer.accounts.sign_up(call.visitor, credentials_in(call));
    return get_me(call);
}

http::Response post_setup(Call& call) {
    const bool is_new = call.body.has("name") || call.body.has("password");
    call.trainer.first_admin.accept(call.visitor, call.body.text("token"),
                                    is_new ? std::optional(credentials_in(call)) : std::nullopt);
    return get_me(call);
}

http::Response patch_site(Call& call) {
    call.require_admin();
    call.trainer.accounts.set_registration_open(call.body.boolean("registration_open"));
    return empty_response();
}

http::Response post_login(Call& call) {
    call.trainer.accounts.log_in(call.visitor, credentials_in(call),
                                 call.body.flag("keep_history"));
    return get_me(call);
}

http::Response post_logout(Call& call) {
    // A token that has a user may be in use in another tab.
    if (!call.body.flag("only_if_ended") || call.visitor.user.id == 0)
        call.trainer.accounts.log_out(call.visitor);
    return empty_response();
}

http::Response post_password(Call& call) {
    std::ignore = call.registered_user();
    call.trainer.accounts.change_password(call.visitor, call.body.text("password"),
                                          call.body.text("new_password"));
    return empty_response();
}

http::Response patch_settings(Call& call) {
    call.trainer.accounts.change_settings(call.visitor, [&](const std::string& stored) {
        return changed_settings(stored, call.body);
    });
    return json_response(settings_json(call.user()));
}

http::Response delete_me(Call& call) {
    const std::string password =
        call.user().name ? call.body.text("password") : call.body.text_or_blank("password");
    train::erase_account(call.context, call.trainer.accounts, call.visitor, password,
                         call.body.flag("delete_classes"));
    return empty_response();
}

} // namespace

Routes account_routes() {
    return {
        {"GET", "/api/v1/me", get_me},
        {"POST", "/api/v1/register", post_register, slow},
        {"POST", "/api/v1/setup", post_setup, slow},
        {"PATCH", "/api/v1/admin/site", patch_site},
        {"POST", "/api/v1/login", post_login, slow},
        {"POST", "/api/v1/logout", post_logout},
        {"POST", "/api/v1/me/password", post_password, slow},
        {"PATCH", "/api/v1/me/settings", patch_settings},
        {"DELETE", "/api/v1/me", delete_me, slow},
    };
}

} // namespace tactix::api
