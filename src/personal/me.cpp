#include "personal/me.hpp"

#include "classes/levels.hpp"
#include "classes/members.hpp"
#include "personal/guest_history.hpp"

namespace tactix::personal {

UserView user_view(Database& database, const accounts::User& user, std::int64_t now) {
    UserView view{solving::ratings_of(database, user.id, now),
                  solving::count_due(database, user.id, now),
                  user.name,
                  !user.name,
                  user.admin,
                  user.attempts,
                  user.solved,
                  settings_of(user)};
    view.notices = accounts::notices_of(database, user.id);
    view.registration_open = accounts::registration_is_open(database);
    return view;
}

Me view_me(const Context& context, const accounts::Visitor& visitor) {
    const accounts::User& user = visitor.user;
    return context.pool.read([&](Database& database) {
        return Me{user_view(database, user, context.clock()), visitor.login_ended,
                  !user.name && user.is_stored() && has_history(database, user.id),
                  user.is_stored() ? std::optional(user.id) : std::nullopt};
    });
}

Today view_today(const Context& context, const jobs::Jobs& queue, const accounts::User& user,
                 bool has_engine) {
    Today today;
    context.pool.read([&](Database& database) {
        today.can_add = queue.games_on_offer(database, user);
        for (const jobs::Job& job : jobs::active_jobs(database)) {
            if (job.user == user.id) today.job = job.id;
        }
        for (const jobs::Job& latest : jobs::jobs_of(database, user.id, 1)) {
            if (latest.status == jobs::JobStatus::failed &&
                latest.created_at > context.clock() - day_ms)
                today.failed_job = job_view(latest);
        }
        today.drill = drills::drill_for_today(database, user.id, context.clock(), has_engine);
        today.pupil = !std::ranges::all_of(classes::memberships_of(database, user.id),
                                           &classes::Seat::coaches);
    });
    static_cast<solving::Plan&>(today) = solving::plan_for_today(
        context, user, today.job.has_value(), classes::level_to_train_at(context, user.id));
    if (today.drill) today.minutes += drills::minutes_a_drill;
    return today;
}

} // namespace tactix::personal
