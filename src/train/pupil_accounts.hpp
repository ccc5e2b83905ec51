#pragma once

#include "train/access.hpp"
#include "train/accounts.hpp"

namespace tactix::train {

// The only time that the password is known.
struct PupilLogin {
    store::Member member;
    std::string password;
};

// Accounts that a coach makes for children, and looks after.
class PupilAccounts {
public:
    explicit PupilAccounts(const Context& context) : context_(context) {}

    // All of them or none. A name that the class has already is refused, so a list that is sent
    // twice makes nobody twice.
    std::vector<PupilLogin> make(const Visitor& coach, std::int64_t class_id,
                                 const std::vector<std::string>& full_names);

    // Also logs the pupil out everywhere.
    PupilLogin reset_password(const Visitor& coach, std::int64_t class_id, std::int64_t pupil);

    // The same for each pupil who has not used the password that the class gave them.
    std::vector<PupilLogin> reissue_passwords(const Visitor& coach, std::int64_t class_id);

private:
    const Context& context_;
    // By address, as each is as costly as a registration.
    RateLimit passwords_{600, hour_ms, "new logins for pupils from this address"};
};

} // namespace tactix::train
