#pragma once

#include "pgn/reader.hpp"
#include "sources/documents.hpp"
#include "words/message.hpp"

#include <deque>

namespace tactix::pipeline {

struct InputEntry {
    // The document's name. Empty for an input that could not be opened, whose problem names it.
    std::string source;
    pgn::Entry entry;

    // The problem, with its place.
    [[nodiscard]] words::Message describe() const { return entry.describe(source); }
};

// The entries of one document, with a notice if its encoding had to be assumed, and one at
// the end if it seems to hold exercises.
class GameDocument {
public:
    // Those notices advise flags and commands only to a user of the command line.
    enum class Origin { command_line, site };

    GameDocument(std::string name, base::ByteStream& bytes, const std::string& encoding,
                 Origin origin)
        : name_(std::move(name)), origin_(origin), reader_(bytes, encoding) {}

    std::optional<InputEntry> next();

private:
    std::string name_;
    Origin origin_;
    pgn::Reader reader_;
    // Two for each entry that looks like an exercise, one for a doubtful one, and -2 for a game.
    int exercise_halves_ = 0;
    bool told_encoding_ = false;
    std::optional<InputEntry> held_; // Comes after the notice.
};

// The games of files, folders, archives and standard input, in order. An input that cannot be read
// gives a notice, and the rest are read.
class GameInputs {
public:
    explicit GameInputs(const std::vector<std::string>& inputs, std::string encoding = {});

    std::optional<InputEntry> next();

    // From 0 to 1, by bytes on disk. Unknown if an input is a pipe.
    [[nodiscard]] std::optional<double> fraction_read() const;

private:
    std::deque<sources::Documents> inputs_;
    std::optional<std::uint64_t> total_bytes_ = 0;
    std::uint64_t finished_bytes_ = 0;
    std::string encoding_;
    std::optional<GameDocument> document_;
};

} // namespace tactix::pipeline
