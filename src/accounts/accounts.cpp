#include "accounts/accounts.hpp"

#include "accounts/secrets.hpp"
#include "base/login_names.hpp"
#include "base/typed_text.hpp"

namespace tactix::accounts {
namespace {

// The name as it is stored.
std::string checked_new_name(std::string_view typed) {
    std::string name = base::normalised(typed);
    const std::size_t length = base::count_characters(name);
    if (length < 2 || length > max_name_length || !base::has_only_name_characters(name)) {
        throw Refusal(Fault::bad_input, "error.bad_name", {{"most", max_name_length}});
    }
    return name;
}

std::string hash_new_password(std::string_view password) {
    const std::size_t length = base::count_characters(password);
    if (length < 8 || length > max_password_length) {
        throw Refusal(Fault::bad_input, "error.bad_password", {{"most", max_password_length}});
    }
    return hash_password(password);
}

void check_name_is_free(Database& database, const std::string& name) {
    if (find_user_named(database, name))
        throw Refusal(Fault::conflict, "error.name_taken", {{"name", name}});
    if (name_looks_taken(database, name))
        throw Refusal(Fault::conflict, "error.name_taken.alike", {{"name", name}});
}

User user_named(Database& database, std::string_view name) {
    auto user = find_user_named(database, name);
    if (!user) throw base::Error("there is no user {}; `tactix user add` makes one", name);
    return *std::move(user);
}

bool has_admin(Database& database) {
    return database.any("users WHERE admin");
}

[[noreturn]] void refuse_login() {
    throw Refusal(Fault::not_logged_in, "error.wrong_login");
}

} // namespace

void Visitor::refuse_ended_login() const {
    if (!login_ended) return;
    throw Refusal(Fault::not_logged_in, "error.login_ended");
}

bool registration_is_open(Database& database) {
    return database.any("site WHERE registration_open");
}

void set_registration_open(const Context& context, bool open) {
    context.pool.write([&](Database& database) {
        database.execute("UPDATE site SET registration_open = ?", open);
    });
}

void replace_password(Database& database, User user, const std::string& hash) {
    user.password_hash = hash;
    save_user(database, user);
    delete_logins_of(database, user.id);
    end_login_card(database, user.id);
}

void Accounts::identify(Visitor& visitor, std::string_view expected) const {
    context_.pool.read([&](Database& database) {
        auto user = find_logged_in(database, visitor.token, context_.clock());
        visitor.login_ended = !user && login_has_ended(database, visitor.token);
        visitor.user = std::move(user).value_or(User{});
    });
    if (!expected.empty() && visitor.user.name != expected) visitor.login_ended = true;
}

void Accounts::ensure_stored(Visitor& visitor) {
    if (visitor.user.is_stored()) return;
    const std::int64_t now = context_.clock();
    guests_.take(visitor.address, now);
    visitor.user = context_.pool.write([&](Database& database) {
        // Another request with this cookie may have come first.
        if (auto known = find_logged_in(database, visitor.token, now)) return *known;
        User guest = add_user(database, {.created_at = now});
        add_login(database, visitor.token, guest.id, now);
        return guest;
    });
}

bool Accounts::renew(const Visitor& visitor) const {
    const std::int64_t now = context_.clock();
    const auto is_old = [&](Database& database) {
        const auto expiry = login_expiry(database, visitor.token);
        return expiry && *expiry < now + login_lifetime_ms - (30 * day_ms);
    };
    if (!visitor.user.is_stored() || !context_.pool.read(is_old)) return false;
    // The visitor only wants to read, so a locked or full database puts this off to the next time.
    const auto extend = [&](Database& database) {
        if (is_old(database)) add_login(database, visitor.token, visitor.user.id, now);
    };
    try {
        context_.pool.write(extend, std::chrono::milliseconds(50));
        return true;
    } catch (const base::Error&) {
        return false;
    }
}

void Accounts::sign_up(Visitor& visitor, const Credentials& credentials) {
    if (!context_.pool.read(registration_is_open)) {
        throw Refusal(Fault::forbidden, "error.registration_closed");
    }
    enrol(visitor, credentials, false);
}

void Accounts::log_in(Visitor& visitor, const Credentials& credentials,
                      const AlongWith& along_with) {
    const User checked = context_.pool.read([&](Database& database) {
        return find_user_as_typed(database, credentials.name).value_or(User{});
    });
    if (!knows_password(visitor, checked, credentials.password)) refuse_login();
    log_in_anew(visitor, [&](Database& database) {
        along_with(database, checked.id);
        User user = current_user(database, checked.id);
        // The password may have been changed while it was being checked.
        if (user.password_hash != checked.password_hash) refuse_login();
        if (std::exchange(user.password_unused, false)) save_user(database, user);
        return user;
    });
}

void Accounts::log_in_by_card(Visitor& visitor, std::string_view key,
                              const std::function<bool(Database&, const LoginCard&)>& vouch,
                              const AlongWith& along_with) {
    password_checks_.take(visitor.address, context_.clock());
    log_in_anew(visitor, [&](Database& database) {
        const auto card = find_login_card(database, key);
        if (!card || !vouch(database, *card))
            throw Refusal(Fault::not_logged_in, "error.card_ended");
        along_with(database, card->user);
        User user = current_user(database, card->user);
        if (std::exchange(user.password_unused, false)) save_user(database, user);
        return user;
    });
}

void Accounts::log_out(Visitor& visitor) const {
    context_.pool.write([&](Database& database) { delete_login(database, visitor.token); });
    visitor = {.token = new_token(), .address = visitor.address};
}

void Accounts::change_password(Visitor& visitor, std::string_view current, std::string_view next) {
    confirm_password(visitor, current);
    const std::string hash = hash_new_password(next);
    log_in_anew(visitor, [&](Database& database) {
        replace_password(database, current_user(database, visitor.user.id), hash);
        return current_user(database, visitor.user.id);
    });
}

void Accounts::erase(Visitor& visitor, std::string_view password, const AlongWith& along_with) {
    if (visitor.user.name) confirm_password(visitor, password);
    // Only a member has a password.
    Visitor{.login_ended = !visitor.user.name && !password.empty()}.refuse_ended_login();
    context_.pool.write([&](Database& database) {
        along_with(database, visitor.user.id);
        delete_user(database, visitor.user.id);
    });
    visitor = {.token = new_token(), .address = visitor.address};
}

std::optional<std::string> Accounts::invite_first_admin() {
    if (context_.pool.read(has_admin)) return std::nullopt;
    const std::scoped_lock lock(invitation_mutex_);
    std::string token = new_token();
    invitation_hash_ = hash_token(token);
    return token;
}

void Accounts::accept_first_admin(Visitor& visitor, std::string_view token,
                                  const std::optional<Credentials>& credentials) {
    const std::scoped_lock lock(invitation_mutex_);
    if (context_.pool.read(has_admin)) throw Refusal(Fault::conflict, "error.has_administrator");
    if (!is_token(token) || invitation_hash_ != hash_token(token)) {
        throw Refusal(Fault::forbidden, "error.bad_setup_link");
    }
    credentials ? enrol(visitor, *credentials, true) : promote(visitor);
    invitation_hash_.reset();
}

void Accounts::create(const Credentials& credentials) const {
    const User user{.name = checked_new_name(credentials.name),
                    .password_hash = hash_new_password(credentials.password),
                    .created_at = context_.clock()};
    context_.pool.write([&](Database& database) {
        check_name_is_free(database, *user.name);
        add_user(database, user);
    });
}

void Accounts::reset_password(const Credentials& credentials) const {
    const std::string hash = hash_new_password(credentials.password);
    context_.pool.write([&](Database& database) {
        replace_password(database, user_named(database, credentials.name), hash);
    });
}

void Accounts::set_admin(std::string_view name, bool admin) const {
    context_.pool.write([&](Database& database) {
        User user = user_named(database, name);
        user.admin = admin;
        save_user(database, user);
    });
}

void Accounts::enrol(Visitor& visitor, const Credentials& credentials, bool admin) {
    const std::string name = checked_new_name(credentials.name);
    // Before it counts, as a roomful of children will try many names that are taken.
    context_.pool.read([&](Database& database) { check_name_is_free(database, name); });
    registrations_.take(visitor.address, context_.clock());
    const std::string hash = hash_new_password(credentials.password);
    log_in_anew(visitor, [&](Database& database) {
        const std::int64_t now = context_.clock();
        const auto known = find_logged_in(database, visitor.token, now);
        User user = known ? *known : add_user(database, {.created_at = now});
        if (user.name) throw Refusal(Fault::conflict, "error.logged_in", {{"name", *user.name}});
        check_name_is_free(database, name);
        // While it is still a guest's, so that it does not count as a member's login that has
        // ended.
        delete_login(database, visitor.token);
        user.name = name;
        user.password_hash = hash;
        user.admin = admin;
        save_user(database, user);
        return user;
    });
}

void Accounts::promote(Visitor& visitor) const {
    visitor.refuse_ended_login();
    if (!visitor.user.name) throw Refusal(Fault::bad_input, "error.no_credentials");
    log_in_anew(visitor, [&](Database& database) {
        User user = current_user(database, visitor.user.id);
        user.admin = true;
        save_user(database, user);
        // Whoever else holds one of the account's tokens gains nothing.
        delete_logins_of(database, user.id);
        return user;
    });
}

bool Accounts::knows_password(const Visitor& visitor, const User& user, std::string_view password) {
    const std::string key = fmt::format("{} {}", user.id, visitor.address);
    password_checks_.take(visitor.address, context_.clock());
    if (!user.name) return false;
    wrong_passwords_.take(key, context_.clock());
    if (!password_matches(user.password_hash, password)) return false;
    wrong_passwords_.forgive(key);
    return true;
}

void Accounts::confirm_password(const Visitor& visitor, std::string_view password) {
    if (!knows_password(visitor, visitor.user, password))
        throw Refusal(Fault::not_logged_in, "error.wrong_password");
}

// The old token may have been seen or chosen by somebody else, so it never gains a privilege.
void Accounts::log_in_anew(Visitor& visitor, const std::function<User(Database&)>& change) const {
    Visitor next{.token = new_token(), .address = visitor.address};
    context_.pool.write([&](Database& database) {
        next.user = change(database);
        delete_login(database, visitor.token);
        add_login(database, next.token, next.user.id, context_.clock());
    });
    visitor = std::move(next);
}

} // namespace tactix::accounts
