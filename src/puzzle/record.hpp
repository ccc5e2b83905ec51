#pragma once

#include "puzzle/notes.hpp"

#include <set>
#include <utility>

namespace tactix::puzzle {

// What a mining run was made with.
struct Provenance {
    std::string engine;
    std::string settings;
    // Empty unless the run was for one player.
    std::string player;

    bool operator==(const Provenance&) const = default;
};

// A game that reached the puzzle.
struct Source {
    std::vector<std::pair<std::string, std::string>> tags;
    chess::Position start;
    std::vector<chess::Move> moves;
    // The index in `moves` of the setup move: -1 where the puzzle is the game's first position.
    int ply = 0;
    // "found", "missed" or "allowed", if the game was mined for a player.
    std::optional<std::string> mark;
    std::optional<Provenance> mined_with;
    // What the solver's side played there, if that was a mistake.
    std::optional<Mistake> mistake;

    bool operator==(const Source&) const = default;
};

// What a Lichess CSV row says besides the puzzle itself.
struct Listing {
    std::string id;
    int popularity = 0;
    int plays = 0;
    std::string game_url;
    std::string openings;

    bool operator==(const Listing&) const = default;
};

// A puzzle with all that is known of its origin: what is exported and imported.
struct Record {
    Puzzle puzzle;
    // Goes up by one with each repair.
    int revision = 1;
    std::optional<Provenance> mined_with;
    std::vector<Source> sources;
    std::optional<Listing> listing;
    // Imported themes that Tactix does not define.
    std::set<std::string> other_themes;
    // There for an author's puzzle, and for any other that came in a file which people edit.
    std::optional<Notes> notes;

    bool operator==(const Record&) const = default;
};

} // namespace tactix::puzzle
