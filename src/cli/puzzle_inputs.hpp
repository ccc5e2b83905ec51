#pragma once

#include "formats/puzzle_reader.hpp"
#include "sources/documents.hpp"

namespace tactix::cli {

// The puzzles of the files named on a command line. A bad line or a broken file
// is reported on standard error, and the rest are read.
class PuzzleInputs {
public:
    explicit PuzzleInputs(std::vector<std::string> inputs, std::string encoding = {})
        : inputs_(std::move(inputs)), encoding_(std::move(encoding)) {}

    // An entry that holds a record. Nothing at the end, or after Ctrl-C.
    std::optional<formats::Entry> next();

    void improve_with(formats::Improver improve) { improve_ = std::move(improve); }

    // Of the file that the last entry came from.
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] std::size_t lines_skipped() const { return lines_skipped_; }
    [[nodiscard]] const std::set<std::string>& unknown_themes() const { return unknown_themes_; }

private:
    // False when there are no more.
    bool open_next_document();
    std::optional<formats::Entry> read_entry();

    std::vector<std::string> inputs_;
    std::string encoding_;
    formats::Improver improve_;
    std::size_t inputs_opened_ = 0;
    std::optional<sources::Documents> documents_;
    std::optional<formats::PuzzleReader> reader_;
    std::string name_;
    std::size_t lines_skipped_ = 0;
    std::set<std::string> unknown_themes_;
};

} // namespace tactix::cli
