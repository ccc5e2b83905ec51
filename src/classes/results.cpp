#include "classes/results.hpp"

#include "base/lists.hpp"
#include "chess/notation.hpp"
#include "formats/csv.hpp"
#include "solving/disclosure.hpp"

#include <map>

namespace tactix::classes {
namespace {

// Gathers the tries at each puzzle. Many pupils play the same moves, which are replayed once.
class ResultsTable {
public:
    ResultsTable(Database& database, const Assignment& assignment, solving::Disclosure& disclosure)
        : database_(database), assignment_(assignment), disclosure_(disclosure) {}

    void add_puzzle(const Exercise& exercise) {
        if (!columns_.try_emplace(exercise.puzzle, Column{puzzles.size()}).second) return;
        const store::StoredPuzzle stored = store::puzzle_by_number(database_, exercise.puzzle);
        PuzzleResults& results =
            puzzles.emplace_back(PuzzleResults{puzzle_with_solution(stored.puzzle)});
        if (!assignment_.personal) results.number = exercise.number;
        results.retired = stored.retired;
        results.withheld = !disclosure_.may_show_solution(stored.puzzle);
        if (results.withheld) results.solution.clear();
    }

    // Its puzzle must have been added, and tried.
    MarkedTry mark(const Exercise& exercise) {
        Column& column = columns_.at(exercise.puzzle);
        PuzzleResults& results = puzzles[column.place];
        const Try& tried = *exercise.tried;
        MarkedTry cell{.puzzle = exercise.puzzle_id,
                       .result = tried.result,
                       .time_ms = tried.time_ms,
                       .late = assignment_.due_at && tried.finished_at > assignment_.due_at,
                       .met_before = !tried.first};
        ++results.tried;
        if (exercise.is_failed()) ++results.failed;
        if (results.withheld || tried.moves.empty()) return cell;
        cell.moves = tried.moves;
        std::string& line = column.lines[key_of(tried)];
        if (line.empty()) line = line_played(exercise.puzzle, tried);
        cell.line = line;
        const int pupils = is_failed_move(tried.result) ? ++column.errors[line] : 0;
        if (pupils > results.common_error.value_or(CommonError{}).pupils)
            results.common_error = {tried.moves.back(), line, pupils};
        return cell;
    }

    std::vector<PuzzleResults> puzzles;

private:
    // All that the line of a try depends on.
    using TryKey = std::tuple<int, bool, std::string, std::string, std::vector<std::size_t>>;

    struct Column {
        std::size_t place = 0; // in `puzzles`
        std::map<TryKey, std::string> lines;
        std::map<std::string, int> errors; // by line
    };

    static TryKey key_of(const Try& tried) {
        using Lines = store::TextForm<std::vector<solving::Moves>>;
        return {tried.revision, is_failed_move(tried.result), chess::to_uci(tried.moves),
                Lines::write(tried.course.later_defences), tried.own_moves};
    }

    // The line in which a move failed, so that the same error reads the same; or else all lines.
    std::string line_played(PuzzleNumber number, const Try& tried) {
        const puzzle::Puzzle judged =
            store::puzzle_at_revision(database_, number, tried.revision).puzzle;
        const std::span moves(tried.moves);
        const solving::Progress before_last(judged, tried.course, moves.first(moves.size() - 1),
                                            tried.own_moves);
        solving::Progress::Answered last{before_last.line_to(moves.back())};
        std::vector<solving::Progress::Answered> lines;
        if (!is_failed_move(tried.result) && !before_last.answered().empty()) {
            lines = before_last.answered();
            last.from = before_last.branching()->index;
        }
        lines.push_back(std::move(last));
        std::string text;
        for (const auto& [line, from] : lines) {
            text.append(text.empty() ? "" : "; ") += chess::to_numbered_san(
                judged.start().after(std::span(line).first(from)), std::span(line).subspan(from));
        }
        return text;
    }

    Database& database_;
    const Assignment& assignment_;
    solving::Disclosure& disclosure_;
    std::map<PuzzleNumber, Column> columns_;
};

} // namespace

HomeworkResults homework_results(const Context& context, AssignmentKey key) {
    return solving::disclosing(
        context, key.user, [&](Database& database, solving::Disclosure& disclosure) {
            const Assignment assignment = coached_assignment(database, key);
            HomeworkResults results{homework_view(database, assignment, {.role = Role::coach})};
            ResultsTable table(database, assignment, disclosure);
            // So that the puzzles are there before any pupil is.
            for (const Exercise& exercise : exercises_of(database, assignment, key.user))
                table.add_puzzle(exercise);
            std::size_t finished = 0;
            for (const Member& pupil : pupils_of(database, assignment.class_)) {
                const auto exercises = exercises_of(database, assignment, pupil.user);
                PupilResults row{person_of(pupil),
                                 std::ranges::count_if(exercises, &Exercise::is_solved)};
                for (const Exercise& exercise : exercises) {
                    table.add_puzzle(exercise);
                    row.assigned.push_back(exercise.puzzle_id);
                    row.numbers.push_back(exercise.number);
                    if (exercise.tried) row.puzzles.push_back(table.mark(exercise));
                }
                row.drills = drills_of(database, assignment, pupil.user);
                finished += has_finished(assignment, exercises, row.drills) ? 1 : 0;
                results.pupils.push_back(std::move(row));
            }
            results.assignment.pupils = results.pupils.size();
            results.assignment.finished = finished;
            results.puzzles = std::move(table.puzzles);
            std::ranges::stable_sort(results.puzzles, {}, &PuzzleResults::number);
            return results;
        });
}

// The byte order mark tells a spreadsheet that this is UTF-8.
std::string to_csv(const HomeworkResults& results, const words::Locale& locale) {
    using formats::text_cell;
    const auto cell = [&](const char* key, std::string_view value) {
        return text_cell(locale.text(key, {{"value", value}}));
    };
    const auto headings = base::transformed(
        std::array{"pupil", "login", "number", "puzzle", "result", "seconds", "moves", "late"},
        std::bind_front(cell, "results.heading"));
    const std::string not_done = cell("results.result", "not_done") + ",,,\r\n";
    std::string text = fmt::format("\uFEFF{}\r\n", fmt::join(headings, ","));
    for (const PupilResults& row : results.pupils) {
        const std::string names =
            text_cell(row.full_name.value_or(row.name)) + "," + text_cell(row.name);
        if (row.assigned.empty() && row.drills.empty())
            text.append(names).append(",,,").append(not_done);
        for (std::size_t at = 0; at < row.assigned.size(); ++at) {
            text += fmt::format("{},{},{},", names, row.numbers[at], text_cell(row.assigned[at]));
            const auto tried = std::ranges::find(row.puzzles, row.assigned[at], &MarkedTry::puzzle);
            text += tried == row.puzzles.end()
                        ? not_done
                        : fmt::format(
                              "{},{},{},{}\r\n", cell("results.result", base::word(tried->result)),
                              (tried->time_ms + 500) / 1000, text_cell(locale.moves(tried->line)),
                              cell("results.late", tried->late ? "yes" : "no"));
        }
        for (const HomeworkDrill& drill : row.drills) {
            text += fmt::format("{},,{},", names, text_cell(locale.text(drill.title)));
            text += drill.tries == 0
                        ? not_done
                        : cell("results.result", drill.passed ? "solved" : "wrong") + ",,,\r\n";
        }
    }
    return text;
}

} // namespace tactix::classes
