#pragma once

#include "base/text_decoder.hpp"
#include "formats/lichess_csv.hpp"
#include "formats/line_reader.hpp"

#include <set>

namespace tactix::formats {

// A puzzle whose every move was replayed, or the cause for which its line was skipped.
struct Entry {
    std::size_t line = 0;
    std::size_t bytes = 0;
    tl::expected<puzzle::Record, std::string> record;
};

// Streams JSON Lines or Lichess CSV, told apart by content, in any common encoding.
class PuzzleReader {
public:
    explicit PuzzleReader(base::ByteStream& bytes, const std::string& encoding = {})
        : text_(bytes, encoding), lines_(text_, max_line_bytes) {}

    // Throws base::Error, with the cause alone, if the stream breaks or is of another kind.
    std::optional<Entry> next();

    // The first few names of themes that were dropped, as too long or too many.
    [[nodiscard]] const std::set<std::string>& unknown_themes() const { return unknown_themes_; }
    [[nodiscard]] const std::string& assumed_encoding() const { return text_.assumed_encoding(); }

private:
    // Whether the line is for the reader itself: a header, a comment or a blank.
    bool take_as_framing(std::string_view line);
    void check_kind(std::string_view line);
    // Takes further lines while a quoted cell is open.
    tl::expected<void, std::string> split_row(std::string_view line);
    tl::expected<puzzle::Record, std::string> read_record(std::string_view line);

    base::TextDecoder text_;
    LineReader lines_;
    std::optional<CsvLayout> layout_;
    bool is_json_ = false;
    int leading_lines_ = 0;
    std::vector<std::string> cells_;
    std::set<std::string> unknown_themes_;
};

} // namespace tactix::formats
