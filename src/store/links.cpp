#include "store/links.hpp"

#include "explanation/explanation.hpp"
#include "judge/verdict.hpp"
#include "puzzle/solution_text.hpp"
#include "store/puzzles.hpp"

namespace tactix::store {
namespace {

std::optional<double> loss_by(Database& database, PuzzleNumber number,
                              const std::optional<puzzle::Mistake>& mistake) {
    if (!mistake || !mistake->score) return std::nullopt;
    const auto best = puzzle_by_number(database, number).puzzle.solution.branches.front().score;
    return best ? std::optional(judge::given_away(*mistake->score, *best)) : std::nullopt;
}

// A mate, a win or a save that was missed is concrete by its goal.
bool is_concrete(const puzzle::Puzzle& puzzle, const puzzle::Mistake& mistake) {
    return puzzle.goal != puzzle::Goal::avoid || explanation::has_concrete_reason(puzzle, mistake);
}

} // namespace

void link_source(Database& database, PuzzleNumber puzzle, const Source& source) {
    const chess::Move setup = source.ply < 0 ? chess::Move() : source.game.moves.at(source.ply);
    chess::Position before = source.ply < 0 ? source.game.start.after_pass() : source.game.start;
    for (int ply = 0; ply < source.ply; ++ply) before.play(source.game.moves[ply]);
    database.execute(
        "INSERT INTO links (puzzle, collection, game, recipe, ply, fen, setup, mark, mistake, "
        "loss, concrete)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
        puzzle, source.collection, ensure_game(database, source.game), source.config, source.ply,
        before.fen(), setup.uci(), source.mark, puzzle::encode_mistake(source.mistake),
        loss_by(database, puzzle, source.mistake),
        source.mistake
            ? std::optional(is_concrete(puzzle_by_number(database, puzzle).puzzle, *source.mistake))
            : std::nullopt);
    if (!source.collection) place_puzzle(database, puzzle, std::nullopt);
}

void place_puzzle(Database& database, PuzzleNumber puzzle, std::optional<CollectionId> collection) {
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
        database.value<GameId>("SELECT g.id FROM games AS g JOIN links AS l ON l.game = g.id "
                               "WHERE g.digest = ? AND l.recipe = ?"
                               " GROUP BY g.id HAVING NOT max(l.collection IS ?)",
                               game.blob(), destination.config, destination.collection);
    if (!id) return 0;
    Transaction transaction(database);
    const int copied = database.execute(
        "INSERT INTO links (puzzle, collection, game, recipe, ply, fen, setup, mark, mistake, "
        "loss, concrete)"
        " SELECT puzzle, ?, game, recipe, ply, fen, setup, mark, mistake, loss, concrete FROM links"
        " WHERE game = ? AND recipe = ? ON CONFLICT DO NOTHING",
        destination.collection, id, destination.config);
    if (!destination.collection) {
        database.execute("UPDATE puzzles SET in_library = 1 WHERE number IN"
                         " (SELECT puzzle FROM links WHERE game = ? AND recipe = ?)",
                         id, destination.config);
    }
    transaction.commit();
    return copied;
}

std::vector<Source> sources_of(Database& database, PuzzleNumber puzzle, const Viewer& viewer,
                               int most, const Preference& preferred) {
    Statement rows = database.query(
        "SELECT l.game, l.ply, l.mark, l.recipe, l.collection, l.mistake,"
        " ifnull(held.owner = :viewer, 0) FROM links AS l"
        " JOIN puzzles AS p ON p.number = l.puzzle"
        " JOIN games AS g ON g.id = l.game LEFT JOIN collections AS held ON held.id = l.collection"
        " WHERE l.puzzle = :puzzle AND " +
        visible_link_sql() +
        " AND (held.owner IS NULL OR held.owner = :viewer OR held.id = :collection"
        " OR :sees_everything OR NOT " +
        std::string(sites_own_sql) +
        ") ORDER BY ifnull(l.collection = :collection, 0) DESC, ifnull(held.owner = :viewer, 0) "
        "DESC,"
        " ifnull(l.mark = :mark, 0) DESC, l.fen, l.setup, g.digest, l.ply,"
        " l.mark IS NULL, l.mistake IS NULL, l.recipe, l.collection LIMIT :most");
    bind_viewer(rows.bind(":puzzle", puzzle).bind(":most", most), viewer);
    rows.bind(":collection", preferred.collection).bind(":mark", preferred.mark);
    std::vector<Source> sources;
    while (rows.next()) {
        sources.push_back({.game = game_by_id(database, rows.get<GameId>(0)),
                           .ply = rows.get<int>(1),
                           .mark = rows.get<std::optional<Mark>>(2),
                           .config = rows.get<std::optional<MiningConfigId>>(3),
                           .collection = rows.get<std::optional<CollectionId>>(4),
                           .mistake = puzzle::decode_mistake(rows.get<std::string_view>(5)),
                           .viewers_own = rows.get<bool>(6)});
    }
    return sources;
}

std::vector<puzzle::Mistake> mistakes_in(Database& database, PuzzleNumber puzzle) {
    std::vector<puzzle::Mistake> mistakes;
    for (const std::string& text : database.all<std::string>(
             "SELECT DISTINCT mistake FROM links WHERE puzzle = ? AND mistake NOT NULL", puzzle)) {
        if (auto mistake = puzzle::decode_mistake(text)) mistakes.push_back(*std::move(mistake));
    }
    return mistakes;
}

void weigh_mistakes(Database& database, PuzzleNumber number) {
    const puzzle::Puzzle puzzle = puzzle_by_number(database, number).puzzle;
    for (const puzzle::Mistake& mistake : mistakes_in(database, number)) {
        database.execute("UPDATE links SET concrete = ? WHERE puzzle = ? AND mistake = ?",
                         is_concrete(puzzle, mistake), number, puzzle::encode_mistake(mistake));
    }
}

} // namespace tactix::store
