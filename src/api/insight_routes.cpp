#include "api/insight_views.hpp"
#include "api/routes.hpp"
#include "api/views.hpp"
#include "train/today.hpp"

namespace tactix::api {
namespace {

http::Response get_insights(Call& call) {
    const std::string player = call.query.text_or_blank("player");
    return json_response(insights_json(train::insights_for(call.context, call.user().id, player)));
}

Json plan_step_json(const train::Step& step) {
    Json json = {{"kind", store::word(step.kind)}, {"count", step.count}};
    if (!step.deck.empty()) json["deck"] = step.deck;
    if (step.theme) json["theme"] = name(*step.theme);
    return json;
}

http::Response get_today(Call& call) {
    const train::Plan plan = train::plan_for_today(call.context, call.user());
    int puzzles = 0;
    for (const train::Step& step : plan.steps) puzzles += step.count;
    Json json = {{"steps", list_json(plan.steps, plan_step_json)},
                 {"minutes", ((puzzles * train::seconds_a_puzzle) + 59) / 60},
                 {"done", plan.done},
                 {"has_games", plan.has_games},
                 {"can_add", call.trainer.jobs.games_on_offer(call.user())}};
    if (plan.failed_job) json["failed_job"] = job_json(*plan.failed_job);
    if (plan.job) json["job"] = plan.job->id;
    return json_response(json);
}

http::Response get_linked_accounts(Call& call) {
    const auto account_json = [](const store::LinkedAccount& account) {
        return Json{{"id", account.id}, {"source", account.source}, {"asked_at", account.asked_at}};
    };
    return json_response(
        {{"accounts", list_json(call.trainer.jobs.linked(call.user().id), account_json)}});
}

http::Response unlink_account(Call& call) {
    call.trainer.jobs.unlink(call.user().id, call.path_id("account"));
    return empty_response();
}

} // namespace

Routes insight_routes() {
    return {
        {"GET", "/api/v1/me/insights", get_insights, slow},
        {"GET", "/api/v1/me/today", get_today, slow},
        {"GET", "/api/v1/me/accounts", get_linked_accounts},
        {"DELETE", "/api/v1/me/accounts/{account}", unlink_account},
    };
}

} // namespace tactix::api
