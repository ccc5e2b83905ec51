#include "store/personal_data.hpp"

#include <fmt/core.h>

namespace tactix::store {
namespace {

// Each query gives a JSON value named `item` for each row. ?1 is the user.
constexpr std::pair<std::string_view, std::string_view> section_queries[] = {
    {"classes", R"(
        SELECT json_object('name', c.name, 'role', role, 'joined_at', joined_at,
            'full_name', full_name, 'plays_as', plays_as, 'shows_insights', shows_insights,
            'shared_collections', json((SELECT json_group_array(name) FROM class_collections
                JOIN collections ON id = collection WHERE class = c.id AND owner = ?1))) AS item
        FROM class_members JOIN classes AS c ON c.id = class WHERE user = ?1)"},
    {"former_classes", R"(
        SELECT json_object('name', name, 'full_name', full_name, 'plays_as', plays_as) AS item
        FROM former_members JOIN classes ON id = class WHERE user = ?1)"},
    {"homework", R"(
        SELECT json_object('class', c.name, 'name', task.name, 'at', set_at, 'due', due_at,
            'set_by_me', coach = ?1, 'personal', personal,
            'run', (SELECT CAST(id AS TEXT) FROM runs WHERE mode = 'homework' AND subject = task.id
                    AND round = 1 AND user = ?1),
            'puzzles', json((SELECT json_group_array(id) FROM (
                SELECT p.id FROM assigned_puzzles AS given JOIN puzzles AS p ON number = puzzle
                WHERE assignment = task.id AND ifnull(pupil = ?1, 1) ORDER BY given.id)))) AS item
        FROM assignments AS task JOIN classes AS c ON c.id = task.class
        WHERE c.id IN (SELECT class FROM class_members WHERE user = ?1)
           OR task.id IN (SELECT assignment FROM assigned_puzzles WHERE pupil = ?1)
        ORDER BY task.id)"},
    {"runs", R"(
        SELECT json_object('id', CAST(id AS TEXT), 'mode', mode, 'at', started_at, 'round', round,
            'filter', json(filter), 'score', iif(subject IS NULL, score, NULL),
            'ending', ending) AS item
        FROM runs WHERE user = ?1 ORDER BY id)"},
    {"open_attempts", R"(
        SELECT json_object('attempt', CAST(a.id AS TEXT), 'puzzle', p.id, 'mode', mode,
            'started_at', started_at, 'moves', a.moves) AS item
        FROM open_attempts AS a JOIN puzzles AS p ON number = puzzle WHERE user = ?1)"},
    {"appeals", R"(
        SELECT json_object('puzzle', p.id, 'line', line) AS item FROM appellants
        JOIN appeals AS a ON a.id = appeal JOIN puzzles AS p ON number = puzzle WHERE user = ?1)"},
    {"jobs", R"(
        SELECT json_object('at', created_at, 'source', source, 'player', player, 'status', status,
            'games', games, 'puzzles', puzzles, 'error', error) AS item
        FROM jobs WHERE user = ?1 ORDER BY id)"},
    {"notices", R"(
        SELECT json_object('at', at, 'text', text) AS item FROM notices WHERE user = ?1)"},
    {"practice_sets", "SELECT json_quote(scope) AS item FROM practice_rounds WHERE user = ?1"},
    {"solutions_given", "SELECT json_quote(puzzle_id) AS item FROM disclosures WHERE user = ?1"},
};

} // namespace

std::vector<DataSection> personal_data_of(Database& database, std::int64_t user) {
    std::vector<DataSection> sections;
    for (const auto& [name, query] : section_queries) {
        const std::string sql = fmt::format("SELECT json_group_array(json(item)) FROM ({})", query);
        sections.push_back({name, database.value<std::string>(sql, user).value()});
    }
    return sections;
}

} // namespace tactix::store
