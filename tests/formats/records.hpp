#pragma once

#include "formats/puzzle_reader.hpp"

#include <random>

namespace tactix::test {

inline constexpr std::string_view awkward_name = "=SUM(A1) <b>\"O'Neil\", \\ {x}\nсмит";

// After 15...e5: 16.Nxd5 (16.f4 e4 17.Bb1) 16...Nxd5 17.Qxh7+, from a game of `awkward_name`.
puzzle::Record sacrifice_record();

// Any tree, with scores and a source game, at a point of a random game.
puzzle::Record random_record(std::mt19937& random);

std::vector<formats::Entry> read_entries(std::string text);
// Of a text that holds one entry. The cause is empty if it was read.
puzzle::Record only_record(std::string text);
std::string only_cause(std::string text);

} // namespace tactix::test
