#include "sources/advice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace tactix::sources {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view chessbase_advice = "error.foreign_file.chessbase";
constexpr std::string_view rar_advice = "error.foreign_file.rar";
constexpr std::string_view part_advice = "error.foreign_file.split";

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
    {"\x1F\x9D", "error.foreign_file.compress"},
    {"\x5D\0\0"sv, "error.foreign_file.lzma"},
    {"\x04\x22\x4D\x18", "error.foreign_file.lz4"},
});

// games.7z.001, games.zip.002 or games.z01
bool is_numbered_part(const std::filesystem::path& name) {
    const std::string extension = name.extension();
    if (extension.size() != 4 || extension.find_last_not_of("0123456789") > 1) return false;
    const std::string inner = name.stem().extension();
    return extension[1] == 'z' || inner == ".7z" || inner == ".zip";
}

} // namespace

std::optional<words::Message> advice_by_content(std::string_view head) {
    for (const auto& [signature, advice] : foreign_kinds) {
        if (head.starts_with(signature)) return words::Message(advice, {});
    }
    return std::nullopt;
}

std::optional<words::Message> advice_by_name(std::string_view name) {
    const std::filesystem::path path = base::lower_case(name);
    constexpr std::array chessbase{".cbv", ".cbz", ".cbh", ".2cbh", ".cbone"};
    if (std::ranges::count(chessbase, path.extension().string()) > 0)
        return words::Message(chessbase_advice, {});
    if (path.extension() == ".rar") return words::Message(rar_advice, {});
    if (is_numbered_part(path)) return words::Message(part_advice, {});
    return std::nullopt;
}

std::optional<words::Message> advice_by_neighbour(const std::filesystem::path& file) {
    std::error_code error;
    const bool is_part = file.extension() == ".zip" &&
                         exists(std::filesystem::path(file).replace_extension(".z01"), error);
    return is_part ? std::optional(words::Message(part_advice, {})) : std::nullopt;
}

words::Message advice_on_encryption() {
    return words::Message("error.foreign_file.encrypted");
}

// libarchive has the same error number for these as for damage.
std::optional<words::Message> advice_on_method(std::string_view cause) {
    constexpr std::array signs{"Unsupported", "not supported", "codec ID"};
    if (std::ranges::none_of(signs,
                             [&](auto sign) { return cause.find(sign) != std::string_view::npos; }))
        return std::nullopt;
    return words::Message("error.foreign_file.method", {{"detail", cause}});
}

} // namespace tactix::sources
