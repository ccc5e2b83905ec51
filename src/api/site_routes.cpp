#include "api/routes.hpp"
#include "embedded/api_description.hpp"
#include "store/visibility.hpp"

#include <nlohmann/json.hpp>

namespace tactix::api {
namespace {

// Reaching a route at all means that the database has answered.
http::Response get_health(Call& /*call*/) {
    return empty_response();
}

http::Response get_description(Call& /*call*/) {
    return http::content("application/json", std::string(embedded::api_description().front().data));
}

http::Response get_status(Call& call) {
    constexpr std::array states{"absent", "ready", "failing"};
    const train::EngineHealth health = call.context.engines->health();
    return json_response({{"version", TACTIX_VERSION},
                          {"puzzles", call.context.pool.read(store::count_public_puzzles)},
                          {"engine", health == train::EngineHealth::ready},
                          {"engine_state", states.at(static_cast<std::size_t>(health))}});
}

http::Response get_themes(Call& call) {
    const store::ThemeCounts counts = call.trainer.census.counts();
    Json themes = Json::array();
    for (int number = 0; number < puzzle::theme_count; ++number) {
        const auto theme = static_cast<puzzle::Theme>(number);
        themes.push_back({{"name", name(theme)},
                          {"title", display_name(theme)},
                          {"description", description(theme)},
                          {"puzzles", counts.at(number)}});
    }
    return json_response({{"themes", themes}});
}

} // namespace

Routes site_routes() {
    return {
        {"GET", "/healthz", get_health},
        {"GET", "/api/v1/openapi.json", get_description},
        {"GET", "/api/v1/status", get_status, slow},
        {"GET", "/api/v1/themes", get_themes, slow},
    };
}

} // namespace tactix::api
