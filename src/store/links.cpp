#include "store/links.hpp"

namespace tactix::store {

void link_source(Database& database, std::int64_t puzzle, const Source& source) {
    const auto ply = static_cast<std::size_t>(source.ply);
    const chess::Move setup = source.game.moves.at(ply);
    chess::Position before = source.game.start;
    for (const chess::Move move : std::span(source.game.moves).first(ply)) before.play(move);
    const auto mark = source.mark ? std::optional(name(*source.mark)) : std::nullopt;
    database.execute("INSERT INTO links (puzzle, collection, game, recipe, ply, fen, setup, mark)"
                     " VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                     puzzle, source.collection, ensure_game(database, source.game), source.recipe,
                     source.ply, before.fen(), setup.uci(), mark);
    if (!source.collection) place_puzzle(database, puzzle, std::nullopt);
}

void place_puzzle(Database& database, std::int64_t puzzle, std::optional<std::int64_t> collection) {
    if (collection) {
        database.execute(
            "INSERT INTO links (puzzle, collection) VALUES (?, ?) ON CONFLICT DO NOTHING", puzzle,
            collection);
    } else {
        database.execute("UPDATE puzzles SET in_library = 1 WHERE number = ? AND NOT in_library",
                         puzzle);
    }
}

int copy_links(Database& database, const Digest& game, const Destination& destination) {
    // Asked first because most games need nothing, and reading takes no lock.
    const auto id =
        database.value<std::int64_t>("SELECT g.id FROM games AS g JOIN links AS l ON l.game = g.id "
                                     "WHERE g.digest = ? AND l.recipe = ?"
                                     " GROUP BY g.id HAVING NOT max(l.collection IS ?)",
                                     game.blob(), destination.recipe, destination.collection);
    if (!id) return 0;
    Transaction transaction(database);
    const int copied = database.execute(
        "INSERT INTO links (puzzle, collection, game, recipe, ply, fen, setup, mark)"
        " SELECT puzzle, ?, game, recipe, ply, fen, setup, mark FROM links"
        " WHERE game = ? AND recipe = ? ON CONFLICT DO NOTHING",
        destination.collection, id, destination.recipe);
    if (!destination.collection) {
        database.execute("UPDATE puzzles SET in_library = 1 WHERE number IN"
                         " (SELECT puzzle FROM links WHERE game = ? AND recipe = ?)",
                         id, destination.recipe);
    }
    transaction.commit();
    return copied;
}

std::vector<Source> sources_of(Database& database, std::int64_t puzzle, const Viewer& viewer,
                               int most) {
    Statement rows = database.query(
        "SELECT l.game, l.ply, l.mark, l.recipe, l.collection FROM links AS l"
        " JOIN games AS g ON g.id = l.game LEFT JOIN collections AS held ON held.id = l.collection"
        " WHERE l.puzzle = :puzzle AND " +
        visible_link_sql() +
        " ORDER BY ifnull(held.owner = :viewer, 0) DESC, l.fen, l.setup, g.digest, l.ply,"
        " l.mark IS NULL, l.recipe, l.collection LIMIT :most");
    bind_viewer(rows.bind(":puzzle", puzzle).bind(":most", most), viewer);
    std::vector<Source> sources;
    while (rows.next()) {
        sources.push_back({.game = game_by_id(database, rows.get<std::int64_t>(0)),
                           .ply = rows.get<int>(1),
                           .mark = parse_mark(rows.get<std::string_view>(2)),
                           .recipe = rows.get<std::optional<std::int64_t>>(3),
                           .collection = rows.get<std::optional<std::int64_t>>(4)});
    }
    return sources;
}

} // namespace tactix::store
