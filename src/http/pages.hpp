#pragma once

#include "http/message.hpp"

namespace tactix::http {

// An answer that stays the same while the server runs: compressed once, and known by an ETag.
struct FixedFile {
    FixedFile(std::string media_type, std::string bytes);

    [[nodiscard]] Response answer(const Request& request) const;

    std::string type;
    std::string plain;
    std::string mark;
    std::string gzipped; // Empty where that saves little.
};

// The files of the pages, each compressed once. The page and its style sheets name scripts, styles
// and fonts with a mark of their content, as in /app.js?v=9f2c, so browsers keep those for good.
// So does the service worker. A script under /parts/ has such a mark in its name.
class Pages {
public:
    // By name. "index.html" must be among them.
    explicit Pages(const std::map<std::string_view, std::string_view>& files);

    // Whether it asks for a file by the mark of its content, whose answer any cache may keep.
    [[nodiscard]] bool is_lasting(const Request& request) const;

    // It names a script, a style sheet or the like, but none of these.
    [[nodiscard]] bool lacks(std::string_view path) const;

    // The pages choose what to show from the path, so every path that is no file gets index.html.
    [[nodiscard]] Response answer(const Request& request) const;

private:
    void add(std::string_view name, std::string bytes);
    [[nodiscard]] std::string with_marked_links(std::string_view text) const;

    std::map<std::string, FixedFile, std::less<>> by_path_;
};

} // namespace tactix::http
