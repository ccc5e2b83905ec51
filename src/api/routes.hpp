#pragma once

#include "api/app.hpp"
#include "api/page_messages.hpp"
#include "http/server.hpp"
#include "solving/json.hpp"

#include <variant>

// A route is a function of a Call and, if the request has fields, of the struct that they are read
// into. It returns nothing, a struct with BOOST_DESCRIBE_STRUCT, a Response, or a Task that gives
// one. It turns the request down by throwing a Refusal.
namespace tactix::api {

// One request, as a route sees it.
struct Call {
    App& app;
    const Context& context;
    const http::Request& request;
    const PageMessages& page_messages;
    words::Locale asked_for; // by the request's headers
    accounts::Visitor visitor;
    http::Fields path;          // the values of the pattern's {parameters}
    base::Json fields;          // of a GET's query, or else of the body
    bool resend_cookie = false; // it is sent anyway when the visitor's token changes

    // A new guest has the id 0, which owns nothing: enough for reading.
    [[nodiscard]] UserId user() const { return visitor.user.id; }
    // For a route that stores something under the user's id.
    UserId stored_user() {
        app.accounts.ensure_stored(visitor);
        return user();
    }

    // The user's language, or else the request's. It follows a login or a change of the setting.
    [[nodiscard]] words::Locale locale() const;
    [[nodiscard]] const words::Language& language() const { return *locale().language; }

    // A path parameter as an id. Anything else gives 0, which nothing has.
    template <IsId Id>
    [[nodiscard]] Id id(const std::string& name) const {
        return Id{base::parse_number<std::int64_t>(path.at(name)).value_or(0)};
    }
};

// The least standing that may call a route: a member may do all that a guest may. All but the first
// refuse a login that has ended.
enum class Access { anyone, guests, members, admins };

// An allowance names the threads that answer a route, and the size of body that it takes.
inline constexpr http::Allowance slow{http::Lane::slow};
inline constexpr http::Allowance hashes_password{http::Lane::password};
inline constexpr http::Allowance bulk{http::Lane::bulk};
// For a body that lists a thousand ids, or links to them.
inline constexpr http::Allowance long_list{http::Lane::bulk, std::size_t{128} * 1024};
// Base64 or JSON's escapes make a file half as long again.
inline constexpr http::Allowance upload{http::Lane::upload, std::size_t{6} * 1024 * 1024};

// Who may call a route, and what a call may cost.
struct Terms {
    Terms(Access who, http::Allowance cost = {}) : access(who), allowance(cost) {}

    Access access;
    http::Allowance allowance;
};

using Reply = std::variant<http::Response, base::Task<http::Response>>;

struct Route {
    std::string_view method;
    std::string pattern; // as in openapi.json
    Terms terms;
    base::Json schema; // of the request's fields, from openapi.json
    std::function<Reply(Call&, const base::JsonLimits&)> answer;
};

http::Response in_language(http::Response response, const words::Language& language);
http::Response json_response(const base::Json& body, const words::Locale& locale);
http::Response file_response(library::PuzzleFile file);

// An object with one field, as lists are sent.
template <typename T>
struct Named {
    const char* name;
    T value;
};

template <typename T>
Named<T> named(const char* name, T value) {
    return {name, std::move(value)};
}

class Routes {
public:
    // Has all the routes.
    Routes();

    // `operation` is like "GET /me", with a path below /api/v1. The lambda cannot capture anything.
    template <typename Lambda>
    void add(std::string_view operation, Terms terms, Lambda answer) {
        add_route(operation, terms).answer = decoding(+answer);
    }

    std::vector<Route> all;

private:
    Route& add_route(std::string_view operation, Terms terms);

    template <typename Result, typename... Request>
    static auto decoding(Result (*answer)(Call&, Request...)) {
        return [answer](Call& call, [[maybe_unused]] const base::JsonLimits& limits) -> Reply {
            if constexpr (std::is_void_v<Result>) {
                answer(call, base::from_json<std::remove_cvref_t<Request>>(call.fields, limits)...);
                return json_response(base::Json::object(), call.locale());
            } else {
                return respond(call, answer(call, base::from_json<std::remove_cvref_t<Request>>(
                                                      call.fields, limits)...));
            }
        };
    }

    static http::Response respond(const Call& /*call*/, http::Response response) {
        return response;
    }
    template <base::DescribedStruct T>
    static http::Response respond(const Call& call, const T& value) {
        const words::Locale locale = call.locale();
        return json_response(base::to_json(value, locale), locale);
    }
    template <typename T>
    static http::Response respond(const Call& call, const Named<T>& list) {
        const words::Locale locale = call.locale();
        base::Json object;
        object[list.name] = base::to_json(list.value, locale);
        return json_response(object, locale);
    }
    template <typename T>
    static base::Task<http::Response> respond(const Call& call, base::Task<T> task) {
        const T value = co_await std::move(task);
        co_return respond(call, value);
    }
};

// add_NAME_routes is in NAME_routes.cpp.
void add_account_routes(Routes& routes);
void add_appeal_routes(Routes& routes);
void add_class_routes(Routes& routes);
void add_lesson_routes(Routes& routes);
void add_library_routes(Routes& routes);
void add_solving_routes(Routes& routes);
void add_training_routes(Routes& routes);

// What a request's headers ask for.
words::Locale locale_of(const http::Request& request, const words::Catalogue& catalogue);

// What a request's `fields` are. Throws a Refusal unless its body is empty or a JSON object.
base::Json fields_of(const http::Request& request);

} // namespace tactix::api
