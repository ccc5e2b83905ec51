#include "train/homework_results.hpp"

#include "chess/notation.hpp"
#include "train/progress.hpp"

#include <map>

namespace tactix::train {
namespace {

// Gathers the tries at each puzzle. Many pupils play the same moves, which are replayed once.
class Marker {
public:
    explicit Marker(store::Database& database) : database_(database) {}

    Marked mark(store::Exercise exercise) {
        Column& column = column_of(exercise.puzzle);
        if (!exercise.tried) return {std::move(exercise), ""};
        const store::Try& tried = *exercise.tried;
        std::string line = line_of(column, exercise.puzzle, tried);
        ++column.results.tried;
        if (!tried.succeeded() && tried.result != store::Result::playable) ++column.results.failed;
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

    Column& column_of(std::int64_t puzzle) {
        const auto [place, is_new] = columns_.try_emplace(puzzle);
        if (is_new) {
            place->second.results.puzzle = store::puzzle_by_number(database_, puzzle).puzzle;
            order_.push_back(puzzle);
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
    std::map<std::int64_t, Column> columns_;
    std::vector<std::int64_t> order_;
};

} // namespace

HomeworkResults homework_results(const Context& context, AssignmentKey key) {
    return context.pool.read([&](store::Database& database) {
        HomeworkResults results;
        HomeworkSummary& summary = results.summary;
        summary.assignment = coached_assignment(database, key);
        const store::Assignment& assignment = summary.assignment;
        summary.class_name = store::class_by_id(database, assignment.class_id).name;
        summary.role = store::Role::coach;
        Marker marker(database);
        // So that the puzzles are there, and in order, before any pupil is.
        for (const store::Exercise& exercise : store::exercises_of(database, assignment, key.user))
            marker.mark({.puzzle = exercise.puzzle});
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
        return results;
    });
}

} // namespace tactix::train
