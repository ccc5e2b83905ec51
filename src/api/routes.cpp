#include "api/routes.hpp"

#include "accounts/settings.hpp"
#include "embedded/api_description.hpp"

namespace tactix::api {
namespace {

using base::Json;

Json parse_bounded(std::string_view text) {
    constexpr int most_depth = 8;
    constexpr int most_parts = 2000;
    int parts = 0;
    try {
        return Json::parse(text, [&](int depth, Json::parse_event_t event, const Json&) {
            const bool opens = event == Json::parse_event_t::object_start ||
                               event == Json::parse_event_t::array_start;
            if ((opens && depth >= most_depth) || ++parts > most_parts) {
                throw Refusal(Fault::bad_input, "error.bad_json.request_size",
                              {{"depth", most_depth}, {"parts", most_parts}});
            }
            return true;
        });
    } catch (const Json::parse_error& error) {
        throw Refusal(Fault::bad_input, "error.bad_json", {{"byte", error.byte}});
    } catch (const Json::out_of_range&) {
        throw Refusal(Fault::bad_input, "error.bad_json.large_number");
    }
}

Json request_schema(std::string_view method, const std::string& pattern) {
    static const Json description = Json::parse(embedded::api_description().front().data);
    const Json& operation = description.at("paths").at(pattern).at(base::lower_case(method));
    Json query = {{"type", "object"}, {"properties", Json::object()}};
    for (const Json& parameter : operation.value("parameters", Json::array())) {
        if (parameter.at("in") != "query") continue;
        const std::string name = parameter.at("name");
        query["properties"][name] = parameter.at("schema");
        if (parameter.value("required", false)) query["required"].push_back(name);
    }
    const Json::json_pointer body("/requestBody/content/application~1json/schema");
    return base::without_references(operation.contains(body) ? operation[body] : query,
                                    description);
}

BOOST_DEFINE_ENUM_CLASS(MessagesPart, all, first)

struct MessagesRequest {
    MessagesPart part = MessagesPart::all;
    std::optional<std::string> language;
};
BOOST_DESCRIBE_STRUCT(MessagesRequest, (), (part, language))

struct SiteStatus {
    std::string_view version = TACTIX_VERSION;
    std::int64_t puzzles = 0;
    engines::EngineState engine_state{};
    std::optional<int> worker_engines;
};
BOOST_DESCRIBE_STRUCT(SiteStatus, (), (version, puzzles, engine_state, worker_engines))

} // namespace

words::Locale locale_of(const http::Request& request, const words::Catalogue& catalogue) {
    return {&catalogue.best_match(request.header("accept-language")),
            request.header("tactix-notation") == "figurines" ? words::Notation::figurines
                                                             : words::Notation::letters};
}

words::Locale Call::locale() const {
    const auto chosen = accounts::settings_of(visitor.user).language;
    const words::Language* const own = chosen ? context.catalogue.find(*chosen) : nullptr;
    return {own != nullptr ? own : asked_for.language, asked_for.notation};
}

Routes::Routes() {
    for (const auto add_part :
         {add_solving_routes, add_account_routes, add_appeal_routes, add_class_routes,
          add_lesson_routes, add_library_routes, add_training_routes})
        add_part(*this);
    // Reaching a route at all means that the database has answered.
    add("GET /healthz", Access::anyone, [](Call&) {});
    add("GET /openapi.json", Access::anyone, [](Call&) {
        return http::content("application/json",
                             std::string(embedded::api_description().front().data));
    });
    add("GET /messages", Access::anyone, [](Call& call, const MessagesRequest& request) {
        return call.page_messages.answer(call.request,
                                         request.language
                                             ? call.context.catalogue.best_match(*request.language)
                                             : call.language(),
                                         request.part == MessagesPart::first);
    });
    add("GET /status", Access::anyone, [](Call& call) {
        return SiteStatus{.puzzles = library::count_public_puzzles(call.context),
                          .engine_state = call.app.searches.state(),
                          .worker_engines = call.app.searches.remote_engines()};
    });
}

Route& Routes::add_route(std::string_view operation, Terms terms) {
    const std::string_view method = base::take_until(operation, " ");
    const std::string pattern = (operation == "/healthz" ? "" : "/api/v1") + std::string(operation);
    return all.emplace_back(Route{method, pattern, terms, request_schema(method, pattern)});
}

http::Response in_language(http::Response response, const words::Language& language) {
    response.headers.emplace_back("Content-Language", language.tag());
    return response;
}

http::Response json_response(const Json& body, const words::Locale& locale) {
    return in_language(http::content("application/json", base::json_text(body)), *locale.language);
}

http::Response file_response(library::PuzzleFile file) {
    using enum library::FileFormat;
    const auto [type, name] = file.format == pdf ? std::pair("application/pdf", "worksheet.pdf")
                              : file.format == pgn
                                  ? std::pair("application/x-chess-pgn", "puzzles.pgn")
                                  : std::pair("application/apkg", "puzzles.apkg");
    http::Response response = http::download(type, name, std::move(file.bytes));
    response.headers.emplace_back("Tactix-Puzzles", std::to_string(file.puzzles));
    return in_language(std::move(response), *file.language);
}

Json fields_of(const http::Request& request) {
    Json fields = request.body.empty() ? Json::object() : parse_bounded(request.body);
    if (!fields.is_object()) throw Refusal(Fault::bad_input, "error.bad_json.no_object");
    if (request.method != "GET") return fields;
    fields.clear();
    for (const auto& [name, value] : request.query) {
        if (!value.empty()) fields[name] = value;
    }
    return fields;
}

} // namespace tactix::api
