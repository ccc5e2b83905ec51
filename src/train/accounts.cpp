#include "train/accounts.hpp"

#include "base/typed_text.hpp"
#include "store/guest_history.hpp"
#include "store/site.hpp"

#include <algorithm>
#include <cctype>

namespace tactix::train {
namespace {

void check_new_name(std::string_view name) {
    const auto allowed = [](unsigned char c) {
        return c < 128 && (std::isalnum(c) != 0 || c == '_' || c == '-');
    };
    if (name.size() < 2 || name.size() > max_name_length || !std::ranges::all_of(name, allowed)) {
        throw Refusal(Fault::bad_input,
                      "a name has 2 to {} of the letters A to Z, digits, '_' or '-'",
                      max_name_length);
    }
}

std::string hash_new_password(std::string_view password) {
    const std::size_t length = base::count_characters(password);
    if (length < 8 || length > max_password_length) {
        throw Refusal(Fault::bad_input, "a password has 8 to {} characters", max_password_length);
    }
    return hash_password(password);
}

void check_name_is_free(store::Database& database, const std::string& name) {
    if (store::find_user_named(database, name))
        throw Refusal(Fault::conflict, "the name {} is taken", name);
}

void give_name(store::Database& database, store::User& user, const std::string& name,
               const std::string& password_hash) {
    check_name_is_free(database, name);
    user.name = name;
    user.password_hash = password_hash;
    store::save_user(database, user);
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

void replace_password(store::Database& database, store::User user, const std::string& hash) {
    user.password_hash = hash;
    store::save_user(database, user);
    store::delete_logins_of(database, user.id);
}

const store::User& Visitor::identity() const {
    if (login_ended) throw LoginEnded();
    return user;
}

void Accounts::identify(Visitor& visitor, std::string_view expected) const {
    const std::string hash = hash_token(visitor.token);
    context_.pool.read([&](store::Database& database) {
        auto user = store::find_logged_in(database, hash, context_.clock());
        visitor.login_ended = !user && store::login_has_ended(database, hash);
        visitor.user = std::move(user).value_or(store::User{});
    });
    if (!expected.empty() && visitor.user.name != expected) visitor.login_ended = true;
}

bool Accounts::has_history(const Visitor& visitor) const {
    return visitor.user.id != 0 && !visitor.user.name &&
           context_.pool.read([&](store::Database& database) {
               return store::has_history(database, visitor.user.id);
           });
}

void Accounts::ensure_stored(Visitor& visitor) {
    if (visitor.identity().id != 0) return;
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
    // The visitor only wants to read, so a locked or full database puts this off to the next time.
    constexpr std::chrono::milliseconds patience{50};
    try {
        context_.pool.write(
            [&](store::Database& database) {
                if (is_old(database)) store::add_login(database, hash, visitor.user.id, renewed);
            },
            patience);
        return true;
    } catch (const base::Error&) {
        return false;
    }
}

void Accounts::sign_up(Visitor& visitor, const Credentials& credentials) {
    if (!context_.pool.read(store::registration_is_open)) {
        throw Refusal(
            Fault::forbidden,
            "registration is closed: ask your coach, or whoever runs this site, for an account");
    }
    enrol(visitor, credentials, false);
}

void Accounts::sign_up_admin(Visitor& visitor, const Credentials& credentials) {
    enrol(visitor, credentials, true);
}

void Accounts::promote(Visitor& visitor) const {
    if (!visitor.identity().name)
        throw Refusal(Fault::bad_input, "give a name and a password, or log in first");
    std::tie(visitor.user, visitor.token) = context_.pool.write([&](store::Database& database) {
        store::User user = current_user(database, visitor.user.id);
        user.admin = true;
        store::save_user(database, user);
        // As at a login: whoever else holds one of the account's tokens gains nothing.
        store::delete_logins_of(database, user.id);
        return std::pair(user, replace_login(database, visitor, user.id));
    });
}

void Accounts::set_registration_open(bool open) const {
    context_.pool.write(
        [&](store::Database& database) { store::set_registration_open(database, open); });
}

void Accounts::enrol(Visitor& visitor, const Credentials& credentials, bool admin) {
    check_new_name(credentials.name);
    // Before it counts, as a roomful of children will try many names that are taken.
    context_.pool.read(
        [&](store::Database& database) { check_name_is_free(database, credentials.name); });
    registrations_.take(visitor.address, context_.clock());
    const std::string hash = hash_new_password(credentials.password);
    std::tie(visitor.user, visitor.token) = context_.pool.write([&](store::Database& database) {
        const std::int64_t now = context_.clock();
        const auto known = store::find_logged_in(database, hash_token(visitor.token), now);
        store::User user = known ? *known : store::add_guest(database, now);
        if (user.name)
            throw Refusal(Fault::conflict, "you are logged in as {}; log out first", *user.name);
        const std::string token = replace_login(database, visitor, user.id);
        user.admin = admin;
        give_name(database, user, credentials.name, hash);
        return std::pair(user, token);
    });
    visitor.login_ended = false;
}

void Accounts::log_in(Visitor& visitor, const Credentials& credentials, bool keep_history) {
    const auto user = context_.pool.read([&](store::Database& database) {
        return store::find_user_named(database, credentials.name);
    });
    if (!knows_password(visitor, user.value_or(store::User{}), credentials.password))
        refuse_login();
    std::tie(visitor.user, visitor.token) = context_.pool.write([&](store::Database& database) {
        // The password may have been changed while it was being checked.
        store::User current = current_user(database, user->id);
        if (current.password_hash != user->password_hash) refuse_login();
        if (std::exchange(current.password_unused, false)) store::save_user(database, current);
        if (keep_history) store::merge_guest(database, visitor.user.id, user->id);
        return std::pair(current_user(database, user->id),
                         replace_login(database, visitor, user->id));
    });
    visitor.login_ended = false;
}

void Accounts::log_out(Visitor& visitor) const {
    context_.pool.write([&](store::Database& database) {
        store::delete_login(database, hash_token(visitor.token));
    });
    visitor = {.token = new_token(), .address = visitor.address};
}

void Accounts::change_password(Visitor& visitor, std::string_view current, std::string_view next) {
    confirm_password(visitor, current);
    const std::string hash = hash_new_password(next);
    visitor.token = context_.pool.write([&](store::Database& database) {
        replace_password(database, current_user(database, visitor.user.id), hash);
        return replace_login(database, visitor, visitor.user.id);
    });
}

void Accounts::erase(Visitor& visitor, std::string_view password,
                     const std::function<void(store::Database&)>& first) {
    if (visitor.identity().name) {
        confirm_password(visitor, password);
    } else if (!password.empty()) { // only a member has one
        throw LoginEnded();
    }
    context_.pool.write([&](store::Database& database) {
        first(database);
        store::delete_user(database, visitor.user.id);
    });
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

bool Accounts::knows_password(const Visitor& visitor, const store::User& user,
                              std::string_view password) {
    const std::string key = fmt::format("{} {}", user.id, visitor.address);
    password_checks_.take(visitor.address, context_.clock());
    if (!user.name) return false;
    wrong_passwords_.take(key, context_.clock());
    if (!password_matches(user.password_hash, password)) return false;
    wrong_passwords_.forgive(key);
    return true;
}

void Accounts::confirm_password(const Visitor& visitor, std::string_view password) {
    if (!knows_password(visitor, visitor.identity(), password))
        throw Refusal(Fault::not_logged_in, "wrong password");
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
