#pragma once

#include "accounts/accounts.hpp"
#include "classes/members.hpp"

namespace tactix::classes {

// The only time that the password and the key are known.
struct PupilLogin : Person {
    std::string password;
    std::string login_key; // for the QR code of their card
};
BOOST_DESCRIBE_STRUCT(PupilLogin, (Person), (password, login_key))

// Accounts that a coach makes for children, and looks after.
class PupilAccounts {
public:
    explicit PupilAccounts(const Context& context) : context_(context) {}

    // All of them or none. A name that the class has already is refused, so a list that is sent
    // twice makes nobody twice.
    std::vector<PupilLogin> make(const accounts::Visitor& coach, ClassId class_id,
                                 const std::vector<std::string>& full_names);

    // Also logs the pupil out everywhere.
    PupilLogin reset_password(const accounts::Visitor& coach, ClassId class_id, UserId pupil);

    // The same for each pupil who has not used the password that the class gave them.
    std::vector<PupilLogin> reissue_passwords(const accounts::Visitor& coach, ClassId class_id);

private:
    const Context& context_;
    // By address, as each is as costly as a registration.
    accounts::RateLimit passwords_{600, hour_ms, "error.too_often.pupil_logins"};
};

} // namespace tactix::classes
