#include "sources/packing.hpp"

#include "base/error.hpp"
#include "sources/advice.hpp"

namespace tactix::sources {

std::optional<Packing> packing_of(std::string_view head) {
    // pzstd, which packs the Lichess database, starts its files with a skippable frame.
    const bool skippable = head.size() >= 4 && head[0] >= 0x50 && head[0] <= 0x5F &&
                           head.substr(1, 3) == "\x2A\x4D\x18";
    if (skippable || head.starts_with("\x28\xB5\x2F\xFD")) return Packing::zstd;
    if (head.starts_with("\x1F\x8B")) return Packing::gzip;
    if (head.starts_with("BZh")) return Packing::bzip2;
    if (head.starts_with("\xFD\x37zXZ")) return Packing::xz;
    if (head.starts_with("PK\x03\x04") || head.starts_with("PK\x05\x06")) return Packing::zip;
    if (head.starts_with("7z\xBC\xAF")) return Packing::seven_zip;
    if (head.size() == signature_bytes && head.ends_with("ustar") &&
        head.find('\0') != std::string_view::npos) {
        return Packing::tar;
    }
    if (const auto advice = advice_by_content(head)) throw base::Problem(*advice);
    return std::nullopt;
}

} // namespace tactix::sources
