#pragma once

#include <memory>

#include "base/byte_stream.hpp"

namespace tactix::sources {

// The content of gzip data; joined streams read as one. What is truncated or damaged gives all
// that can be decoded, and then throws base::Error. `packed` must outlive the result.
std::unique_ptr<base::ByteStream> gunzip(base::ByteStream& packed);

} // namespace tactix::sources
