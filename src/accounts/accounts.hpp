#pragma once

#include "accounts/rate_limit.hpp"
#include "accounts/users.hpp"

namespace tactix::accounts {

inline constexpr std::size_t max_name_length = 30;
inline constexpr std::size_t max_password_length = 256;

// Whoever makes a request.
struct Visitor {
    std::string token;
    std::string address;
    User user;
    // They take themselves for a member, whose login the token no longer is.
    bool login_ended = false;

    // For whatever is done in the user's name.
    void refuse_ended_login() const;
};

struct Credentials {
    std::string name;
    std::string password;
};
BOOST_DESCRIBE_STRUCT(Credentials, (), (name, password))

// What another feature has to do in the transaction that changes an account. It may refuse that.
using AlongWith = std::function<void(Database&, UserId)>;

bool registration_is_open(Database& database);
void set_registration_open(const Context& context, bool open);

// Ends their logins and their login card too.
void replace_password(Database& database, User user, const std::string& hash);

// A guest is stored only once there is something to keep, so a visit alone costs no write.
// A method that gives the visitor a new identity also replaces their token.
class Accounts {
public:
    explicit Accounts(const Context& context) : context_(context) {}

    // Finds the user of the visitor's token. One that nobody has had is a new guest's. `expected`
    // is the member for whom the visitor takes themselves, if they say.
    void identify(Visitor& visitor, std::string_view expected) const;

    // Gives a new guest an id.
    void ensure_stored(Visitor& visitor);

    // Extends a login that is in use. True if it did, which is at most once a month.
    bool renew(const Visitor& visitor) const;

    // Refused while registration is closed.
    void sign_up(Visitor& visitor, const Credentials& credentials);
    void log_in(Visitor& visitor, const Credentials& credentials, const AlongWith& along_with);
    // `vouch` says whether the card's class still looks after the account.
    void log_in_by_card(Visitor& visitor, std::string_view key,
                        const std::function<bool(Database&, const LoginCard&)>& vouch,
                        const AlongWith& along_with);
    void log_out(Visitor& visitor) const;
    void change_password(Visitor& visitor, std::string_view current, std::string_view next);
    void erase(Visitor& visitor, std::string_view password, const AlongWith& along_with);

    // A token for the server's log, if the site has no administrator. It serves once, and only
    // until the server stops. An address would prove nothing: behind a proxy, everybody's is the
    // same.
    std::optional<std::string> invite_first_admin();
    // With credentials it is a new account, even where registration is closed. Without, it is the
    // visitor's own.
    void accept_first_admin(Visitor& visitor, std::string_view token,
                            const std::optional<Credentials>& credentials);

    // These three are for the owner of the file.
    void create(const Credentials& credentials) const;
    void reset_password(const Credentials& credentials) const;
    void set_admin(std::string_view name, bool admin) const;

private:
    void enrol(Visitor& visitor, const Credentials& credentials, bool admin);
    void promote(Visitor& visitor) const;
    bool knows_password(const Visitor& visitor, const User& user, std::string_view password);
    void confirm_password(const Visitor& visitor, std::string_view password);
    // `change` runs in a transaction, and returns the user whom the visitor then is.
    void log_in_anew(Visitor& visitor, const std::function<User(Database&)>& change) const;

    const Context& context_;
    // By address. A whole club may share one.
    RateLimit guests_{5000, hour_ms, "error.too_often.guests"};
    RateLimit registrations_{60, hour_ms, "error.too_often.registrations"};
    RateLimit password_checks_{120, 10 * minute_ms, "error.too_often.logins"};
    // By account and address, so that nobody can lock another out.
    RateLimit wrong_passwords_{10, 10 * minute_ms, "error.too_often.wrong_passwords"};
    std::mutex invitation_mutex_;
    std::optional<std::string> invitation_hash_;
};

} // namespace tactix::accounts
