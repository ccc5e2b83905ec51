#pragma once

#include "http/message.hpp"

namespace tactix::http {

// Whether its Accept-Encoding rates gzip above zero, and no lower than no encoding at all.
bool prefers_gzip(const Request& request);

enum class Effort { quick, thorough };

std::string gzip(std::string_view bytes, Effort effort);

// Compresses a large JSON answer, if the request allows that. One with an ETag has chosen its
// encoding already.
void compress_json(Response& response, const Request& request);

} // namespace tactix::http
