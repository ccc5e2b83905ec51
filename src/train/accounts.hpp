#pragma once

#include "store/users.hpp"
#include "train/context.hpp"
#include "train/rate_limit.hpp"
#include "train/refusal.hpp"

namespace tactix::train {

inline constexpr std::size_t max_name_length = 30;
inline constexpr std::size_t max_password_length = 256;
inline constexpr std::int64_t login_lifetime_ms = 365 * day_ms;

// Whoever makes a request.
struct Visitor {
    std::string token;
    std::string address;
    store::User user;
    // They take themselves for a member, whose login the token no longer is.
    bool login_ended = false;

    // The user, for whatever is done in their name. Throws LoginEnded.
    [[nodiscard]] const store::User& identity() const;
};

class LoginEnded : public Refusal {
public:
    LoginEnded() : Refusal(Fault::not_logged_in, "your login has ended: log in again") {}
};

struct Credentials {
    std::string name;
    std::string password;
};

// A guest is stored only once there is something to keep, so a visit alone costs no write.
// A method that gives the visitor a new identity also replaces their token.
class Accounts {
public:
    explicit Accounts(const Context& context) : context_(context) {}

    // Finds the user of the visitor's token. One that nobody has had is a new guest's. `expected`
    // is the member for whom the visitor takes themselves, if they say.
    void identify(Visitor& visitor, std::string_view expected) const;

    // Whether this is a guest who would leave something behind by logging in.
    bool has_history(const Visitor& visitor) const;

    // Gives a new guest an id.
    void ensure_stored(Visitor& visitor);

    // Extends a login that is in use. True if it did, which is at most once a month.
    bool renew(const Visitor& visitor) const;

    // Refused while registration is closed.
    void sign_up(Visitor& visitor, const Credentials& credentials);
    void log_in(Visitor& visitor, const Credentials& credentials, bool keep_history);
    void log_out(Visitor& visitor) const;
    void change_password(Visitor& visitor, std::string_view current, std::string_view next);
    // `first` runs in the transaction that deletes the user, and may refuse that.
    void erase(Visitor& visitor, std::string_view password,
               const std::function<void(store::Database&)>& first);

    // `change` gets the stored settings, and returns the new ones.
    void change_settings(Visitor& visitor,
                         const std::function<std::string(const std::string&)>& change);

    // The caller has checked that the visitor may do these. `promote` is for a member.
    void sign_up_admin(Visitor& visitor, const Credentials& credentials);
    void promote(Visitor& visitor) const;
    void set_registration_open(bool open) const;

    // These three are for the owner of the file.
    void create(const Credentials& credentials) const;
    void reset_password(const Credentials& credentials) const;
    void set_admin(std::string_view name, bool admin) const;

private:
    void enrol(Visitor& visitor, const Credentials& credentials, bool admin);
    bool knows_password(const Visitor& visitor, const store::User& user, std::string_view password);
    void confirm_password(const Visitor& visitor, std::string_view password);
    std::string replace_login(store::Database& database, const Visitor& visitor,
                              std::int64_t user) const;

    const Context& context_;
    // By address. A whole club may share one.
    RateLimit guests_{5000, hour_ms, "new guests from this address"};
    RateLimit registrations_{60, hour_ms, "registrations from this address"};
    RateLimit password_checks_{120, 10 * minute_ms, "logins from this address"};
    // By account and address, so that nobody can lock another out.
    RateLimit wrong_passwords_{10, 10 * minute_ms, "wrong passwords"};
};

// The user as stored now. Refuses one who has been deleted since the request began.
store::User current_user(store::Database& database, std::int64_t id);

// Ends their logins too.
void replace_password(store::Database& database, store::User user, const std::string& hash);

} // namespace tactix::train
