#pragma once

#include "accounts/notices.hpp"
#include "accounts/settings.hpp"
#include "drills/course.hpp"
#include "jobs/jobs.hpp"
#include "solving/decks.hpp"
#include "solving/plan.hpp"
#include "solving/ratings.hpp"

// What the pages tell a visitor about themselves, from all the features.
namespace tactix::personal {

struct UserView : solving::CurrentRatings, solving::Due {
    base::OrNull<std::string> name;
    bool guest = false;
    bool admin = false;
    int attempts = 0;
    int solved = 0;
    accounts::Settings settings;
    std::vector<accounts::Notice> notices;
    bool registration_open = false;
};
BOOST_DESCRIBE_STRUCT(UserView, (solving::CurrentRatings, solving::Due),
                      (name, guest, admin, attempts, solved, settings, notices, registration_open))

UserView user_view(Database& database, const accounts::User& user, std::int64_t now);

struct Me : UserView {
    bool login_ended = false;
    bool guest_history = false;
    std::optional<UserId> id;
};
BOOST_DESCRIBE_STRUCT(Me, (UserView), (login_ended, guest_history, id))

Me view_me(const Context& context, const accounts::Visitor& visitor);

struct Today : solving::Plan {
    int can_add = 0;                         // see Jobs::games_on_offer
    std::optional<JobId> job;                // that is bringing more games
    std::optional<jobs::JobView> failed_job; // the latest, if it has lately failed
    std::optional<drills::TodaysDrill> drill;
    bool pupil = false; // of some class
};
BOOST_DESCRIBE_STRUCT(Today, (solving::Plan), (can_add, job, failed_job, drill, pupil))

Today view_today(const Context& context, const jobs::Jobs& queue, const accounts::User& user,
                 bool has_engine);

} // namespace tactix::personal
