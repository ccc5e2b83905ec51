#include "train/homework_results.hpp"

#include "chess/notation.hpp"
#include "train/disclosure.hpp"
#include "train/progress.hpp"

#include <map>

namespace tactix::train {
namespace {

// Gathers the tries at each puzzle. Many pupils play the same moves, which are replayed once.
class Marker {
public:
    Marker(store::Database& database, Stakes stakes)
        : database_(database), stakes_(std::move(stakes)) {}

    Marked mark(store::Exercise exercise) {
        Column& column = column_of(exercise);
        if (!exercise.tried) return {std::move(exercise), ""};
        const store::Try& tried = *exercise.tried;
        ++column.results.tried;
        if (!tried.succeeded() && tried.result != store::Result::playable) ++column.results.failed;
        if (column.results.withheld) {
            exercise.tried->moves.clear();
            return {std::move(exercise), ""};
        }
        std::string line = line_of(column, exercise.puzzle, tried);
        if (tried.result == store::Result::wrong || tried.result == store::Result::not_best) {
            const int pupils = ++column.errors[line];
            std::optional<CommonError>& common = column.results.common_error;
            if (!common || pupils > common->pupils)
                common = CommonError{tried.moves.back(), line, pupils};
        }
        return {std::move(exercise), std::move(line)};
    }

    std::vector<PuzzleResults> take_results() {
        std::vector<PuzzleResults> results;
        results.reserve(order_.size());
        for (const std::int64_t puzzle : order_)
            results.push_back(std::move(columns_.at(puzzle).results));
        return results;
    }

private:
    struct Column {
        PuzzleResults results;
        std::map<std::pair<int, std::string>, std::string> lines; // by revision and moves
        std::map<std::string, int> errors;                        // by line
    };

    Column& column_of(const store::Exercise& exercise) {
        const auto [place, is_new] = columns_.try_emplace(exercise.puzzle);
        if (is_new) {
            const store::StoredPuzzle stored = store::puzzle_by_number(database_, exercise.puzzle);
            place->second.results = {.puzzle = stored.puzzle,
                                     .number = exercise.number,
                                     .retired = stored.retired,
                                     .withheld = stakes_.include(stored.puzzle)};
            order_.push_back(exercise.puzzle);
        }
        return place->second;
    }

    const std::string& line_of(Column& column, std::int64_t number, const store::Try& tried) {
        const auto [place, is_new] =
            column.lines.try_emplace({tried.revision, chess::to_uci(tried.moves)});
        if (is_new && !tried.moves.empty()) {
            const puzzle::Puzzle judged =
                store::puzzle_at_revision(database_, number, tried.revision).puzzle;
            const std::span moves(tried.moves);
            const Progress before_last = replay(judged, moves.first(moves.size() - 1));
            place->second =
                chess::to_numbered_san(judged.start(), line_to(before_last, moves.back()));
        }
        return place->second;
    }

    store::Database& database_;
    Stakes stakes_;
    std::map<std::int64_t, Column> columns_;
    std::vector<std::int64_t> order_;
};

} // namespace

HomeworkResults homework_results(const Context& context, AssignmentKey key) {
    HomeworkResults results;
    context.pool.read([&](store::Database& database) {
        HomeworkSummary& summary = results.summary;
        summary.assignment = coached_assignment(database, key);
        const store::Assignment& assignment = summary.assignment;
        summary.class_name = store::class_by_id(database, assignment.class_id).name;
        summary.role = store::Role::coach;
        Marker marker(database, Stakes(database, key.user, context.clock()));
        // So that the puzzles are there, and in order, before any pupil is.
        for (const store::Exercise& exercise : store::exercises_of(database, assignment, key.user))
            marker.mark({.number = exercise.number, .puzzle = exercise.puzzle});
        int finished = 0;
        for (store::Member& pupil : store::pupils_of(database, assignment.class_id)) {
            auto exercises = store::exercises_of(database, assignment, pupil.user);
            PupilResults row{.pupil = std::move(pupil), .completion = completion_of(exercises)};
            for (store::Exercise& exercise : exercises)
                row.exercises.push_back(marker.mark(std::move(exercise)));
            finished += row.completion.finished() ? 1 : 0;
            results.pupils.push_back(std::move(row));
        }
        summary.pupils = static_cast<int>(results.pupils.size());
        summary.finished = finished;
        results.puzzles = marker.take_results();
        if (!assignment.personal) std::ranges::sort(results.puzzles, {}, &PuzzleResults::number);
    });
    Disclosure disclosure;
    for (const PuzzleResults& column : results.puzzles) {
        if (!column.withheld) disclosure.add(column.puzzle);
    }
    disclose(context, key.user, disclosure);
    return results;
}

} // namespace tactix::train
