#include "cli/compose/input.hpp"

#include "base/text_decoder.hpp"

#include <array>
#include <cerrno>
#include <fstream>

namespace tactix::cli::composer {

std::string read_input(const std::string& path) {
    constexpr std::size_t max_mebibytes = 16;
    std::ifstream file(path, std::ios::binary);
    std::string content;
    std::array<char, 1U << 16U> block{};
    while (file.read(block.data(), block.size()).gcount() > 0) {
        content.append(block.data(), static_cast<std::size_t>(file.gcount()));
        if (content.size() > max_mebibytes << 20U) {
            throw base::Error("{} is over {} MiB, too large for a checkpoint or a solution", path,
                              max_mebibytes);
        }
    }
    if (!file.eof()) throw base::Error("cannot read {}: {}", path, base::system_message(errno));
    return base::decode_text(content);
}

} // namespace tactix::cli::composer
