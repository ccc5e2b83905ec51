#pragma once

#include "cli/engine_team.hpp"
#include "exercises/interpret.hpp"
#include "sources/documents.hpp"

#include <deque>

namespace tactix::cli {

// The puzzles of the files named on a command line. A bad line or a broken file
// is reported on standard error, and the rest are read.
class PuzzleInputs {
public:
    PuzzleInputs(std::vector<std::string> inputs, std::string encoding, EngineTeam engines)
        : inputs_(std::move(inputs)), encoding_(std::move(encoding)), engines_(std::move(engines)) {
    }

    // An entry that holds a record. Nothing at the end, or after Ctrl-C and those read before it.
    std::optional<formats::Entry> next();

    // Of the file that the last entry came from.
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] std::size_t lines_skipped() const { return lines_skipped_; }
    [[nodiscard]] const std::set<std::string>& unknown_themes() const { return unknown_themes_; }
    [[nodiscard]] std::vector<exercises::Assumed> assumed() const { return assumed_.summary(); }

private:
    // False when there are no more.
    bool open_next_document();
    std::optional<formats::Entry> read_entry();
    std::optional<formats::Entry> settled_entry();
    void settle_ahead(formats::Entry first);

    std::vector<std::string> inputs_;
    std::string encoding_;
    EngineTeam engines_;
    std::size_t inputs_opened_ = 0;
    std::optional<sources::Documents> documents_;
    std::optional<formats::PuzzleReader> reader_;
    bool reader_ended_ = false;
    std::deque<formats::Entry> ahead_;
    exercises::AssumptionTally assumed_;
    std::string name_;
    std::size_t lines_skipped_ = 0;
    std::set<std::string> unknown_themes_;
};

} // namespace tactix::cli
