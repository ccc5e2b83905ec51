#include "api/class_views.hpp"
#include "api/downloads.hpp"
#include "api/filter_input.hpp"
#include "base/typed_text.hpp"
#include "chess/notation.hpp"
#include "formats/csv.hpp"
#include "train/homework_results.hpp"

namespace tactix::api {
namespace {

train::AssignmentKey assignment_key(const Call& call) {
    return {.user = call.registered_user().id, .assignment = call.path_id("assignment")};
}

// Which puzzles are to be drawn.
store::Assignment choice_in(const Input& body) {
    store::Assignment choice;
    choice.filter = filter_in(body);
    if (body.has("collection")) choice.filter.collection = body.integer("collection");
    if (body.has("count")) choice.count = static_cast<int>(body.integer("count"));
    choice.repeats = body.flag("repeats");
    return choice;
}

Json position_json(const puzzle::Puzzle& puzzle) {
    return {
        {"puzzle", puzzle.id},
        {"fen", puzzle.before.fen()},
        {"setup", puzzle.setup.uci()},
        {"rating", puzzle.rating},
        {"solution", chess::to_numbered_san(puzzle.start(), puzzle::main_line(puzzle.solution))}};
}

http::Response post_assignment(Call& call) {
    const std::int64_t user = call.registered_user().id;
    const Input& body = call.body;
    train::HomeworkRequest request{.assignment = choice_in(body)};
    request.assignment.name = body.text("name");
    request.assignment.due_at = body.integer_if_any("due");
    if (body.has("personal")) request.assignment.personal = body.word<store::Personal>("personal");
    if (body.has("puzzles")) {
        request.puzzles = body.texts("puzzles");
        for (std::string& id : request.puzzles) id = std::string(base::id_in_link(id));
    }
    const std::int64_t id =
        train::set_homework(call.context, {user, call.path_id("class")}, std::move(request));
    return json_response(homework_json(train::view_homework(call.context, {user, id})));
}

http::Response post_candidates(Call& call) {
    constexpr int shown = 60;
    const std::int64_t user = call.registered_user().id;
    store::Assignment choice = choice_in(call.body);
    if (choice.count == 0) choice.count = shown;
    const auto puzzles =
        train::homework_candidates(call.context, {user, call.path_id("class")}, choice);
    return json_response({{"puzzles", list_json(puzzles, position_json)}});
}

http::Response get_own_homework(Call& call) {
    const auto to_do = train::homework_to_do(call.context, call.user().id);
    return json_response({{"assignments", list_json(to_do, homework_json)}});
}

http::Response get_assignment(Call& call) {
    return json_response(homework_json(train::view_homework(call.context, assignment_key(call))));
}

http::Response post_homework_download(Call& call) {
    const train::AssignmentKey key = assignment_key(call);
    const auto pupil = call.body.integer_if_any("pupil");
    const train::Handout handout = train::printable_homework(call.context, key, pupil);
    std::vector<std::int64_t> puzzles;
    formats::WorksheetStyle style{.title = handout.title, .answers = handout.answers};
    for (const store::Exercise& exercise : handout.exercises) {
        puzzles.push_back(exercise.puzzle);
        style.numbers[exercise.puzzle_id] = exercise.number;
    }
    return puzzle_download(call, puzzles, std::move(style));
}

http::Response patch_assignment(Call& call) {
    const train::AssignmentKey key = assignment_key(call);
    train::HomeworkChange change{.due_at = call.body.integer_if_any("due"),
                                 .no_due_date = call.body.flag("no_due_date")};
    if (call.body.has("name")) change.name = call.body.text("name");
    train::change_homework(call.context, key, change);
    return get_assignment(call);
}

http::Response delete_own_assignment(Call& call) {
    train::withdraw_homework(call.context, assignment_key(call));
    return empty_response();
}

bool is_late(const store::Try& tried, const store::Assignment& assignment) {
    return assignment.due_at && tried.at > *assignment.due_at;
}

Json pupil_results_json(const train::PupilResults& row, const store::Assignment& assignment) {
    Json tries = Json::array();
    Json numbers = Json::array();
    for (const auto& [exercise, line] : row.exercises) {
        numbers.push_back(exercise.number);
        if (!exercise.tried) continue;
        const store::Try& tried = *exercise.tried;
        // Field by field, as a list of pairs takes several times as long, and there are many.
        Json& cell = tries.emplace_back();
        cell["puzzle"] = exercise.puzzle_id;
        cell["result"] = word(tried.result);
        cell["moves"] = moves_json(tried.moves);
        cell["line"] = line;
        cell["time_ms"] = tried.time_ms;
        if (is_late(tried, assignment)) cell["late"] = true;
        if (tried.met_before) cell["met_before"] = true;
    }
    Json json = person_json(row.pupil);
    json["solved"] = row.completion.solved;
    json["assigned"] = row.completion.puzzles;
    json["numbers"] = std::move(numbers);
    json["puzzles"] = std::move(tries);
    return json;
}

Json puzzle_results_json(const train::PuzzleResults& column, const store::Assignment& assignment) {
    Json json = position_json(column.puzzle);
    if (!assignment.personal) json["number"] = column.number;
    if (column.retired) json["retired"] = true;
    if (column.withheld) json.update({{"withheld", true}, {"solution", ""}});
    json.update({{"tried", column.tried}, {"failed", column.failed}});
    if (const auto& error = column.common_error) {
        json["common_error"] = {
            {"move", error->move.uci()}, {"line", error->line}, {"pupils", error->pupils}};
    }
    return json;
}

http::Response get_results(Call& call) {
    const auto results = train::homework_results(call.context, assignment_key(call));
    Json json;
    json["assignment"] = homework_json(results.summary);
    json["puzzles"] = list_json(results.puzzles, [&](const train::PuzzleResults& column) {
        return puzzle_results_json(column, results.summary.assignment);
    });
    json["pupils"] = list_json(results.pupils, [&](const train::PupilResults& row) {
        return pupil_results_json(row, results.summary.assignment);
    });
    return json_response(json);
}

// A row for each pupil and puzzle. The byte order mark tells a spreadsheet that this is UTF-8.
http::Response get_results_csv(Call& call) {
    using formats::text_cell;
    const auto results = train::homework_results(call.context, assignment_key(call));
    std::string text = "\uFEFFPupil,Login,Number,Puzzle,Result,Seconds,Moves,Late\r\n";
    for (const train::PupilResults& row : results.pupils) {
        const std::string names =
            text_cell(row.pupil.shown_name()) + "," + text_cell(row.pupil.name);
        if (row.exercises.empty()) text += names + ",,,not_done,,,\r\n";
        for (const auto& [exercise, line] : row.exercises) {
            text += fmt::format("{},{},{},", names, exercise.number, text_cell(exercise.puzzle_id));
            const auto& tried = exercise.tried;
            text += tried ? fmt::format("{},{},{},{}\r\n", word(tried->result),
                                        (tried->time_ms + 500) / 1000, text_cell(line),
                                        is_late(*tried, results.summary.assignment) ? "yes" : "no")
                          : "not_done,,,\r\n";
        }
    }
    return http::download("text/csv; charset=utf-8", "results.csv", std::move(text));
}

} // namespace

Routes homework_routes() {
    return {
        {"POST", "/api/v1/classes/{class}/assignments", post_assignment, list_allowance},
        {"POST", "/api/v1/classes/{class}/candidates", post_candidates, slow},
        {"GET", "/api/v1/me/homework", get_own_homework},
        {"GET", "/api/v1/assignments/{assignment}", get_assignment},
        {"PATCH", "/api/v1/assignments/{assignment}", patch_assignment},
        {"DELETE", "/api/v1/assignments/{assignment}", delete_own_assignment, slow},
        {"POST", "/api/v1/assignments/{assignment}/download", post_homework_download, slow},
        {"GET", "/api/v1/assignments/{assignment}/results", get_results, slow},
        {"GET", "/api/v1/assignments/{assignment}/results.csv", get_results_csv, slow},
    };
}

} // namespace tactix::api
