#pragma once

#include "http/pages.hpp"
#include "words/catalogue.hpp"

namespace tactix::api {

// The answers to GET /messages, each written and compressed once.
class PageMessages {
public:
    explicit PageMessages(const words::Catalogue& catalogue);

    [[nodiscard]] http::Response answer(const http::Request& request,
                                        const words::Language& language) const;

private:
    std::map<std::string, http::FixedFile> by_tag_;
};

} // namespace tactix::api
