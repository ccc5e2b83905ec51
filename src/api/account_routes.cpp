#include "api/routes.hpp"
#include "personal/export.hpp"
#include "personal/guest_history.hpp"
#include "personal/losses.hpp"
#include "personal/me.hpp"

namespace tactix::api {
namespace {

struct Setup {
    std::string token;
    std::optional<std::string> name;
    std::optional<std::string> password;
};
BOOST_DESCRIBE_STRUCT(Setup, (), (token, name, password))

struct SiteChange {
    bool registration_open = false;
};
BOOST_DESCRIBE_STRUCT(SiteChange, (), (registration_open))

struct Logout {
    bool only_if_ended = false;
};
BOOST_DESCRIBE_STRUCT(Logout, (), (only_if_ended))

struct PasswordChange {
    std::string password;
    std::string new_password;
};
BOOST_DESCRIBE_STRUCT(PasswordChange, (), (password, new_password))

personal::Me get_me(Call& call) {
    call.resend_cookie = call.app.accounts.renew(call.visitor);
    return personal::view_me(call.context, call.visitor);
}

personal::Me post_setup(Call& call, const Setup& setup) {
    std::optional<accounts::Credentials> credentials;
    if (setup.name || setup.password)
        credentials = {setup.name.value_or(""), setup.password.value_or("")};
    call.app.accounts.accept_first_admin(call.visitor, setup.token, credentials);
    return get_me(call);
}

} // namespace

void add_account_routes(Routes& routes) {
    using enum Access;
    routes.add("GET /me", anyone, get_me);
    routes.add("POST /setup", {anyone, hashes_password}, post_setup);
    routes.add("POST /register", {anyone, hashes_password},
               [](Call& call, const accounts::Credentials& credentials) {
                   call.app.accounts.sign_up(call.visitor, credentials);
                   return get_me(call);
               });
    routes.add("POST /login", {anyone, hashes_password},
               [](Call& call, const personal::Login& login) {
                   log_in(call.app.accounts, call.visitor, login);
                   return get_me(call);
               });
    routes.add("POST /login/card", {anyone, hashes_password},
               [](Call& call, const personal::CardLogin& login) {
                   log_in(call.app.accounts, call.visitor, login);
                   return get_me(call);
               });
    routes.add("POST /logout", anyone, [](Call& call, const Logout& logout) {
        // A token that has a user may be in use in another tab.
        if (!logout.only_if_ended || !call.visitor.user.is_stored())
            call.app.accounts.log_out(call.visitor);
    });
    routes.add("POST /me/password", {members, hashes_password},
               [](Call& call, const PasswordChange& change) {
                   call.app.accounts.change_password(call.visitor, change.password,
                                                     change.new_password);
               });
    routes.add("PATCH /me/settings", guests, [](Call& call, const accounts::Settings& /*checked*/) {
        return accounts::change_settings(call.context, call.stored_user(), call.fields);
    });
    routes.add("DELETE /me/notices/{notice}", guests, [](Call& call) {
        accounts::dismiss_notice(call.context, call.user(), call.id<NoticeId>("notice"));
    });
    routes.add("GET /me/today", {guests, slow}, [](Call& call) {
        return personal::view_today(call.context, call.app.jobs, call.visitor.user,
                                    call.app.searches.has_engine());
    });
    routes.add("GET /me/export", {guests, bulk}, [](Call& call) {
        return in_language(
            http::download("application/json", "tactix-data.json",
                           personal::export_data(call.context, call.visitor.user, call.language())),
            call.language());
    });
    routes.add("GET /me/losses", {guests, slow}, [](Call& call) {
        return personal::account_losses(call.context, call.visitor.user);
    });
    routes.add("DELETE /me", {guests, hashes_password},
               [](Call& call, const personal::Farewell& farewell) {
                   erase_account(call.context, call.app.accounts, call.visitor, farewell);
               });
    routes.add("PATCH /admin/site", admins, [](Call& call, const SiteChange& change) {
        accounts::set_registration_open(call.context, change.registration_open);
    });
}

} // namespace tactix::api
