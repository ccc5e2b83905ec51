#include "http/pages.hpp"

#include "base/text.hpp"
#include "http/compression.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/core.h>

#include <array>

namespace tactix::http {
namespace {

constexpr std::string_view unknown_type = "application/octet-stream";

bool is_named_by_content(std::string_view path) {
    return path.starts_with("/parts/");
}

std::string_view media_type_of(std::string_view name) {
    constexpr std::pair<std::string_view, const char*> types[] = {
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
        {".webmanifest", "application/manifest+json"},
        {".woff2", "font/woff2"}};
    for (const auto& [ending, type] : types) {
        if (name.ends_with(ending)) return type;
    }
    return unknown_type;
}

// If-None-Match lists tags, of which a proxy may have marked some as weak.
bool has_copy(const Request& request, std::string_view etag) {
    for (std::string_view rest = request.header("if-none-match"); !rest.empty();) {
        std::string_view item = base::take_until(rest, ",");
        std::string_view tag = base::take_word(item);
        if (tag.starts_with("W/")) tag.remove_prefix(2);
        if (tag == etag || tag == "*") return true;
    }
    return false;
}

} // namespace

FixedFile::FixedFile(std::string media_type, std::string bytes)
    : type(std::move(media_type)), plain(std::move(bytes)),
      mark(fmt::format("{:x}", std::hash<std::string>{}(plain))),
      gzipped(gzip(plain, Effort::thorough)) {
    if (gzipped.size() > plain.size() * 9 / 10) gzipped = std::string();
}

Response FixedFile::answer(const Request& request) const {
    const bool compressed = !gzipped.empty() && prefers_gzip(request);
    const std::string etag = fmt::format("\"{}{}\"", mark, compressed ? "-gzip" : "");
    Response response{.status = Status::not_modified};
    if (!has_copy(request, etag)) {
        response = content(type, compressed ? gzipped : plain);
        if (compressed) response.headers.emplace_back("Content-Encoding", "gzip");
    }
    response.headers.emplace_back("ETag", etag);
    if (!gzipped.empty()) response.headers.emplace_back("Vary", "Accept-Encoding");
    return response;
}

// A file's mark covers those of the files that it names, which therefore come first.
Pages::Pages(const std::map<std::string_view, std::string_view>& files) {
    constexpr std::array<std::string_view, 3> naming_others{".css", ".html", "service-worker.js"};
    for (const auto& [name, bytes] : files) {
        const auto is_ending = [&name = name](std::string_view ending) {
            return name.ends_with(ending);
        };
        if (std::ranges::none_of(naming_others, is_ending)) add(name, std::string(bytes));
    }
    for (const std::string_view ending : naming_others) {
        for (const auto& [name, text] : files) {
            if (name.ends_with(ending)) add(name, with_marked_links(text));
        }
    }
}

void Pages::add(std::string_view name, std::string bytes) {
    by_path_.emplace(fmt::format("/{}", name),
                     FixedFile(std::string(media_type_of(name)), std::move(bytes)));
}

// Icons and the manifest keep their addresses, by which an installed site is known.
std::string Pages::with_marked_links(std::string_view text) const {
    std::string marked(text);
    for (const auto& [path, file] : by_path_) {
        const bool is_part_of_page =
            file.type.starts_with("text/") || file.type.starts_with("font/");
        if (!is_part_of_page || path.ends_with(".html") || is_named_by_content(path)) continue;
        for (const auto& [open, close] : {std::pair('"', '"'), std::pair('(', ')')}) {
            boost::replace_all(marked, open + path + close,
                               fmt::format("{}{}?v={}{}", open, path, file.mark, close));
        }
    }
    return marked;
}

bool Pages::is_lasting(const Request& request) const {
    const auto file = by_path_.find(request.path);
    if (request.method != "GET" || file == by_path_.end()) return false;
    const auto mark = request.query.find("v");
    return is_named_by_content(request.path) ||
           (mark != request.query.end() && mark->second == file->second.mark);
}

bool Pages::lacks(std::string_view path) const {
    return media_type_of(path) != unknown_type && !by_path_.contains(path);
}

Response Pages::answer(const Request& request) const {
    Response response =
        by_path_.at(by_path_.contains(request.path) ? request.path : "/index.html").answer(request);
    response.headers.emplace_back("Cache-Control", is_lasting(request)
                                                       ? "public, max-age=31536000, immutable"
                                                       : "private, no-cache");
    return response;
}

} // namespace tactix::http
