#pragma once

#include "http/pages.hpp"
#include "words/catalogue.hpp"

namespace tactix::api {

// The answers to GET /messages, each written and compressed when it is first asked for.
class PageMessages {
public:
    explicit PageMessages(const words::Catalogue& catalogue) : catalogue_(catalogue) {}

    [[nodiscard]] http::Response answer(const http::Request& request,
                                        const words::Language& language) const;

private:
    [[nodiscard]] const http::FixedFile& file_of(const words::Language& language) const;

    const words::Catalogue& catalogue_;
    mutable std::mutex mutex_;
    mutable std::map<std::string, http::FixedFile> by_tag_;
};

} // namespace tactix::api
