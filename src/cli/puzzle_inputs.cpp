#include "cli/puzzle_inputs.hpp"

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "cli/progress_display.hpp"
#include "formats/text.hpp"

namespace tactix::cli {

std::optional<formats::Entry> PuzzleInputs::next() {
    while (!base::interrupted() && (reader_ || open_next_document())) {
        std::optional<formats::Entry> entry = read_entry();
        if (!entry) {
            if (const std::string& assumed = reader_->assumed_encoding(); !assumed.empty()) {
                fmt::print(stderr, "{}: {}\n", name_,
                           base::assumed_encoding_notice(assumed, "name another with --encoding"));
            }
            unknown_themes_.insert(reader_->unknown_themes().begin(),
                                   reader_->unknown_themes().end());
            reader_.reset();
        } else if (entry->record) {
            for (const std::string& warning : entry->warnings)
                fmt::print(stderr, "{}:{}: {}\n", name_, entry->line, warning);
            return entry;
        } else {
            fmt::print(stderr, "{}:{}: skipped: {}\n", name_, entry->line, entry->record.error());
            ++lines_skipped_;
        }
    }
    return std::nullopt;
}

std::optional<formats::Entry> PuzzleInputs::read_entry() {
    try {
        std::optional<formats::Entry> entry = reader_->next();
        if (!entry && reader_->whole_games() > 0) {
            fmt::print(stderr,
                       "{}: passed over {} with no FEN tag: `tactix mine` finds puzzles in those\n",
                       name_, counted(reader_->whole_games(), "whole game"));
        }
        return entry;
    } catch (const base::Error& error) {
        fmt::print(stderr, "{}: {}\n", name_, error.what());
        return std::nullopt;
    }
}

bool PuzzleInputs::open_next_document() {
    while (!base::interrupted() && (documents_ || inputs_opened_ < inputs_.size())) {
        if (!documents_) {
            documents_.emplace(inputs_[inputs_opened_++], formats::puzzle_extensions());
        }
        try {
            if (const auto document = documents_->next()) {
                name_ = formats::printable(document->name);
                reader_.emplace(document->bytes, encoding_);
                reader_->improve_with(improve_);
                return true;
            }
            documents_.reset();
        } catch (const base::Error& error) {
            fmt::print(stderr, "{}\n", error.what());
        }
    }
    return false;
}

} // namespace tactix::cli
