#include "api/site.hpp"

#include "accounts/secrets.hpp"
#include "http/compression.hpp"

namespace tactix::api {
namespace {

using http::Status;

constexpr std::string_view cookie_name = "tactix";

constexpr const char* content_security_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action "
    "'self'; "
    "frame-ancestors 'none'";

http::Response secured(http::Response response) {
    auto& headers = response.headers;
    if (response.header("Cache-Control").empty()) headers.emplace_back("Cache-Control", "no-store");
    headers.emplace_back("Content-Security-Policy", content_security_policy);
    headers.emplace_back("X-Content-Type-Options", "nosniff");
    headers.emplace_back("Referrer-Policy", "same-origin");
    return response;
}

http::Response error_response(const words::Locale& locale, Status status,
                              const words::Message& cause) {
    base::Json body = {{"error", locale.text(cause)}, {"code", code_of(cause)}};
    for (const auto& [name, value] : cause.arguments) {
        const auto* const term = std::get_if<words::Message>(&value.held);
        if (term != nullptr && term->arguments.empty() && name != "cause")
            body["terms"][name] = term->key.substr(term->key.rfind('.') + 1);
    }
    http::Response response = json_response(body, locale);
    response.status = status;
    return response;
}

Status status_for(Fault fault) {
    switch (fault) {
    case Fault::bad_input: return Status::bad_request;
    case Fault::not_logged_in: return Status::unauthorized;
    case Fault::forbidden: return Status::forbidden;
    case Fault::not_found: return Status::not_found;
    case Fault::conflict: return Status::conflict;
    case Fault::too_often: return Status::too_many_requests;
    case Fault::busy: break;
    }
    return Status::unavailable;
}

bool is_json_type(std::string_view content_type) {
    return base::lower_case(base::take_until(content_type, "; ")) == "application/json";
}

Reply answer_routed(const Route& route, Call& call, const http::Request& request) {
    call.app.accounts.identify(call.visitor, http::percent_decoded(request.header("tactix-user")));
    const accounts::User& user = call.visitor.user;
    if (route.terms.access != Access::anyone) call.visitor.refuse_ended_login();
    if (route.terms.access >= Access::members && !user.name)
        throw Refusal(Fault::not_logged_in, "error.members_only");
    if (route.terms.access == Access::admins && !user.admin)
        throw Refusal(Fault::forbidden, "error.admins_only");
    call.path = *http::match_path(route.pattern, request.path);
    call.fields = fields_of(request);
    return route.answer(call, {route.schema, "request"});
}

} // namespace

Site::Site(App& app, const SiteOptions& options)
    : app_(app), pages_(options.files), page_messages_(app.context.catalogue, options.files),
      public_origin_(options.public_origin) {}

http::Allowance Site::allowance(const http::Request& head) const {
    const Route* const route = find_route(head);
    return route != nullptr ? route->terms.allowance : http::Allowance{};
}

http::Response Site::refusal(const http::Request& head, Status status,
                             const words::Message& cause) const {
    return secured(error_response(locale_of(head, app_.context.catalogue), status, cause));
}

base::Task<http::Response> Site::answer(const http::Request& request) {
    // A forged request comes without our cookie, and a new one would log its victim out.
    if (auto refused = refuse_forgery(request)) co_return std::move(*refused);
    // A cache may give this to others, so it must set no cookie.
    if (pages_.is_lasting(request)) co_return secured(pages_.answer(request));

    const std::string_view sent = request.cookie(cookie_name);
    Call call{app_, app_.context, request, page_messages_,
              locale_of(request, app_.context.catalogue)};
    call.visitor.token = accounts::is_token(sent) ? std::string(sent) : accounts::new_token();
    call.visitor.address = address_of(request);
    http::Response response;
    try {
        const Route* const route = find_route(request);
        Reply reply =
            route != nullptr ? answer_routed(*route, call, request) : Reply(answer_unrouted(call));
        if (auto* const task = std::get_if<base::Task<http::Response>>(&reply)) {
            response = co_await std::move(*task);
        } else {
            response = std::get<http::Response>(std::move(reply));
        }
    } catch (const std::exception& failure) {
        response = answer_failure(failure, call);
    }
    if (call.resend_cookie || call.visitor.token != sent)
        response.headers.emplace_back("Set-Cookie", cookie(call.visitor.token));
    http::compress_json(response, request);
    co_return secured(std::move(response));
}

const Route* Site::find_route(const http::Request& request) const {
    const auto found = std::ranges::find_if(routes_, [&](const Route& route) {
        return route.method == request.method && http::match_path(route.pattern, request.path);
    });
    return found == routes_.end() ? nullptr : &*found;
}

// Another site's page can send a form, but not JSON, and its browser tells on it in Origin.
std::optional<http::Response> Site::refuse_forgery(const http::Request& request) const {
    if (request.method == "GET") return std::nullopt;
    const std::string_view origin = request.header("origin");
    const std::string own =
        public_origin_.empty() ? fmt::format("http://{}", request.header("host")) : public_origin_;
    if (!origin.empty() && origin != own) {
        return refusal(request, Status::forbidden,
                       words::Message("error.foreign_origin", {{"origin", own}}));
    }
    if (!is_json_type(request.header("content-type"))) {
        return refusal(request, Status::unsupported_media_type, words::Message("error.not_json"));
    }
    return std::nullopt;
}

// The proxy appends the address that it saw. Whatever comes before that is the client's own claim.
std::string Site::address_of(const http::Request& request) const {
    const std::string_view forwarded = request.header("x-forwarded-for");
    if (public_origin_.empty() || forwarded.empty()) return request.peer;
    constexpr std::size_t longest_address = 45;
    return std::string(forwarded.substr(forwarded.find_last_of(", ") + 1, longest_address));
}

http::Response Site::answer_unrouted(Call& call) const {
    const http::Request& request = call.request;
    const auto refuse = [&](Status status, const words::Message& cause) {
        app_.accounts.identify(call.visitor, {}); // for their language
        return error_response(call.locale(), status, cause);
    };
    std::string allowed;
    for (const Route& route : routes_) {
        if (http::match_path(route.pattern, request.path))
            allowed += fmt::format("{}{}", allowed.empty() ? "" : ", ", route.method);
    }
    if (allowed.empty()) {
        if (request.path == "/api" || request.path.starts_with("/api/") ||
            pages_.lacks(request.path)) {
            return refuse(Status::not_found, words::Message("error.no_such_route"));
        }
        allowed = "GET";
        if (request.method == allowed) return pages_.answer(request);
    }
    http::Response response =
        refuse(Status::method_not_allowed, {"error.method_not_allowed", {{"methods", allowed}}});
    response.headers.emplace_back("Allow", allowed);
    return response;
}

http::Response Site::answer_failure(const std::exception& failure, const Call& call) const {
    const words::Locale locale = call.locale();
    if (const auto* const refused = dynamic_cast<const Refusal*>(&failure))
        return error_response(locale, status_for(refused->fault()), refused->message());
    if (const auto* const misfit = dynamic_cast<const base::Misfit*>(&failure))
        return error_response(locale, Status::bad_request, misfit->message());
    // The pattern and not the path, which may hold a class's code.
    const Route* const route = find_route(call.request);
    app_.context.warn(
        route == nullptr ? failure.what()
                         : fmt::format("{} {}: {}", route->method, route->pattern, failure.what()));
    const auto* const error = dynamic_cast<const base::Error*>(&failure);
    if (error == nullptr)
        return error_response(locale, Status::internal_error, words::Message("error.server_fault"));
    // One with no message for users may name the server's files.
    const words::Message cause = error->message();
    return error_response(locale, Status::unavailable,
                          cause.key.empty() ? words::Message("error.unavailable") : cause);
}

// Lax, not Strict: a link to a puzzle from another site must arrive logged in.
std::string Site::cookie(std::string_view token) const {
    return fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}", cookie_name, token,
                       accounts::login_lifetime_ms / 1000,
                       public_origin_.starts_with("https:") ? "; Secure" : "");
}

} // namespace tactix::api
