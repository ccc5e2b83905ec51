#include "formats/puzzle_reader.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/author_moves.hpp"
#include "formats/csv.hpp"
#include "formats/epd.hpp"
#include "formats/jsonl.hpp"
#include "formats/pgn_exercise.hpp"
#include "formats/text.hpp"
#include "pgn/tag_pair.hpp"

namespace tactix::formats {
namespace {

constexpr std::size_t most_unknown_themes = 20;

tl::unexpected<words::Message> too_long(std::string_view what, std::size_t limit) {
    return tl::unexpected(words::Message("error.bad_row.bytes", {{"part", what}, {"most", limit}}));
}

template <typename Read>
tl::expected<std::invoke_result_t<Read>, words::Message> or_cause(const Read& read) {
    try {
        return read();
    } catch (const base::Error& error) {
        return tl::unexpected<words::Message>(error.message());
    }
}

// Whether a tag or a game's first move comes before any puzzle of another format.
bool starts_as_pgn(std::string_view text) {
    while (!text.empty()) {
        const std::string_view line = trimmed(base::take_until(text, "\r\n"));
        if (line.starts_with('[') && pgn::starts_tag_pair(line)) return true;
        if (holds_board(line)) return false;
        if (line.starts_with("1.") && pgn::read_annotated({}, std::string(line)).nodes.size() > 2)
            return true;
    }
    return false;
}

} // namespace

words::Message Entry::label() const {
    const bool titled = record->notes && !record->notes->title.empty();
    return titled ? words::verbatim(record->notes->title)
                  : words::Message("label.line", {{"line", line}});
}

std::optional<Entry> PuzzleReader::next_exercise() {
    while (auto game = games_->next()) {
        if (game->whole_game) {
            if (++whole_games_ == max_leading_games && !has_exercise_) break;
            continue;
        }
        has_exercise_ = true;
        Entry entry{.line = game->line};
        for (const pgn::MoveNode& node : game->nodes) {
            entry.bytes += sizeof(node);
            for (const std::string& comment : node.comments) entry.bytes += comment.size();
        }
        for (const words::Message& warning : game->warnings)
            entry.warnings.push_back(with_printable_text(warning));
        fill(entry, or_cause([&] { return read_exercise(*std::move(game)); }));
        return entry;
    }
    if (whole_games_ > 0 && !has_exercise_) throw OnlyGames();
    return std::nullopt;
}

void PuzzleReader::use_layout(std::optional<CsvLayout> layout) {
    layout_ = layout;
    if (layout_) layout_->learn_from(*start_);
}

std::optional<Entry> PuzzleReader::next() {
    if (!start_) {
        start_ = preview_.start(max_row_bytes);
        if (starts_as_pgn(*start_)) games_.emplace(preview_);
    }
    if (games_) return next_exercise();
    while (const auto line = lines_.next()) {
        if (take_as_framing(*line)) continue;
        if (!layout_ && !is_json_ && !is_epd_) check_kind(*line);
        Entry entry{lines_.number(), line->size()};
        fill(entry, read_draft(*line));
        return entry;
    }
    return std::nullopt;
}

bool PuzzleReader::take_as_framing(std::string_view line) {
    if (line.size() > max_row_bytes || holds_board(line)) return false;
    if (trimmed(line).find_first_not_of(" \t,;|\"") == std::string_view::npos ||
        line.starts_with('#') || line.starts_with("sep=")) {
        return true;
    }
    // A header may come again where files were joined.
    const auto header = trimmed(line).starts_with('{') ? std::nullopt : CsvLayout::of_header(line);
    if (header) use_layout(header);
    return header.has_value();
}

void PuzzleReader::check_kind(std::string_view line) {
    const std::string_view text = trimmed(line);
    if (text == "[" || text == "{" || text.starts_with("[{")) {
        throw base::Problem("error.unknown_format.json_document");
    }
    is_json_ = text.starts_with('{');
    is_epd_ = line.size() <= max_row_bytes && is_epd(line);
    if (is_epd_) return;
    if (!is_json_ && line.size() <= max_row_bytes) use_layout(CsvLayout::of_row(line));
    if (!is_json_ && !layout_ && ++leading_lines_ > max_leading_lines) {
        throw base::Problem("error.unknown_format", {{"lines", max_leading_lines}});
    }
}

tl::expected<void, words::Message> PuzzleReader::split_row(std::string_view line) {
    std::string row;
    while (line.size() <= max_row_bytes) {
        if (split_cells(line, layout_->separator(), cells_)) return {};
        if (row.empty()) row = line;
        // A stray quote must not swallow the puzzles after it.
        const auto more = lines_.next();
        if (!more || (holds_board(*more) && holds_board(row))) {
            if (more) lines_.put_back();
            return tl::unexpected<words::Message>(words::Message("error.bad_row.open_quote"));
        }
        line = row.append("\n").append(*more);
    }
    return too_long("row", max_row_bytes);
}

tl::expected<Draft, words::Message> PuzzleReader::read_draft(std::string_view line) {
    if (line.size() > max_line_bytes) return too_long("line", max_line_bytes);
    const bool json = layout_ ? trimmed(line).starts_with("{\"") : is_json_;
    if (!json && line.size() > max_row_bytes) return too_long("row", max_row_bytes);
    if (!json && !layout_ && !is_epd_) {
        return tl::unexpected(words::Message("error.bad_row.unknown", {{"text", excerpt(line)}}));
    }
    if (!json && layout_) {
        if (const auto split = split_row(line); !split) return tl::unexpected(split.error());
    }
    return or_cause([&] {
        return json ? read_json_line(line) : layout_ ? layout_->read(cells_) : read_epd(line);
    });
}

void PuzzleReader::fill(Entry& entry, tl::expected<Draft, words::Message> draft) {
    if (!draft) {
        entry.record = tl::unexpected(draft.error());
        return;
    }
    for (std::string& name : draft->unknown_themes) {
        if (unknown_themes_.size() < most_unknown_themes) unknown_themes_.insert(std::move(name));
    }
    // However sure the format is of its solver, the side that is mated is not the one.
    if (draft->goal != puzzle::Goal::avoid && solver_is_mated(draft->record.puzzle))
        draft = as_exercise(std::move(draft->record));
    if (draft->exercise) {
        entry.open = std::make_shared<Draft>(*std::move(draft));
    } else {
        entry.record = or_cause([&] { return complete(*std::move(draft)); });
    }
}

} // namespace tactix::formats
