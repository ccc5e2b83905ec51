#pragma once

#include "api/routes.hpp"
#include "http/pages.hpp"

namespace tactix::api {

struct SiteOptions {
    // The files of the pages, by name.
    std::map<std::string_view, std::string_view> files;
    // The origin at which a reverse proxy shows the site: "https://chess.example.org". With one,
    // the proxy's X-Forwarded-For is believed.
    std::string public_origin;
};

// Everything that the server answers: the routes, and the pages at every other path. It holds the
// rules that all routes share: cookies, CSRF, security headers, and the form of errors.
class Site final : public http::Service {
public:
    Site(App& app, const SiteOptions& options);

    [[nodiscard]] http::Allowance allowance(const http::Request& head) const override;
    base::Task<http::Response> answer(const http::Request& request) override;
    [[nodiscard]] http::Response refusal(const http::Request& head, http::Status status,
                                         const words::Message& cause) const override;

private:
    [[nodiscard]] const Route* find_route(const http::Request& request) const;
    [[nodiscard]] std::optional<http::Response> refuse_forgery(const http::Request& request) const;
    [[nodiscard]] std::string address_of(const http::Request& request) const;
    [[nodiscard]] http::Response answer_unrouted(Call& call) const;
    [[nodiscard]] http::Response answer_failure(const std::exception& failure,
                                                const Call& call) const;
    [[nodiscard]] std::string cookie(std::string_view token) const;

    App& app_;
    const std::vector<Route> routes_ = Routes().all;
    const http::Pages pages_;
    const PageMessages page_messages_;
    std::string public_origin_;
};

} // namespace tactix::api
