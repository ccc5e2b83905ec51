#pragma once

#include "base/error.hpp"

namespace tactix::cli::composer {

// A checkpoint or a solver's solution. Throws if it is far too large to be either.
std::string read_input(const std::string& path);

// Puts the file's name in front of whatever `parse` objects to.
template <typename Parse>
auto parse_input(const std::string& path, Parse parse) {
    const std::string text = read_input(path);
    try {
        return parse(text);
    } catch (const base::Error& error) {
        throw base::Error("{}: {}", path, error.what());
    }
}

} // namespace tactix::cli::composer
