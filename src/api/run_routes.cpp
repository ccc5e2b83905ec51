#include "api/filter_input.hpp"
#include "api/routes.hpp"
#include "api/run_views.hpp"
#include "api/views.hpp"

#include <fmt/chrono.h>

namespace tactix::api {
namespace {

train::RunKey run_key(const Call& call) {
    return {.user = call.user().id, .run = call.path_id("run")};
}

http::Response post_run(Call& call) {
    const store::Mode mode = call.body.word<store::Mode>("kind");
    const store::Filter filter = filter_in(call.body);
    const train::RunKey key =
        train::start_run(call.context, call.stored_user().id, mode, filter,
                         call.body.fields().value("filter", Json::object()).dump());
    return json_response(run_json(train::view_run(call.context, key)));
}

http::Response get_run(Call& call) {
    return json_response(run_json(train::view_run(call.context, run_key(call))));
}

template <void (*change)(const train::Context&, train::RunKey)>
http::Response change_run(Call& call) {
    change(call.context, run_key(call));
    return get_run(call);
}

Json day_of_runs_json(const store::DayOfRuns& day) {
    const std::time_t noon = (day.day * train::day_ms / 1000) + (12 * 3600);
    return {{"day", fmt::format("{:%F}", fmt::gmtime(noon))},
            {"runs", day.runs},
            {"best", day.best},
            {"best_run", std::to_string(day.best_run)}};
}

http::Response get_records(Call& call) {
    constexpr std::size_t most_days = 100;
    const std::int64_t minutes = call.query.integer_if_any("utc_offset").value_or(0);
    train::Records records =
        train::records_in(call.context, call.user().id, call.query.word<store::Mode>("kind"),
                          minutes * train::minute_ms);
    records.days.resize(std::min(records.days.size(), most_days));
    Json json = {{"best", records.best},
                 {"best_today", records.best_today},
                 {"days", list_json(records.days, day_of_runs_json)}};
    if (records.under_way) json["under_way"] = std::to_string(*records.under_way);
    return json_response(json);
}

} // namespace

Routes run_routes() {
    return {
        {"POST", "/api/v1/runs", post_run, slow},
        {"GET", "/api/v1/runs", get_records},
        {"GET", "/api/v1/runs/{run}", get_run},
        {"POST", "/api/v1/runs/{run}/skip", change_run<train::skip_puzzle>},
        {"POST", "/api/v1/runs/{run}/stop", change_run<train::stop_run>},
        {"POST", "/api/v1/runs/{run}/memorize", change_run<train::memorize_failures>},
    };
}

} // namespace tactix::api
