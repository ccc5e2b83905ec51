#include "train/accounts.hpp"

#include "train/refusal.hpp"

#include <algorithm>
#include <cctype>

namespace tactix::train {
namespace {

void check_new_name(std::string_view name) {
    const auto allowed = [](unsigned char c) {
        return c < 128 && (std::isalnum(c) != 0 || c == '_' || c == '-');
    };
    if (name.size() < 2 || name.size() > max_name_bytes || !std::ranges::all_of(name, allowed)) {
        throw Refusal(Fault::bad_input, "a name has 2 to {} letters, digits, '_' or '-'",
                      max_name_bytes);
    }
}

std::string hash_new_password(std::string_view password) {
    if (password.size() < 8 || password.size() > max_password_bytes) {
        throw Refusal(Fault::bad_input, "a password has 8 to {} characters", max_password_bytes);
    }
    return hash_password(password);
}

void give_name(store::Database& database, store::User& user, const std::string& name,
               const std::string& password_hash) {
    if (store::find_user_named(database, name))
        throw Refusal(Fault::conflict, "the name {} is taken", name);
    user.name = name;
    user.password_hash = password_hash;
    store::save_user(database, user);
}

void replace_password(store::Database& database, store::User user, const std::string& hash) {
    user.password_hash = hash;
    store::save_user(database, user);
    store::delete_logins_of(database, user.id);
}

store::User user_named(store::Database& database, std::string_view name) {
    auto user = store::find_user_named(database, name);
    if (!user)
        throw Refusal(Fault::not_found, "there is no user {}; `tactix user add` makes one", name);
    return std::move(*user);
}

[[noreturn]] void refuse_login() {
    throw Refusal(Fault::not_logged_in, "wrong name or password");
}

} // namespace

store::User current_user(store::Database& database, std::int64_t id) {
    auto user = store::find_user(database, id);
    if (!user) throw Refusal(Fault::not_logged_in, "this account has been deleted");
    return std::move(*user);
}

store::User Accounts::identify(std::string_view token) const {
    return context_.pool.read([&](store::Database& database) {
        return store::find_logged_in(database, hash_token(token), context_.clock())
            .value_or(store::User{});
    });
}

void Accounts::ensure_stored(Visitor& visitor) {
    if (visitor.user.id != 0) return;
    const std::int64_t now = context_.clock();
    guests_.take(visitor.address, now);
    visitor.user = context_.pool.write([&](store::Database& database) {
        const std::string hash = hash_token(visitor.token);
        // Another request with this cookie may have come first.
        if (auto known = store::find_logged_in(database, hash, now)) return *known;
        store::User guest = store::add_guest(database, now);
        store::add_login(database, hash, guest.id, now + login_lifetime_ms);
        return guest;
    });
}

bool Accounts::renew(const Visitor& visitor) const {
    const std::string hash = hash_token(visitor.token);
    const std::int64_t renewed = context_.clock() + login_lifetime_ms;
    const auto is_old = [&](store::Database& database) {
        return store::login_expiry(database, hash).value_or(renewed) < renewed - (30 * day_ms);
    };
    if (visitor.user.id == 0 || !context_.pool.read(is_old)) return false;
    context_.pool.write([&](store::Database& database) {
        if (is_old(database)) store::add_login(database, hash, visitor.user.id, renewed);
    });
    return true;
}

void Accounts::sign_up(Visitor& visitor, const Credentials& credentials) {
    check_new_name(credentials.name);
    registrations_.take(visitor.address, context_.clock());
    const std::string hash = hash_new_password(credentials.password);
    ensure_stored(visitor);
    std::tie(visitor.user, visitor.token) = context_.pool.write([&](store::Database& database) {
        store::User user = current_user(database, visitor.user.id);
        if (user.name)
            throw Refusal(Fault::conflict, "you are logged in as {}; log out first", *user.name);
        give_name(database, user, credentials.name, hash);
        return std::pair(user, replace_login(database, visitor, user.id));
    });
}

void Accounts::log_in(Visitor& visitor, const Credentials& credentials) {
    const auto user = context_.pool.read([&](store::Database& database) {
        return store::find_user_named(database, credentials.name);
    });
    check_password(visitor, user.value_or(store::User{}), credentials.password);
    visitor.token = context_.pool.write([&](store::Database& database) {
        // The password may have been changed while it was being checked.
        if (current_user(database, user->id).password_hash != user->password_hash) refuse_login();
        return replace_login(database, visitor, user->id);
    });
    visitor.user = *user;
}

void Accounts::log_out(Visitor& visitor) const {
    context_.pool.write([&](store::Database& database) {
        store::delete_login(database, hash_token(visitor.token));
    });
    visitor = {.token = new_token(), .address = visitor.address};
}

void Accounts::change_password(Visitor& visitor, std::string_view current, std::string_view next) {
    check_password(visitor, visitor.user, current);
    const std::string hash = hash_new_password(next);
    visitor.token = context_.pool.write([&](store::Database& database) {
        replace_password(database, current_user(database, visitor.user.id), hash);
        return replace_login(database, visitor, visitor.user.id);
    });
}

void Accounts::erase(Visitor& visitor, std::string_view password) {
    if (visitor.user.name) check_password(visitor, visitor.user, password);
    context_.pool.write(
        [&](store::Database& database) { store::delete_user(database, visitor.user.id); });
    visitor = {.token = new_token(), .address = visitor.address};
}

void Accounts::change_settings(Visitor& visitor,
                               const std::function<std::string(const std::string&)>& change) {
    ensure_stored(visitor);
    visitor.user = context_.pool.write([&](store::Database& database) {
        store::User user = current_user(database, visitor.user.id);
        user.settings = change(user.settings);
        store::save_user(database, user);
        return user;
    });
}

void Accounts::create(const Credentials& credentials) const {
    check_new_name(credentials.name);
    const std::string hash = hash_new_password(credentials.password);
    context_.pool.write([&](store::Database& database) {
        store::User user = store::add_guest(database, context_.clock());
        give_name(database, user, credentials.name, hash);
    });
}

void Accounts::reset_password(const Credentials& credentials) const {
    const std::string hash = hash_new_password(credentials.password);
    context_.pool.write([&](store::Database& database) {
        replace_password(database, user_named(database, credentials.name), hash);
    });
}

void Accounts::set_admin(std::string_view name, bool admin) const {
    context_.pool.write([&](store::Database& database) {
        store::User user = user_named(database, name);
        user.admin = admin;
        store::save_user(database, user);
    });
}

void Accounts::check_password(const Visitor& visitor, const store::User& user,
                              std::string_view password) {
    const std::string key = fmt::format("{} {}", user.id, visitor.address);
    password_checks_.take(visitor.address, context_.clock());
    if (!user.name) refuse_login();
    wrong_passwords_.take(key, context_.clock());
    if (!password_matches(user.password_hash, password)) refuse_login();
    wrong_passwords_.forgive(key);
}

// The old token may have been seen or chosen by somebody else, so it never gains a privilege.
std::string Accounts::replace_login(store::Database& database, const Visitor& visitor,
                                    std::int64_t user) const {
    std::string token = new_token();
    store::delete_login(database, hash_token(visitor.token));
    store::add_login(database, hash_token(token), user, context_.clock() + login_lifetime_ms);
    return token;
}

} // namespace tactix::train
