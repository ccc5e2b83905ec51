#pragma once

#include <string>
#include <vector>

namespace tactix::library {

inline constexpr std::size_t max_upload_bytes = std::size_t{4} * 1024 * 1024;

// The bytes of a file that came in Base64. It may be compressed, or an archive whose files with
// these extensions are joined.
std::string uploaded_file(std::string_view base64, std::vector<std::string> extensions);

} // namespace tactix::library
