#include "api/page_messages.hpp"

#include "base/json.hpp"

namespace tactix::api {

PageMessages::PageMessages(const words::Catalogue& catalogue) {
    base::Json languages = base::Json::array();
    for (const words::Language& language : catalogue.languages())
        languages.push_back({{"tag", language.tag()}, {"name", language.name()}});
    for (const words::Language& language : catalogue.languages()) {
        base::Json body = {{"language", language.tag()}, {"languages", languages}};
        for (const auto& [key, pattern] : language.patterns()) {
            if (key.starts_with(words::page_prefix)) body["messages"][key] = pattern;
        }
        by_tag_.try_emplace(language.tag(), "application/json", base::json_text(body));
    }
}

http::Response PageMessages::answer(const http::Request& request,
                                    const words::Language& language) const {
    http::Response response = by_tag_.at(language.tag()).answer(request);
    response.headers.emplace_back("Content-Language", language.tag());
    response.headers.emplace_back("Vary", "Accept-Language, Cookie");
    response.headers.emplace_back("Cache-Control", "private, no-cache");
    return response;
}

} // namespace tactix::api
