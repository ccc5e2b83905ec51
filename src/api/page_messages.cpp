#include "api/page_messages.hpp"

#include "base/json.hpp"
#include "base/text.hpp"

namespace tactix::api {

PageMessages::PageMessages(const words::Catalogue& catalogue,
                           const std::map<std::string_view, std::string_view>& files)
    : catalogue_(catalogue) {
    const auto list = files.find("first-messages.txt");
    for (std::string_view rest = list == files.end() ? "" : list->second; !rest.empty();)
        first_keys_.emplace(base::take_until(rest, "\n"));
}

const http::FixedFile& PageMessages::file_of(const words::Language& language,
                                             bool only_first) const {
    const std::scoped_lock lock(mutex_);
    const std::pair<std::string, bool> wanted{language.tag(), only_first};
    if (const auto known = written_.find(wanted); known != written_.end()) return known->second;
    base::Json body = {{"language", language.tag()}};
    for (const std::string& tag : catalogue_.tags())
        body["languages"].push_back({{"tag", tag}, {"name", catalogue_.find(tag)->name()}});
    for (const auto& [key, pattern] : language.patterns()) {
        if (only_first ? first_keys_.contains(key) : key.starts_with(words::page_prefix))
            body["messages"][key] = pattern;
    }
    return written_.try_emplace(wanted, "application/json", base::json_text(body)).first->second;
}

http::Response PageMessages::answer(const http::Request& request, const words::Language& language,
                                    bool only_first) const {
    http::Response response = file_of(language, only_first).answer(request);
    response.headers.emplace_back("Content-Language", language.tag());
    response.headers.emplace_back("Vary", "Accept-Language, Cookie");
    response.headers.emplace_back("Cache-Control", "private, no-cache");
    return response;
}

} // namespace tactix::api
