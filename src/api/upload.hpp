#pragma once

#include "api/routes.hpp"

// Files that arrive inside a JSON body.
namespace tactix::api {

// JSON spends two bytes on each quote and line break.
inline constexpr http::Allowance upload_allowance{.body_bytes = train::max_upload_bytes * 3 / 2,
                                                  .slow = true};

std::string file_from_base64(const std::string& text);

} // namespace tactix::api
