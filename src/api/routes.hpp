#pragma once

#include "api/input.hpp"
#include "http/server.hpp"
#include "train/trainer.hpp"

namespace tactix::api {

// One request, as a route sees it. A route turns it down by throwing train::Refusal.
struct Call {
    train::Trainer& trainer;
    const train::Context& context;
    train::Visitor visitor;
    http::Fields path; // the values of the pattern's {parameters}
    Input query;
    Input body;
    bool resend_cookie = false; // it is sent anyway when the visitor's token changes

    // A new guest has the id 0, which owns nothing: enough for reading. Refuses a login that has
    // ended.
    [[nodiscard]] const store::User& user() const { return visitor.identity(); }
    // For a route that stores something under the user's id.
    const store::User& stored_user();
    // Refuses a guest.
    [[nodiscard]] const store::User& registered_user() const;
    void require_admin() const;

    // A path parameter as an id. Anything else gives 0, which nothing has.
    [[nodiscard]] std::int64_t path_id(const std::string& name) const;
};

struct Route {
    std::string_view method;
    std::string_view pattern; // as in openapi.json
    http::Response (*answer)(Call&);
    http::Allowance allowance{};
};

using Routes = std::vector<Route>;

// For a route that hashes a password or reads many rows.
inline constexpr http::Allowance slow{.slow = true};

http::Response json_response(const Json& body);
http::Response empty_response();

// Each of these is in the file of its name. all_routes() calls them all.
Routes account_routes();
Routes analysis_routes();
Routes attempt_routes();
Routes class_routes();
Routes collection_routes();
Routes deck_routes();
Routes game_routes();
Routes insight_routes();
Routes homework_routes();
Routes import_routes();
Routes job_routes();
Routes loss_routes();
Routes profile_routes();
Routes report_routes();
Routes run_routes();
Routes site_routes();
Routes worksheet_routes();

Routes all_routes();

} // namespace tactix::api
