#include "cli/puzzle_inputs.hpp"

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "cli/progress_display.hpp"
#include "formats/text.hpp"

namespace tactix::cli {

std::optional<formats::Entry> PuzzleInputs::next() {
    while (!ahead_.empty() || (!base::interrupted() && (reader_ || open_next_document()))) {
        std::optional<formats::Entry> entry = settled_entry();
        if (!entry) {
            if (const std::string& assumed = reader_->assumed_encoding(); !assumed.empty()) {
                fmt::print(stderr, "{}: {}\n", name_,
                           in_english(base::assumed_encoding_notice(assumed, "flag")));
            }
            unknown_themes_.insert(reader_->unknown_themes().begin(),
                                   reader_->unknown_themes().end());
            reader_.reset();
        } else if (entry->record) {
            for (const words::Message& warning : entry->warnings)
                fmt::print(stderr, "{}:{}: {}\n", name_, entry->line, in_english(warning));
            return entry;
        } else {
            fmt::print(stderr, "{}:{}: skipped: {}\n", name_, entry->line,
                       in_english(entry->record.error()));
            ++lines_skipped_;
        }
    }
    return std::nullopt;
}

std::optional<formats::Entry> PuzzleInputs::settled_entry() {
    if (ahead_.empty()) {
        std::optional<formats::Entry> entry = read_entry();
        if (!entry || !entry->open) return entry;
        settle_ahead(*std::move(entry));
        if (ahead_.empty()) return std::nullopt;
    }
    formats::Entry entry = std::move(ahead_.front());
    ahead_.pop_front();
    return entry;
}

// Exercises may need an engine, so many are read at once and shared among the threads.
void PuzzleInputs::settle_ahead(formats::Entry first) {
    constexpr std::size_t most_entries = 10'000;
    constexpr std::size_t most_bytes = std::size_t{12} * 1024 * 1024;
    std::size_t bytes = ahead_.emplace_back(std::move(first)).bytes;
    while (ahead_.size() < most_entries && bytes < most_bytes) {
        std::optional<formats::Entry> entry = read_entry();
        if (!entry) break;
        bytes += ahead_.emplace_back(*std::move(entry)).bytes;
    }
    std::vector<exercises::Assumptions> assumed(ahead_.size());
    engines_.for_each(ahead_.size(), name_, [&](std::size_t at, uci::Engine* engine) {
        assumed[at] = exercises::settle(ahead_[at], engine);
    });
    for (const exercises::Assumptions& of_one : assumed) assumed_.add(of_one);
    // Ctrl-C leaves some open.
    std::erase_if(ahead_, [](const formats::Entry& entry) { return entry.open != nullptr; });
}

std::optional<formats::Entry> PuzzleInputs::read_entry() {
    if (reader_ended_) return std::nullopt;
    try {
        reader_ended_ = true;
        std::optional<formats::Entry> entry = reader_->next();
        reader_ended_ = !entry;
        if (!entry && reader_->whole_games() > 0) {
            fmt::print(stderr,
                       "{}: passed over {} with no FEN tag or mark: `tactix mine` finds puzzles in "
                       "those\n",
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
                reader_ended_ = false;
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
