#pragma once

#include <memory>
#include <string_view>

#include "base/byte_stream.hpp"

namespace tactix::sources {

// The content of a zstd, gzip or bzip2 stream whose first bytes are `head`, or null if it is none
// of those. Concatenated streams read as one. A truncated or damaged stream gives all that can be
// decoded, and then throws base::Error. `packed` must outlive the result.
std::unique_ptr<base::ByteStream> decompress(std::string_view head, base::ByteStream& packed);

} // namespace tactix::sources
