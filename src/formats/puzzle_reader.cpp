#include "formats/puzzle_reader.hpp"

#include "base/error.hpp"
#include "formats/csv.hpp"
#include "formats/jsonl.hpp"
#include "formats/text.hpp"

namespace tactix::formats {
namespace {

constexpr std::size_t most_unknown_themes = 20;

tl::unexpected<std::string> too_long(std::string_view what, std::size_t limit) {
    return tl::unexpected(fmt::format("the {} is longer than {} bytes", what, limit));
}

} // namespace

std::optional<Entry> PuzzleReader::next() {
    while (const auto line = lines_.next()) {
        if (take_as_framing(*line)) continue;
        if (!layout_ && !is_json_) check_kind(*line);
        return Entry{lines_.number(), line->size(), read_record(*line)};
    }
    return std::nullopt;
}

bool PuzzleReader::take_as_framing(std::string_view line) {
    if (line.size() > max_row_bytes || holds_board(line)) return false;
    if (line.find_first_not_of(" \t,;|\"") == std::string_view::npos || line.starts_with('#') ||
        line.starts_with("sep=")) {
        return true;
    }
    // A header may come again where files were joined.
    const auto header = trimmed(line).starts_with('{') ? std::nullopt : CsvLayout::of_header(line);
    if (header) layout_ = header;
    return header.has_value();
}

void PuzzleReader::check_kind(std::string_view line) {
    if (line.starts_with("[Event ")) {
        throw base::Error("this is PGN, which holds games: give it to `tactix mine`");
    }
    const std::string_view text = trimmed(line);
    if (text == "[" || text == "{" || text.starts_with("[{")) {
        throw base::Error("this is one JSON document, not JSON Lines with a puzzle on each line. "
                          "`jq -c` converts it");
    }
    is_json_ = text.starts_with('{');
    if (!is_json_ && line.size() <= max_row_bytes) layout_ = CsvLayout::of_row(line);
    if (!is_json_ && !layout_ && ++leading_lines_ > max_leading_lines) {
        throw base::Error("no puzzle and no header in the first {} lines: this is neither Tactix "
                          "JSON Lines nor Lichess puzzle CSV",
                          max_leading_lines);
    }
}

tl::expected<void, std::string> PuzzleReader::split_row(std::string_view line) {
    std::string row;
    while (line.size() <= max_row_bytes) {
        if (split_cells(line, layout_->separator(), cells_)) return {};
        if (row.empty()) row = line;
        // A stray quote must not swallow the puzzles after it.
        const auto more = lines_.next();
        if (!more || holds_board(*more)) {
            if (more) lines_.put_back();
            return tl::unexpected<std::string>("a quote is never closed");
        }
        line = row.append("\n").append(*more);
    }
    return too_long("row", max_row_bytes);
}

tl::expected<puzzle::Record, std::string> PuzzleReader::read_record(std::string_view line) {
    if (line.size() > max_line_bytes) return too_long("line", max_line_bytes);
    const bool json = layout_ ? trimmed(line).starts_with("{\"") : is_json_;
    if (!json && line.size() > max_row_bytes) return too_long("row", max_row_bytes);
    if (!json && !layout_) {
        return tl::unexpected(
            fmt::format("\"{}\" is neither a puzzle nor a header with the columns FEN and Moves",
                        excerpt(line)));
    }
    if (!json) {
        if (const auto split = split_row(line); !split) return tl::unexpected(split.error());
    }
    try {
        Draft draft = json ? read_json_line(line) : layout_->read(cells_);
        for (std::string& name : draft.unknown_themes) {
            if (unknown_themes_.size() < most_unknown_themes)
                unknown_themes_.insert(std::move(name));
        }
        return complete(std::move(draft));
    } catch (const base::Error& error) {
        return tl::unexpected<std::string>(error.what());
    }
}

} // namespace tactix::formats
