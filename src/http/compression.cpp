#include "http/compression.hpp"

#include "base/scope.hpp"
#include "base/text.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <limits>
#include <new>

namespace tactix::http {
namespace {

// Smaller answers take only a few packets, and are the many that must be quick.
constexpr std::size_t least_compressed_json = std::size_t{8} * 1024;

// The header's items are like "gzip" or "gzip; q=0.5".
std::optional<double> rating_of(std::string_view coding, std::string_view header) {
    while (!header.empty()) {
        std::string_view parameter = base::take_until(header, ",");
        std::string_view name = base::take_until(parameter, ";");
        if (base::take_word(name) != coding) continue;
        std::string_view weight = base::take_word(parameter);
        if (base::take_until(weight, "=") != "q") return 1;
        return base::parse_number<double>(weight).value_or(0);
    }
    return std::nullopt;
}

} // namespace

bool prefers_gzip(const Request& request) {
    const std::string header = base::lower_case(request.header("accept-encoding"));
    const double others = rating_of("*", header).value_or(0);
    const double rating = rating_of("gzip", header).value_or(others);
    return rating > 0 && rating >= rating_of("identity", header).value_or(others);
}

std::string gzip(std::string_view bytes, Effort effort) {
    constexpr int with_gzip_header = 16;
    constexpr int usual_memory_level = 8;
    z_stream stream{};
    if (deflateInit2(&stream, effort == Effort::quick ? Z_BEST_SPEED : Z_BEST_COMPRESSION,
                     Z_DEFLATED, MAX_WBITS + with_gzip_header, usual_memory_level,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    const base::AtScopeEnd free_the_stream([&] { deflateEnd(&stream); });
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    std::string packed;
    std::array<char, std::size_t{16} * 1024> piece{};
    for (int status = Z_OK; status == Z_OK;) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece.size();
        status = deflate(&stream, Z_FINISH);
        packed.append(piece.data(), piece.size() - stream.avail_out);
    }
    return packed;
}

void compress_json(Response& response, const Request& request) {
    if (response.body.size() < least_compressed_json ||
        response.body.size() > std::numeric_limits<uInt>::max() ||
        response.header("Content-Type") != "application/json" || !response.header("ETag").empty())
        return;
    response.headers.emplace_back("Vary", "Accept-Encoding");
    // A compressed length tells of the text, so another site's page must not be able to make a
    // browser ask for one again and again (the attack called BREACH).
    const std::string_view asker = request.header("sec-fetch-site");
    if (!prefers_gzip(request) || !(asker.empty() || asker == "same-origin")) return;
    response.body = gzip(response.body, Effort::quick);
    response.headers.emplace_back("Content-Encoding", "gzip");
}

} // namespace tactix::http
