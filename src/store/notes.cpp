#include "store/notes.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

namespace tactix::store {

void save_notes(Database& database, PuzzleNumber number, const puzzle::Puzzle& puzzle,
                const puzzle::Notes& notes, std::optional<CollectionId> collection) {
    if (notes == puzzle::Notes{}) return;
    std::string lines;
    for (const auto& [line, comment] : notes.lines) {
        std::string flat = comment;
        std::ranges::replace(flat, '\n', ' ');
        lines.append(chess::to_uci(line)).append("\t").append(flat) += '\n';
    }
    database.execute("INSERT OR REPLACE INTO notes VALUES (?, ?, ?, ?, ?, ?)", number, collection,
                     puzzle::id_of(puzzle.start()), notes.title, notes.intro, lines);
}

std::optional<puzzle::Notes> notes_of(Database& database, PuzzleNumber number, const Viewer& viewer,
                                      std::optional<CollectionId> preferred) {
    Statement row = database.query(fmt::format(
        "SELECT n.title, n.intro, n.lines, CASE WHEN n.collection = :collection THEN 0"
        "  WHEN held.owner = :viewer THEN 1 ELSE 2 END, n.rowid FROM notes AS n"
        " JOIN puzzles AS p ON p.number = n.puzzle"
        " LEFT JOIN collections AS held ON held.id = n.collection"
        " WHERE n.puzzle = :puzzle AND (n.collection IS NULL OR EXISTS (SELECT 1 FROM links AS l"
        "  WHERE l.puzzle = n.puzzle AND l.collection = n.collection AND {}))"
        " AND (held.owner IS NULL OR held.owner = :viewer OR held.id = :collection"
        "  OR p.recipe IS NULL AND NOT {})"
        " UNION ALL SELECT title, intro, lines, 3, id FROM assigned_puzzles AS given"
        " WHERE puzzle = :puzzle AND title NOT NULL AND {} ORDER BY 4, 5 DESC LIMIT 1",
        visible_link_sql(), sites_own_sql, visible_homework_sql()));
    bind_viewer(row.bind(":puzzle", number).bind(":collection", preferred), viewer);
    if (!row.next()) return std::nullopt;
    puzzle::Notes notes{.title = row.get<std::string>(0), .intro = row.get<std::string>(1)};
    for (auto rest = row.get<std::string_view>(2); !rest.empty();) {
        puzzle::Note& note = notes.lines.emplace_back();
        for (std::string_view moves = base::take_until(rest, "\t"); !moves.empty();) {
            const auto move = chess::Move::from_uci(base::take_word(moves));
            if (!move) database.report_damage("an author's line is unreadable");
            note.line.push_back(*move);
        }
        note.comment = base::take_until(rest, "\n");
    }
    return notes;
}

std::vector<PuzzleNumber> namesakes_of(Database& database, PuzzleNumber number,
                                       std::optional<CollectionId> collection) {
    return database.all<PuzzleNumber>(
        "SELECT other.puzzle FROM notes AS n INDEXED BY notes_by_puzzle"
        " CROSS JOIN notes AS other ON other.collection IS ?2"
        " AND other.position = n.position AND other.title = n.title AND other.puzzle != n.puzzle"
        " JOIN puzzles AS p ON p.number = other.puzzle AND p.id != other.position"
        " WHERE n.puzzle = ?1 AND n.collection IS ?2 AND n.title != ''",
        number, collection);
}

void withdraw_puzzle(Database& database, PuzzleNumber number,
                     std::optional<CollectionId> collection) {
    database.execute("DELETE FROM notes WHERE puzzle = ? AND collection IS ?", number, collection);
    database.execute("DELETE FROM links WHERE puzzle = ? AND collection IS ?", number, collection);
    if (!collection) database.execute("UPDATE puzzles SET in_library = 0 WHERE number = ?", number);
}

} // namespace tactix::store
