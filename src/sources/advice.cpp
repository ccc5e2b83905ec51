#include "sources/advice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace tactix::sources {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view chessbase_advice =
    "it is in ChessBase's own format: open it in ChessBase, and save its games as PGN";
constexpr std::string_view rar_advice =
    "it is a RAR archive: unpack it with 7-Zip or unrar, and use the files in it";
constexpr std::string_view part_advice = "it is one part of a split archive: put all the parts in "
                                         "one folder, unpack them with 7-Zip, and use the files";

struct ForeignKind {
    std::string_view signature;
    std::string_view advice;
};

constexpr std::array foreign_kinds = std::to_array<ForeignKind>({
    {"Rar!\x1A", rar_advice},
    {"\x08\0"sv, chessbase_advice},         // .cbv
    {"\0\0\x2C\0\x2E"sv, chessbase_advice}, // .cbh
    {"\0\0\x24\0\x2E"sv, chessbase_advice}, // .cbh before ChessBase 9
    {"PK\7\x08", part_advice},
    {"\x1F\x9D", "it is packed by compress: unpack it with 7-Zip or uncompress"},
    {"\x5D\0\0"sv, "it is packed by lzma: unpack it with 7-Zip or unlzma"},
    {"\x04\x22\x4D\x18", "it is packed by lz4: unpack it with lz4 -d"},
});

// games.7z.001, games.zip.002 or games.z01
bool is_numbered_part(const std::filesystem::path& name) {
    const std::string extension = name.extension();
    if (extension.size() != 4 || extension.find_last_not_of("0123456789") > 1) return false;
    const std::string inner = name.stem().extension();
    return extension[1] == 'z' || inner == ".7z" || inner == ".zip";
}

} // namespace

std::optional<std::string> advice_by_content(std::string_view head) {
    for (const auto& [signature, advice] : foreign_kinds) {
        if (head.starts_with(signature)) return std::string(advice);
    }
    return std::nullopt;
}

std::optional<std::string> advice_by_name(std::string_view name) {
    const std::filesystem::path path = base::lower_case(name);
    constexpr std::array chessbase{".cbv", ".cbz", ".cbh", ".2cbh", ".cbone"};
    if (std::ranges::count(chessbase, path.extension().string()) > 0)
        return std::string(chessbase_advice);
    if (path.extension() == ".rar") return std::string(rar_advice);
    if (is_numbered_part(path)) return std::string(part_advice);
    return std::nullopt;
}

std::optional<std::string> advice_by_neighbour(const std::filesystem::path& file) {
    std::error_code error;
    const bool is_part = file.extension() == ".zip" &&
                         exists(std::filesystem::path(file).replace_extension(".z01"), error);
    return is_part ? std::optional(std::string(part_advice)) : std::nullopt;
}

std::string advice_on_encryption() {
    return "the archive is encrypted: unpack it with 7-Zip and its password, and use the files in "
           "it";
}

// libarchive has the same error number for these as for damage.
std::optional<std::string> advice_on_method(std::string_view cause) {
    constexpr std::array signs{"Unsupported", "not supported", "codec ID"};
    if (std::ranges::none_of(signs,
                             [&](auto sign) { return cause.find(sign) != std::string_view::npos; }))
        return std::nullopt;
    return fmt::format("the archive is packed by a method that Tactix lacks ({}): unpack it with "
                       "7-Zip, and use the files in it",
                       cause);
}

} // namespace tactix::sources
