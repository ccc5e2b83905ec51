#include "formats/pgn_exercise.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/author_moves.hpp"
#include "formats/pgn_export_reader.hpp"
#include "formats/text.hpp"

namespace tactix::formats {
namespace {

// Empty for "?".
std::string_view known_tag(const pgn::Game& game, std::string_view name) {
    const std::string_view value = game.tag(name);
    return value.find_first_not_of("?.- ") == std::string_view::npos ? "" : value;
}

bool has_two_players(const pgn::Game& game) {
    // A study has its composer as White, and a code of its material as Black.
    const auto is_name = [](std::string_view name) {
        return !name.empty() && name.find_first_of("(=+") != 0;
    };
    return is_name(known_tag(game, "White")) && is_name(known_tag(game, "Black"));
}

std::string title_of(const pgn::Game& game) {
    for (const std::string_view name : {"ChapterName", "Title"}) {
        if (!known_tag(game, name).empty()) return std::string(game.tag(name));
    }
    if (has_two_players(game)) return fmt::format("{} - {}", game.tag("White"), game.tag("Black"));
    for (const std::string_view name : {"White", "Black", "Event"}) {
        if (!known_tag(game, name).empty()) return std::string(game.tag(name));
    }
    return {};
}

// The tag, or where that says nothing, what ends the moves.
std::string_view result_of(const pgn::Game& game) {
    for (const auto& [name, value] : game.tags) {
        if (name != "Result") continue;
        if (const auto result = pgn::as_result(value); result && result != "*") return *result;
    }
    return {};
}

// The first text of [%tqu "En","What now?",...], after its language.
std::string question_in(std::string_view comment) {
    comment.remove_prefix(comment.find("[%tqu"));
    for (int quote = 0; quote < 3; ++quote) base::take_until(comment, "\"");
    return std::string(base::take_until(comment, "\"]"));
}

// A question comes before any diagram. A mark after the last move starts nothing.
void start_at_mark(Draft& draft) {
    Exercise& exercise = *draft.exercise;
    std::vector<std::size_t> places = line_after(exercise.nodes);
    places.insert(places.begin(), 0);
    if (places.size() > 1) places.pop_back();
    for (const pgn::Mark mark : {pgn::Mark::question, pgn::Mark::diagram}) {
        for (std::size_t plies = 0; plies < places.size(); ++plies) {
            std::vector<std::string>& comments = exercise.nodes[places[plies]].comments;
            const auto marked = std::ranges::find(comments, mark, pgn::mark_in);
            if (marked == comments.end()) continue;
            exercise.marked = plies > 0;
            exercise.mover_solves = mark == pgn::Mark::question;
            if (exercise.mover_solves) comments.push_back(question_in(*marked));
            start_after(draft, plies);
            return;
        }
    }
}

void drop_diagram_captions(std::span<pgn::MoveNode> nodes) {
    for (pgn::MoveNode& node : nodes) {
        std::erase_if(node.comments, [](const std::string& comment) {
            return pgn::mark_in(comment_text(comment)) == pgn::Mark::diagram;
        });
    }
}

// Chess.com's tag lists the solution, without the move before it.
std::optional<chess::Color> side_of_tactic_line(const pgn::Game& game, const chess::Position& start,
                                                std::span<const chess::Move> line) {
    const std::string listed(known_tag(game, "Tactic_line"));
    if (listed.empty()) return std::nullopt;
    for (std::size_t plies = 0; plies < std::min<std::size_t>(2, line.size()); ++plies) {
        const chess::Position position = start.after(line.first(plies));
        const pgn::Annotated read = pgn::read_annotated(position, listed);
        if (read.problem.empty() && read.nodes.size() > 1 && read.nodes[1].move == line[plies])
            return position.turn();
    }
    return std::nullopt;
}

void gather_sides(Exercise& exercise, const pgn::Game& game, const chess::Position& start) {
    const auto name_by = [&](std::string_view text, std::string_view white,
                             std::string_view black) {
        if (text == white) exercise.named.push_back(chess::Color::white);
        if (text == black) exercise.named.push_back(chess::Color::black);
    };
    name_by(base::lower_case(game.tag("Orientation")), "white", "black");
    name_by(result_of(game), "1-0", "0-1");
    if (const auto side = side_of_tactic_line(game, start, main_moves(exercise)))
        exercise.named.push_back(*side);
    if (exercise.nodes.front().next.empty()) return;
    const pgn::Sign sign = exercise.nodes[exercise.nodes.front().next.front()].sign;
    if (sign != pgn::Sign::none)
        exercise.named.push_back(sign == pgn::Sign::good ? start.turn() : ~start.turn());
}

// All that is said of the task before the first move, in lower case.
std::string task_text(const Exercise& exercise, const pgn::Game& game) {
    std::string text = comments_on(exercise.nodes.front());
    for (const char* const name :
         {"Termination", "ChapterName", "Title", "White", "Black", "Event"})
        text.append(" | ") += game.tag(name);
    return base::lower_case(one_line(text));
}

std::optional<int> mate_announced_in(std::string_view text) {
    constexpr std::array numbers = std::to_array<std::string_view>(
        {"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"});
    for (const std::string_view lead : {"mate in ", "mates in "}) {
        const std::size_t at = text.find(lead);
        if (at == std::string_view::npos) continue;
        std::string_view rest = text.substr(at + lead.size());
        const std::string_view word = base::take_until(rest, " .,:;!?)");
        if (const auto* const known = std::ranges::find(numbers, word); known != numbers.end())
            return static_cast<int>(known - numbers.begin()) + 1;
        if (const auto number = base::parse_number<int>(word); number > 0) return number;
    }
    return std::nullopt;
}

judge::Claim claim_of(const Exercise& exercise, const pgn::Game& game, std::string_view task) {
    const std::vector<std::size_t> line = line_after(exercise.nodes);
    if (!line.empty() && exercise.nodes[line.back()].drawn) return judge::Claim::draw;
    // Between two players, the result is that of their game.
    if (result_of(game) == "1/2-1/2")
        return has_two_players(game) ? judge::Claim::hinted_draw : judge::Claim::draw;
    const auto says = [&](std::initializer_list<std::string_view> phrases) {
        return std::ranges::any_of(
            phrases, [&](auto phrase) { return task.find(phrase) != std::string_view::npos; });
    };
    if (says({"to draw", "and draw", "draw in ", "equalize", "equalise"}))
        return judge::Claim::hinted_draw;
    return says({"to win", "and win"}) ? judge::Claim::win : judge::Claim::none;
}

} // namespace

Draft read_exercise(pgn::Annotated game) {
    if (!game.problem.empty()) throw base::Problem(with_printable_text(game.problem));
    const pgn::Game& header = game.game;
    Draft draft{.record = {.notes = puzzle::Notes{.title = one_line(title_of(header))}},
                .exercise = Exercise{.nodes = std::move(game.nodes)}};
    set_start(draft.record.puzzle, header.start);
    if (read_as_export(draft, header)) return draft;

    Exercise& exercise = *draft.exercise;
    start_at_mark(draft);
    drop_diagram_captions(exercise.nodes);
    gather_sides(exercise, header, draft.record.puzzle.start());
    const std::string task = task_text(exercise, header);
    exercise.mate_in = mate_announced_in(task);
    exercise.claim = claim_of(exercise, header, task);
    return draft;
}

} // namespace tactix::formats
