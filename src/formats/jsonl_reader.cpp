#include "base/error.hpp"
#include "formats/jsonl.hpp"
#include "formats/text.hpp"
#include "pgn/annotated.hpp"
#include "pgn/limits.hpp"
#include "puzzle/solution_text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace tactix::formats {
namespace {

using Json = nlohmann::json;

// A value with the name by which a message calls it. A null counts as missing.
class Field {
public:
    Field(const Json& json, std::string_view name) : json_(&json), name_(name) {}

    explicit operator bool() const { return !json_->is_null(); }

    Field operator[](std::string_view key) const {
        static const Json missing;
        require(json_->is_object(), "object");
        const auto found = json_->find(key);
        return {found == json_->end() ? missing : *found, key};
    }

    [[nodiscard]] const std::string& text() const {
        require(json_->is_string(), "text");
        return json_->get_ref<const std::string&>();
    }

    [[nodiscard]] std::string text_or_blank() const { return *this ? text() : ""; }

    [[nodiscard]] double number(Range range) const {
        // Tools that turn tables into JSON leave numbers as text.
        if (json_->is_string()) return read_number(name_, trimmed(text()), range);
        require(json_->is_number(), "number");
        const auto value = json_->get<double>();
        if (!range.holds(value)) refuse_number(name_, json_->dump(), range);
        return value;
    }

    [[nodiscard]] std::optional<double> number_or_blank(Range range) const {
        if (!*this) return std::nullopt;
        if (json_->is_string()) return read_number_or_blank(name_, trimmed(text()), range);
        return number(range);
    }

    [[nodiscard]] int whole_number(Range range) const {
        const double value = number(range);
        require(value == std::floor(value), "integer");
        return static_cast<int>(value);
    }

    // A missing list is an empty one.
    [[nodiscard]] std::vector<Field> items() const {
        if (*this) require(json_->is_array(), "list");
        std::vector<Field> fields;
        for (const Json& item : *json_) fields.emplace_back(item, name_);
        return fields;
    }

    [[nodiscard]] std::vector<std::string_view> texts() const {
        std::vector<std::string_view> found;
        for (const Field item : items()) found.emplace_back(item.text());
        return found;
    }

private:
    void require(bool holds, std::string_view kind) const {
        if (holds) return;
        if (!*this) throw base::Problem("error.missing_field", {{"field", name_}});
        throw base::Problem("error.bad_field.json_type",
                            {{"field", name_}, {"found", json_->type_name()}, {"wanted", kind}});
    }

    const Json* json_;
    std::string_view name_;
};

// Checked before parsing, as each level and each value costs the parser memory. So does
// each tab, which it spells out in its message if the line is malformed.
void check_size(std::string_view line) {
    int depth = 0;
    int values = 0;
    bool in_string = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char symbol = line[at];
        if (symbol == '"') {
            in_string = !in_string;
        } else if (in_string) {
            if (symbol == '\\') ++at;
        } else if (symbol == ']' || symbol == '}') {
            --depth;
        } else if ((symbol == '[' || symbol == '{') && ++depth > max_json_depth) {
            throw base::Problem("error.bad_json.deep", {{"most", max_json_depth}});
        } else if (std::string_view("[{,:\t").find(symbol) != std::string_view::npos &&
                   ++values > max_json_values) {
            throw base::Problem("error.bad_json.many_values", {{"most", max_json_values}});
        }
    }
}

Json parse_json(std::string_view line) {
    check_size(line);
    try {
        return Json::parse(line);
    } catch (const Json::parse_error& error) {
        if (error.byte > line.size()) {
            throw base::Problem("error.bad_json.cut_off");
        }
        throw base::Problem("error.bad_json.malformed", {{"byte", error.byte}});
    } catch (const Json::out_of_range&) {
        throw base::Problem("error.bad_json.large_number");
    }
}

chess::Score score_from(Field field) {
    if (const Field mate = field["mate"]) {
        return chess::Score::mate_in(mate.whole_number({-1000, 1000}));
    }
    const double pawns = field["pawns"].number({-500, 500});
    return chess::Score::centipawns(static_cast<int>(std::lround(pawns * 100)));
}

// A branch without its reply and next turn, which is all that a mistake has.
puzzle::Branch move_from(Field entry, const chess::Position& position) {
    puzzle::Branch branch{.move = read_move(position, entry["move"].text())};
    if (const Field score = entry["score"]) branch.score = score_from(score);
    branch.continuation = read_moves(position.after(branch.move), entry["continuation"].texts());
    return branch;
}

puzzle::Turn turn_from(Field field, const chess::Position& position, int number) {
    if (number > puzzle::max_solution_turns) refuse_long_solution();
    puzzle::Turn turn;
    for (const Field entry : field["accepted"].items()) {
        puzzle::Branch& branch = turn.branches.emplace_back(move_from(entry, position));
        const chess::Position moved = position.after(branch.move);
        if (entry["reply"] || entry["next"]) {
            branch.reply = read_move(moved, entry["reply"].text());
            branch.next = turn_from(entry["next"], moved.after(*branch.reply), number + 1);
        }
    }
    for (const Field entry : field["rejected"].items()) {
        turn.rejected.push_back(
            {read_move(position, entry["move"].text()), score_from(entry["score"])});
    }
    return turn;
}

// The tree that `line`, `accepted` and `continuation` describe: an alternative ends its branch.
puzzle::Turn tree_from_main_line(Field root, chess::Position position) {
    puzzle::Turn tree = read_line(position, root["line"].texts());
    const std::vector<Field> accepted = root["accepted"].items();
    const auto turns = static_cast<std::size_t>(puzzle::solver_moves(tree));
    if (!accepted.empty() && accepted.size() != turns) {
        throw base::Problem("error.bad_puzzle.accepted_lists",
                            {{"lists", accepted.size()}, {"moves", turns}});
    }
    puzzle::Turn* turn = &tree;
    for (std::size_t number = 0;; ++number) {
        if (!accepted.empty()) {
            for (const std::string_view text : accepted[number].texts()) {
                const chess::Move move = read_move(position, text);
                if (turn->find(move) == nullptr) turn->branches.push_back({.move = move});
            }
        }
        puzzle::Branch& main = turn->branches.front();
        position.play(main.move);
        if (!main.reply) {
            main.continuation = read_moves(position, root["continuation"].texts());
            return tree;
        }
        position.play(*main.reply);
        turn = &main.next;
    }
}

// The main line's fields repeat part of the tree. Where only one was edited, neither can be
// trusted.
void check_main_line(Field root, const puzzle::Puzzle& puzzle) {
    const auto check = [](std::string_view name, bool agrees) {
        if (agrees) return;
        throw base::Error(R"("{}" disagrees with "solution": change both, or remove one)", name);
    };
    const auto same = [](Field list, const std::vector<chess::Move>& moves) {
        return std::ranges::equal(list.texts(), moves, {}, {}, &chess::Move::uci);
    };
    const puzzle::Turn& tree = puzzle.solution;
    if (const Field line = root["line"]) check("line", same(line, puzzle::main_line(tree)));
    if (const Field lists = root["accepted"]) {
        check("accepted",
              std::ranges::equal(lists.items(), puzzle::accepted_on_main_line(tree), same));
    }
    if (const Field moves = root["continuation"]) {
        check("continuation", same(moves, puzzle::main_line_end(tree).continuation));
    }
}

// Gives the puzzle its mistake too, which alone implies the goal.
std::optional<puzzle::Goal> read_goal(Field root, puzzle::Puzzle& puzzle) {
    const Field mistake = root["mistake"];
    const std::string named = root["goal"].text_or_blank();
    if (named.empty() && !mistake) return std::nullopt;
    const auto goal = named.empty() ? puzzle::Goal::avoid : puzzle::parse_goal(named);
    if (!goal) throw base::Problem("error.bad_puzzle.goal", {{"text", excerpt(named)}});
    if (mistake && goal != puzzle::Goal::avoid)
        throw base::Problem("error.bad_puzzle.mistake_without_avoid");
    puzzle.goal = *goal;
    if (mistake) puzzle.mistake = move_from(mistake, puzzle.start());
    if (const auto fault = puzzle::find_fault(puzzle)) throw base::Error(*fault);
    return goal;
}

// Those that do not hold, as after an edit of the solution, are searched for anew.
puzzle::Reasons reasons_from(Field list, const chess::Position& start) {
    constexpr std::size_t longest_text = 2000;
    std::string text;
    for (const Field reason : list.items()) {
        text += fmt::format("{} {} {};", reason["kind"].text(), reason["outcome"].text(),
                            fmt::join(reason["line"].texts(), " "));
    }
    puzzle::Reasons reasons;
    if (text.size() <= longest_text)
        merge_reasons(reasons, puzzle::decode_reasons(text, start).value_or(puzzle::Reasons()));
    return reasons;
}

std::optional<puzzle::Provenance> provenance_from(Field field) {
    if (!field) return std::nullopt;
    return puzzle::Provenance{field["engine"].text(), field["settings"].text(),
                              field["player"].text_or_blank()};
}

std::pair<std::string, std::string> tag_from(Field field) {
    const std::vector<std::string_view> parts = field.texts();
    if (parts.size() != 2) throw base::Problem("error.bad_puzzle.tag_form");
    if (parts[0].size() + parts[1].size() > pgn::max_tag_bytes) {
        throw base::Problem("error.bad_puzzle.long_tag", {{"most", pgn::max_tag_bytes}});
    }
    return {std::string(parts[0]), std::string(parts[1])};
}

puzzle::Source source_from(Field field, const puzzle::Puzzle& puzzle) {
    puzzle::Source source;
    const std::vector<Field> tags = field["tags"].items();
    // No more of them is split up than it takes to see that they are too many.
    const std::string_view text = field["moves"].text();
    constexpr std::size_t longest_text = 16 * pgn::max_plies;
    const std::vector<std::string_view> moves = words(text.substr(0, longest_text));
    if (tags.size() > pgn::max_tags || moves.size() > pgn::max_plies ||
        text.size() > longest_text) {
        throw base::Problem("error.bad_puzzle.large_game",
                            {{"tags", pgn::max_tags}, {"plies", pgn::max_plies}});
    }
    for (const Field tag : tags) source.tags.push_back(tag_from(tag));
    if (const Field fen = field["fen"]) source.start = read_fen(fen.text());
    source.moves = read_moves(source.start, moves);
    source.ply = field["ply"].whole_number({-1, static_cast<double>(moves.size()) - 1});
    chess::Position reached = source.start;
    for (int ply = 0; ply <= source.ply; ++ply) reached.play(source.moves[ply]);
    if (reached.without_history() != puzzle.start().without_history()) {
        throw base::Problem("error.bad_puzzle.game_misses_position", {{"ply", source.ply}});
    }
    if (const Field mark = field["mark"]) {
        source.mark = mark.text();
        if (source.mark != "found" && source.mark != "missed" && source.mark != "allowed") {
            throw base::Problem("error.bad_puzzle.mark", {{"text", excerpt(*source.mark)}});
        }
    }
    if (const Field mistake = field["mistake"]) source.mistake = move_from(mistake, reached);
    source.mined_with = provenance_from(field["mined_with"]);
    return source;
}

std::optional<puzzle::Listing> listing_from(Field field) {
    if (!field) return std::nullopt;
    return puzzle::Listing{field["id"].text(), field["popularity"].whole_number(popularity_range),
                           field["plays"].whole_number(count_range), field["game_url"].text(),
                           field["openings"].text()};
}

std::optional<puzzle::Notes> notes_from(Field field, const chess::Position& start) {
    if (!field) return std::nullopt;
    puzzle::Notes notes{.title = one_line(field["title"].text_or_blank()),
                        .intro = one_line(field["intro"].text_or_blank())};
    std::size_t size = notes.intro.size();
    for (const Field entry : field["lines"].items()) {
        const puzzle::Note& note = notes.lines.emplace_back(puzzle::Note{
            read_moves(start, entry["moves"].texts()), one_line(entry["comment"].text_or_blank())});
        if (note.line.empty() || note.line.size() > pgn::max_annotated_moves)
            throw base::Problem("error.bad_puzzle.line_length",
                                {{"most", pgn::max_annotated_moves}});
        size += note.comment.size();
    }
    if (size > pgn::max_annotated_text) throw base::Problem("error.long_comments");
    return notes;
}

} // namespace

Draft read_json_line(std::string_view line) {
    const Json json = parse_json(line);
    const Field root(json, "the line");
    Draft draft;
    puzzle::Record& record = draft.record;
    puzzle::Puzzle& puzzle = record.puzzle;

    const std::string& fen = root["fen"].text();
    read_start(puzzle, fen, root["setup"].text());
    if (const Field score = root["score_before"]) puzzle.score_before = score_from(score);
    if (const Field tree = root["solution"]) {
        puzzle.solution = turn_from(tree, puzzle.start(), 1);
        if (const auto fault = puzzle::find_fault(puzzle)) throw base::Error(*fault);
        check_main_line(root, puzzle);
    } else {
        puzzle.solution = tree_from_main_line(root, puzzle.start());
    }
    draft.goal = read_goal(root, puzzle);
    if (root["reasons_searched"]) puzzle.reasons = reasons_from(root["reasons"], puzzle.start());

    for (const std::string_view theme : root["themes"].texts()) draft.add_theme(theme);
    draft.rating = root["rating"].number_or_blank(rating_range);
    draft.rd = root["rd"].number_or_blank(rd_range);
    if (const Field interest = root["interest"])
        puzzle.interest = interest.whole_number({0, puzzle::most_interest});
    if (const Field revision = root["revision"]) {
        record.revision = revision.whole_number({1, count_range.most});
    }
    record.mined_with = provenance_from(root["mined_with"]);
    for (const Field source : root["sources"].items()) {
        record.sources.push_back(source_from(source, puzzle));
    }
    record.listing = listing_from(root["lichess"]);
    record.notes = notes_from(root["author"], puzzle.start());
    if (const auto id = json.find("id"); id != json.end() && id->is_string())
        draft.stated_id = id->get<std::string>();
    // A solution with scores has been searched. As in Lichess's rows, themes without `equality` are
    // those of a win.
    const bool is_exercise =
        !draft.goal && !record.listing && !puzzle.solution.branches.front().score;
    if (is_exercise && !puzzle.themes.contains(puzzle::Theme::equality)) {
        draft.exercise = {.mover_solves = true,
                          .claim = puzzle.themes.empty() ? judge::Claim::none : judge::Claim::win};
    }
    return draft;
}

} // namespace tactix::formats
