#pragma once

#include <string>
#include <vector>

namespace tactix::sources {

// The content of an uploaded file, which may be packed in any way that Documents reads. Throws
// base::Error if it is damaged, unpacks to more than `most_bytes`, or is an archive without exactly
// one member that has one of `extensions`.
std::string unpack_upload(std::string bytes, std::vector<std::string> extensions,
                          std::size_t most_bytes);

} // namespace tactix::sources
