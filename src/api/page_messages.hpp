#pragma once

#include "http/pages.hpp"
#include "words/catalogue.hpp"

#include <set>

namespace tactix::api {

// The answers to GET /messages, each written and compressed when it is first asked for.
class PageMessages {
public:
    // Of the pages' `files`, one lists the keys that a first visit needs.
    PageMessages(const words::Catalogue& catalogue,
                 const std::map<std::string_view, std::string_view>& files);

    [[nodiscard]] http::Response answer(const http::Request& request,
                                        const words::Language& language, bool only_first) const;

private:
    [[nodiscard]] const http::FixedFile& file_of(const words::Language& language,
                                                 bool only_first) const;

    const words::Catalogue& catalogue_;
    std::set<std::string, std::less<>> first_keys_;
    mutable std::mutex mutex_;
    mutable std::map<std::pair<std::string, bool>, http::FixedFile> written_;
};

} // namespace tactix::api
