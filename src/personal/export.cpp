#include "personal/export.hpp"

#include "appeals/report_view.hpp"
#include "base/lists.hpp"
#include "classes/assignments.hpp"
#include "formats/jsonl.hpp"
#include "personal/me.hpp"
#include "solving/cards.hpp"
#include "solving/deck_list.hpp"
#include "solving/disclosure.hpp"
#include "solving/json.hpp"
#include "solving/own_notes.hpp"
#include "solving/profile.hpp"
#include "store/collections.hpp"
#include "store/records.hpp"
#include "store/reviews.hpp"

// The long lists are written as text: as one JSON value, they would take ten times the memory.
namespace tactix::personal {
namespace {

// Each query gives a JSON value named `item` for each row. ?1 is the user.
constexpr std::pair<std::string_view, std::string_view> section_queries[] = {
    {"classes", R"(
        SELECT json_object('name', c.name, 'role', role, 'joined_at', joined_at,
            'full_name', full_name, 'plays_as', plays_as, 'shows_insights', shows_insights,
            'starting_level', starting_level,
            'shared_collections', json((SELECT json_group_array(name) FROM class_collections
                JOIN collections ON id = collection WHERE class = c.id AND owner = ?1))) AS item
        FROM class_members JOIN classes AS c ON c.id = class WHERE user = ?1)"},
    {"former_classes", R"(
        SELECT json_object('name', name, 'full_name', full_name, 'plays_as', plays_as) AS item
        FROM former_members JOIN classes ON id = class WHERE user = ?1)"},
    {"homework", R"(
        SELECT json_object('class', c.name, 'name', task.name, 'at', set_at, 'due', due_at,
            'set_by_me', coach = ?1, 'personal', personal, 'instructions', instructions,
            'run', (SELECT CAST(id AS TEXT) FROM runs WHERE mode = '{homework}' AND subject = task.id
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
    {"drills", R"(
        SELECT json_object('kind', kind, 'game', CAST(review AS TEXT), 'fen', fen, 'moves', moves,
            'started_at', started_at, 'result', result, 'at', finished_at) AS item
        FROM drills WHERE user = ?1 ORDER BY id)"},
    {"drill_schedules", R"(
        SELECT json_object('kind', kind, 'game', CAST(review AS TEXT), 'stability', stability,
            'difficulty', difficulty, 'reviewed_at', reviewed_at, 'due_at', due_at) AS item
        FROM drill_cards WHERE user = ?1 ORDER BY due_at)"},

    {"linked_accounts", "SELECT json_quote(source) AS item FROM linked_accounts WHERE user = ?1"},
    {"practice_sets", "SELECT json_quote(scope) AS item FROM practice_rounds WHERE user = ?1"},
    {"lessons", R"(
        SELECT json_object('class', name, 'at', started_at,
            'questions', json((SELECT json_group_array(json_object('fen', fen, 'setup', setup,
                    'answer', move, 'verdict', iif(stage = 'open', NULL, verdict)))
                FROM lesson_questions AS q LEFT JOIN lesson_answers AS a ON a.question = q.id AND a.user = ?1
                LEFT JOIN lesson_verdicts USING (question, move) WHERE lesson = lessons.id)),
            'races', json((SELECT json_group_array(CAST(run AS TEXT)) FROM races
                JOIN racers ON racers.race = races.id WHERE lesson = lessons.id AND user = ?1))) AS item
        FROM lessons JOIN classes ON classes.id = class
        WHERE class IN (SELECT class FROM class_members WHERE user = ?1) OR lessons.id IN (
            SELECT lesson FROM lesson_answers JOIN lesson_questions ON id = question WHERE user = ?1
            UNION SELECT lesson FROM racers JOIN races ON id = race WHERE user = ?1)
        ORDER BY lessons.id)"},
    {"packs", "SELECT json_object('at', made_at) AS item FROM packs WHERE user = ?1"},
    {"packed_puzzles",
     "SELECT DISTINCT json_quote(puzzle_id) AS item FROM packed_puzzles WHERE user = ?1"},
    {"made_offline",
     "SELECT json_quote(CAST(attempt AS TEXT)) AS item FROM replayed_attempts WHERE user = ?1"},
    {"solutions_given", "SELECT json_quote(puzzle_id) AS item FROM disclosures WHERE user = ?1"},
};

struct ExportedJob {
    std::int64_t at = 0;
    std::string source;
    std::string player;
    std::string status;
    std::int64_t games = 0;
    std::int64_t puzzles = 0;
    words::Message error;
};
BOOST_DESCRIBE_STRUCT(ExportedJob, (), (at, source, player, status, games, puzzles, error))

struct ExportedNotice {
    std::int64_t at = 0;
    words::Message text;
};
BOOST_DESCRIBE_STRUCT(ExportedNotice, (), (at, text))

struct Schedule : solving::Card {
    std::string puzzle;
};
BOOST_DESCRIBE_STRUCT(Schedule, (solving::Card), (puzzle))

struct TrainedMotif {
    puzzle::Theme motif{};
    std::int64_t since = 0;
};
BOOST_DESCRIBE_STRUCT(TrainedMotif, (), (motif, since))

template <typename T>
std::string text_of(const T& value, const words::Locale& locale = {}) {
    return base::json_text(base::to_json(value, locale));
}

// All that the log holds of an attempt.
std::string attempt_text(const solving::ListedAttempt& attempt) {
    const solving::Ending& ending = *attempt.ending;
    base::Json json = base::to_json(ending);
    for (const char* const told_otherwise : {"finished_at", "excused"}) json.erase(told_otherwise);
    if (!ending.refunded) json.erase("refunded");
    json.update(base::to_json(history_entry(attempt)));
    json.update(
        {{"started_at", attempt.started_at}, {"rated", attempt.rated}, {"hints", attempt.hints}});
    if (attempt.run) json["run"] = base::to_json(*attempt.run);
    if (attempt.cycle)
        json.update({{"deck", fmt::format("{}", *attempt.deck)}, {"cycle", *attempt.cycle}});
    return json.dump();
}

std::string attempts_text(Database& database, UserId user) {
    constexpr int page_size = 1000;
    std::string text;
    for (auto page = solving::attempts_before(database, user, {}, page_size); !page.empty();
         page = solving::attempts_before(database, user, page.back().id, page_size)) {
        for (const solving::ListedAttempt& attempt : page)
            text += (text.empty() ? "" : ",\n") + attempt_text(attempt);
    }
    return text;
}

std::string decks_text(Database& database, UserId user, std::int64_t now,
                       const words::Locale& locale) {
    return text_of(base::transformed(
        solving::summarise_decks(database, user, now), [&](const solving::DeckSummary& summary) {
            base::Json deck = base::to_json(summary, locale);
            deck["puzzles"] =
                puzzle_ids_of(database, solving::deck_by_key(database, user, summary.id));
            return deck;
        }));
}

// Writes puzzles as lines of JSON Lines have them, with their notes and games.
struct RecordWriter {
    Database& database;
    UserId user;
    solving::Disclosure& disclosure;

    [[nodiscard]] std::string records(const std::vector<PuzzleNumber>& numbers,
                                      std::optional<CollectionId> collection) const {
        constexpr int most_games = 1000;
        std::vector<std::string> lines;
        for (const PuzzleNumber number : numbers) {
            const puzzle::Record record =
                load_record(database, store::puzzle_by_number(database, number), {user}, most_games,
                            collection);
            if (disclosure.may_show_solution(record.puzzle))
                lines.push_back(formats::to_json_line(record));
        }
        return fmt::format("[{}]", fmt::join(lines, ","));
    }

    [[nodiscard]] std::string collections(const words::Locale& locale) const {
        const auto texts = base::transformed(
            store::collections_owned_by(database, user), [&](const store::Collection& own) {
                const auto ids =
                    database.all<std::string>("SELECT DISTINCT id FROM links JOIN puzzles ON "
                                              "number = puzzle WHERE collection = ?",
                                              own.id);
                return fmt::format(R"({{"name":{},"shared":{},"puzzles":{},"records":{}}})",
                                   text_of(own.shown_name(), locale), own.shared, text_of(ids),
                                   records(store::puzzles_of_collection(database, own.id), own.id));
            });
        return fmt::format("[{}]", fmt::join(texts, ","));
    }

    // What a coach has set, and only the homework still holds.
    [[nodiscard]] std::string homework_puzzles() const {
        return records(
            database.all<PuzzleNumber>(
                "SELECT DISTINCT puzzle FROM class_members JOIN assignments AS task USING (class)"
                " JOIN assigned_puzzles ON assignment = task.id JOIN puzzles ON number = puzzle"
                " WHERE user = ?1 AND coach = ?1 AND NOT in_library"
                " AND NOT EXISTS (SELECT 1 FROM links WHERE links.puzzle = number)",
                user),
            {});
    }
};

} // namespace

std::string export_data(const Context& context, const accounts::User& user,
                        const words::Language& language) {
    const words::Locale locale{&language};
    return solving::disclosing(
        context, user.id, [&](Database& database, solving::Disclosure& disclosure) {
            std::string text =
                R"({"user":)" + text_of(user_view(database, user, context.clock()), locale);
            const auto add = [&](std::string_view name, const std::string& value) {
                text.append(",\"").append(name).append("\":").append(value);
            };
            const RecordWriter writer{database, user.id, disclosure};
            add("reports", text_of(appeals::reports_of(database, user.id), locale));
            add("games",
                text_of(store::annotated_games(database, {.user = user.id}, -1, language)));
            add("decks", decks_text(database, user.id, context.clock(), locale));
            add("schedules",
                text_of(database.all<Schedule>(
                    "SELECT id AS puzzle, stability, difficulty, reviewed_at, due_at"
                    " FROM cards JOIN puzzles ON number = puzzle WHERE user = ? ORDER BY due_at",
                    user.id)));
            add("notes", text_of(solving::own_notes_of(database, user.id)));
            add("trained_motifs", text_of(database.all<TrainedMotif>(
                                      "SELECT * FROM trained_motifs WHERE user = ?", user.id)));
            add("jobs",
                text_of(
                    database.all<ExportedJob>(
                        "SELECT *, created_at AS at FROM jobs WHERE user = ? ORDER BY id", user.id),
                    locale));
            add("notices", text_of(database.all<ExportedNotice>(
                                       "SELECT * FROM notices WHERE user = ?", user.id),
                                   locale));
            add("collections", writer.collections(locale));
            add("homework_puzzles", writer.homework_puzzles());
            for (const auto& [name, query] : section_queries) {
                const std::string rows =
                    fmt::format(fmt::runtime(query), fmt::arg("homework", classes::homework_mode));
                add(name, *database.value<std::string>(
                              "SELECT json_group_array(json(item)) FROM (" + rows + ")", user.id));
            }
            add("attempts", "[" + attempts_text(database, user.id) + "]");
            return std::move(text += "}\n");
        });
}

} // namespace tactix::personal
