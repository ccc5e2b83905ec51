#pragma once

#include "api/routes.hpp"

// Files that arrive inside a JSON body.
namespace tactix::api {

// JSON spends two bytes on each quote and line break.
inline constexpr http::Allowance upload_allowance{.body_bytes = train::max_upload_bytes * 3 / 2,
                                                  .slow = true};

// The content of the field `file`, which is in Base64 and may be packed. From an archive it takes
// the one member that has one of `extensions`.
std::string uploaded_file(const Input& body, std::vector<std::string> extensions);

} // namespace tactix::api
