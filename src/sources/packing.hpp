#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace tactix::sources {

enum class Packing { zstd, gzip, bzip2, xz, zip, tar, seven_zip };

constexpr std::size_t signature_bytes = 262; // Where a tar's signature ends.

// From a file's first `signature_bytes`. Throws base::Error for a packing that is not supported.
std::optional<Packing> packing_of(std::string_view head);

// It is an archive of named files, and not compressed data.
constexpr bool has_members(Packing packing) {
    return packing == Packing::zip || packing == Packing::tar || packing == Packing::seven_zip;
}

} // namespace tactix::sources
