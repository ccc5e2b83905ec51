#pragma once

#include "base/error.hpp"
#include "base/preview.hpp"
#include "base/text_decoder.hpp"
#include "formats/lichess_csv.hpp"
#include "formats/line_reader.hpp"
#include "pgn/annotated.hpp"
#include "words/message.hpp"

#include <memory>
#include <set>

namespace tactix::formats {

// A puzzle whose every move was replayed, or the cause for which its line was skipped.
struct Entry {
    std::size_t line = 0;
    std::size_t bytes = 0;
    tl::expected<puzzle::Record, words::Message> record;
    // What was left out of a puzzle that is kept.
    std::vector<words::Message> warnings;
    // An exercise, of which exercises::settle has still to make the record.
    std::shared_ptr<const Draft> open;

    // What to call the record's puzzle in a sentence: its title, or else where it is.
    [[nodiscard]] words::Message label() const;
};

// The names that are taken from a folder or an archive.
inline std::vector<std::string> puzzle_extensions() {
    return {".csv", ".tsv", ".jsonl", ".ndjson", ".pgn", ".epd"};
}

class OnlyGames : public base::Problem {
public:
    OnlyGames() : base::Problem("error.only_games") {}
};

// Streams JSON Lines, CSV, EPD or PGN, told apart by content, in any common encoding.
class PuzzleReader {
public:
    explicit PuzzleReader(base::ByteStream& bytes, const std::string& encoding = {})
        : text_(bytes, encoding), lines_(preview_, max_line_bytes) {}

    // Throws base::Error, with the cause alone, if the stream breaks or is of another kind: that is
    // OnlyGames for PGN with no exercise.
    std::optional<Entry> next();

    // Games from the initial position, which hold no puzzle and have been passed over.
    [[nodiscard]] std::size_t whole_games() const { return whole_games_; }
    // The first few names of themes that were dropped, as too long or too many.
    [[nodiscard]] const std::set<std::string>& unknown_themes() const { return unknown_themes_; }
    [[nodiscard]] const std::string& assumed_encoding() const { return text_.assumed_encoding(); }

private:
    std::optional<Entry> next_exercise();
    void use_layout(std::optional<CsvLayout> layout);
    // Whether the line is for the reader itself: a header, a comment or a blank.
    bool take_as_framing(std::string_view line);
    void check_kind(std::string_view line);
    // Takes further lines while a quoted cell is open.
    tl::expected<void, words::Message> split_row(std::string_view line);
    tl::expected<Draft, words::Message> read_draft(std::string_view line);
    void fill(Entry& entry, tl::expected<Draft, words::Message> draft);

    base::TextDecoder text_;
    base::Preview preview_{text_};
    std::optional<std::string_view> start_;
    LineReader lines_;
    std::optional<pgn::AnnotatedReader> games_;
    std::size_t whole_games_ = 0;
    bool has_exercise_ = false;
    bool is_epd_ = false;
    std::optional<CsvLayout> layout_;
    bool is_json_ = false;
    int leading_lines_ = 0;
    std::vector<std::string> cells_;
    std::set<std::string> unknown_themes_;
};

} // namespace tactix::formats
