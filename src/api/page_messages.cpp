#include "api/page_messages.hpp"

#include "base/json.hpp"

namespace tactix::api {

const http::FixedFile& PageMessages::file_of(const words::Language& language) const {
    const std::scoped_lock lock(mutex_);
    if (const auto known = by_tag_.find(language.tag()); known != by_tag_.end())
        return known->second;
    base::Json body = {{"language", language.tag()}};
    for (const std::string& tag : catalogue_.tags())
        body["languages"].push_back({{"tag", tag}, {"name", catalogue_.find(tag)->name()}});
    for (const auto& [key, pattern] : language.patterns()) {
        if (key.starts_with(words::page_prefix)) body["messages"][key] = pattern;
    }
    return by_tag_.try_emplace(language.tag(), "application/json", base::json_text(body))
        .first->second;
}

http::Response PageMessages::answer(const http::Request& request,
                                    const words::Language& language) const {
    http::Response response = file_of(language).answer(request);
    response.headers.emplace_back("Content-Language", language.tag());
    response.headers.emplace_back("Vary", "Accept-Language, Cookie");
    response.headers.emplace_back("Cache-Control", "private, no-cache");
    return response;
}

} // namespace tactix::api
