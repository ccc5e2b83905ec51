#pragma once

#include "pipeline/game_inputs.hpp"

#include <functional>
#include <memory>

namespace tactix::pipeline {

// Games to mine. It is read on another thread, which a blocked read may keep alive past the run,
// so the functions must own whatever they use.
struct GameSource {
    std::function<std::optional<InputEntry>()> next;
    // How many games there are in all, if that can be told or estimated after so many were read.
    std::function<std::optional<std::int64_t>(std::int64_t read)> total;
};

// Files, folders, archives, and "-" for standard input.
GameSource games_in_files(const std::vector<std::string>& inputs, const std::string& encoding = {});

// PGN text; `name` stands for it in messages.
GameSource games_in_stream(std::string name, std::unique_ptr<base::ByteStream> bytes,
                           std::optional<std::int64_t> total = {},
                           const std::string& encoding = {});

// Reads the whole source at once, so it must be small. Games of one date keep their order.
GameSource newest_first(GameSource source);

} // namespace tactix::pipeline
