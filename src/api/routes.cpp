#include "api/routes.hpp"

#include "base/text.hpp"
#include "train/refusal.hpp"

#include <nlohmann/json.hpp>

namespace tactix::api {

const store::User& Call::stored_user() {
    trainer.accounts.ensure_stored(visitor);
    return user();
}

const store::User& Call::registered_user() const {
    if (!user().name) throw train::Refusal(train::Fault::not_logged_in, "register or log in first");
    return user();
}

void Call::require_admin() const {
    if (!registered_user().admin)
        throw train::Refusal(train::Fault::forbidden, "this is for administrators only");
}

std::int64_t Call::path_id(const std::string& name) const {
    return base::parse_number<std::int64_t>(path.at(name)).value_or(0);
}

http::Response json_response(const Json& body) {
    return http::content("application/json",
                         body.dump(-1, ' ', false, Json::error_handler_t::replace));
}

http::Response empty_response() {
    return json_response(Json::object());
}

Routes all_routes() {
    Routes all;
    for (const auto part : {
             attempt_routes,
             account_routes,
             analysis_routes,
             class_routes,
             collection_routes,
             deck_routes,
             game_routes,
             insight_routes,
             homework_routes,
             import_routes,
             job_routes,
             loss_routes,
             profile_routes,
             report_routes,
             run_routes,
             site_routes,
             worksheet_routes,
         }) {
        std::ranges::copy(part(), std::back_inserter(all));
    }
    return all;
}

} // namespace tactix::api
