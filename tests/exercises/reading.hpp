#pragma once

#include "chess/notation.hpp"
#include "exercises/interpret.hpp"
#include "formats/description.hpp"
#include "support/paths.hpp"
#include "uci/process_engine.hpp"

namespace tactix::test {

using Texts = std::vector<std::string>;

inline uci::Engine* stockfish() {
    static uci::ProcessEngine engine({});
    return &engine;
}

inline std::string exercise_file(const std::string& name) {
    return read_file(source_path("tests/exercises/files/" + name));
}

inline std::string game(std::string_view fen, std::string_view moves, std::string_view tags = "") {
    return fmt::format("{}[FEN \"{}\"]\n\n{}\n\n", tags, fen, moves);
}

// "White to mate in 1, after 9...a6: 10.Rd8#".
inline std::string asked(const puzzle::Puzzle& puzzle) {
    return in_english(formats::full_task(puzzle)) + ": " +
           chess::to_numbered_san(puzzle.start(), puzzle::main_line(puzzle.solution));
}

struct ReadFile {
    ReadFile(std::string text, uci::Engine* engine) {
        base::StringStream bytes(std::move(text));
        formats::PuzzleReader reader(bytes);
        while (auto entry = reader.next()) {
            for (const auto assumption : exercises::settle(*entry, engine)) ++assumed[assumption];
            told.push_back(entry->record ? asked(entry->record->puzzle)
                                         : in_english(entry->record.error()));
            if (entry->record) records.push_back(*entry->record);
        }
    }

    Texts told; // each puzzle as it is asked, or the cause of there being none
    std::vector<puzzle::Record> records;
    std::map<exercises::Assumption, int> assumed;
};

} // namespace tactix::test
