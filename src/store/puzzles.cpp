#include "store/puzzles.hpp"

#include "base/error.hpp"
#include "puzzle/notes.hpp"
#include "puzzle/solution_text.hpp"
#include "puzzle/themes.hpp"

#include <tuple>

namespace tactix::store {
namespace {

std::string select_puzzles_where(std::string_view condition) {
    return fmt::format("SELECT {} FROM puzzles AS p WHERE {}", puzzle_columns, condition);
}

std::optional<std::string> score_before_text(const puzzle::Puzzle& puzzle) {
    if (!puzzle.score_before) return std::nullopt;
    return puzzle.score_before->text();
}

// The last two only break ties, so that the order of mining never decides what is shown.
auto showing_order(const puzzle::Puzzle& puzzle) {
    return std::tuple(puzzle.before.fen(), puzzle.setup.uci(), puzzle.score_before,
                      puzzle::encode_mistake(puzzle.mistake));
}

void show_start_of(Database& database, PuzzleNumber number, const puzzle::Puzzle& shown) {
    database.execute("UPDATE puzzles SET fen = ?, setup = ?, score_before = ?, mistake = ?,"
                     " themes = ?, more_themes = ?, rating = ?, interest = ? WHERE number = ?",
                     shown.before.fen(), shown.setup.uci(), score_before_text(shown),
                     puzzle::encode_mistake(shown.mistake), shown.themes.bits,
                     shown.themes.more_bits, shown.rating, shown.interest, number);
}

struct Holders {
    bool site = false;
    bool other_members = false; // than the one asked about
};

Holders holders_of(Database& database, PuzzleNumber number, std::optional<UserId> member) {
    Statement row = database.query(
        fmt::format("SELECT {}, EXISTS (SELECT 1 FROM links JOIN collections AS c"
                    " ON c.id = collection WHERE puzzle = ?1 AND owner != ifnull(?2, 0))"
                    " OR ?2 NOT NULL AND (EXISTS (SELECT 1 FROM assigned_puzzles WHERE puzzle = ?1)"
                    " OR EXISTS (SELECT 1 FROM attempts WHERE puzzle = ?1 AND user != ?2))"
                    " FROM puzzles AS p WHERE number = ?1",
                    sites_own_sql),
        number, member);
    row.next();
    return {row.get<bool>(0), row.get<bool>(1)};
}

} // namespace

StoredPuzzle read_puzzle(const Database& database, const Statement& row) {
    const auto fen = row.get<std::string_view>(2);
    const bool no_setup = row.get<std::string_view>(3) == chess::Move().uci();
    const auto before =
        no_setup ? puzzle::read_before_null_move(fen) : chess::Position::from_fen(fen);
    const auto setup =
        no_setup ? chess::Move() : chess::Move::from_uci(row.get<std::string_view>(3));
    const auto goal = puzzle::parse_goal(row.get<std::string_view>(12));
    auto solution = puzzle::decode_solution(row.get<std::string_view>(5));
    if (!before || !setup || !solution || !goal) {
        database.report_damage(
            fmt::format("puzzle {} is unreadable", row.get<std::string_view>(1)));
    }
    StoredPuzzle stored{
        .number = row.get<PuzzleNumber>(0),
        .puzzle = {.id = row.get<std::string>(1),
                   .before = *before,
                   .setup = *setup,
                   .score_before = row.is_null(4)
                                       ? std::nullopt
                                       : chess::Score::parse(row.get<std::string_view>(4)),
                   .solution = *std::move(solution),
                   .themes = {row.get<std::uint64_t>(6), row.get<std::uint64_t>(14)},
                   .rating = row.get<double>(7),
                   .rd = row.get<double>(8),
                   .goal = *goal,
                   .mistake = puzzle::decode_mistake(row.get<std::string_view>(13)),
                   .interest = row.get<std::optional<int>>(15)},
        .revision = row.get<int>(9),
        .retired = row.get<bool>(10),
        .config = row.get<std::optional<MiningConfigId>>(11)};
    if (const auto reasons = row.get<std::string_view>(16); !reasons.empty())
        stored.puzzle.reasons =
            puzzle::decode_reasons(reasons, stored.puzzle.start()).value_or(puzzle::Reasons());
    return stored;
}

std::optional<StoredPuzzle> find_puzzle(Database& database, std::string_view id,
                                        const Viewer& viewer) {
    Statement row = database.query(
        select_puzzles_where("p.number IN (SELECT number FROM puzzles WHERE id = :id UNION ALL"
                             " SELECT puzzle FROM listings WHERE id = :id AND id != '') AND " +
                             visible_puzzle_sql() + " ORDER BY p.id != :id"));
    bind_viewer(row.bind(":id", id), viewer);
    if (!row.next()) return std::nullopt;
    return read_puzzle(database, row);
}

bool is_sites_own(Database& database, PuzzleNumber number) {
    return holders_of(database, number, std::nullopt).site;
}

StoredPuzzle puzzle_by_number(Database& database, PuzzleNumber number) {
    Statement row = database.query(select_puzzles_where("p.number = ?"), number);
    if (!row.next()) database.report_damage(fmt::format("puzzle number {} is missing", number));
    return read_puzzle(database, row);
}

void for_each_puzzle(Database& database, const Filter& filter,
                     const std::function<bool(const StoredPuzzle&)>& visit) {
    Statement rows = database.query(select_puzzles_where(filter_sql(filter) + " ORDER BY p.id"));
    bind_filter(rows, filter);
    while (rows.next() && visit(read_puzzle(database, rows))) {
    }
}

std::optional<PuzzleNumber> insert_puzzle(Database& database, const puzzle::Puzzle& puzzle,
                                          std::optional<MiningConfigId> config, bool in_library) {
    const int inserted = database.execute(
        "INSERT OR IGNORE INTO puzzles (id, rating, rd, themes, more_themes, moves, in_library,"
        " recipe, fen, setup, score_before, solution, goal, mistake, interest, reasons)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        puzzle.id, puzzle.rating, puzzle.rd, puzzle.themes.bits, puzzle.themes.more_bits,
        puzzle::solver_moves(puzzle.solution), in_library, config, puzzle.before.fen(),
        puzzle.setup.uci(), score_before_text(puzzle), puzzle::encode_solution(puzzle.solution),
        name(puzzle.goal), puzzle::encode_mistake(puzzle.mistake), puzzle.interest,
        puzzle::encode_reasons(puzzle.reasons));
    if (inserted == 0) return std::nullopt;
    return PuzzleNumber{database.last_insert_id()};
}

bool replace_exercise(Database& database, PuzzleNumber number, const puzzle::Puzzle& puzzle,
                      std::optional<MiningConfigId> config) {
    const auto known =
        database.value<std::string>("SELECT goal FROM puzzles WHERE number = ?", number);
    if (known != name(puzzle::Goal::avoid) || puzzle.goal == puzzle::Goal::avoid) return false;
    repair_puzzle(database, number, puzzle);
    database.execute("UPDATE puzzles SET recipe = ? WHERE number = ?", config, number);
    show_start_of(database, number, puzzle);
    add_reasons(database, puzzle_by_number(database, number), puzzle.reasons);
    set_puzzle_rating(database, number, puzzle.rating, puzzle.rd);
    set_retired(database, number, false);
    return true;
}

Merged merge_puzzle(Database& database, const puzzle::Puzzle& puzzle, MiningConfigId config,
                    std::optional<UserId> member) {
    if (const auto number = insert_puzzle(database, puzzle, config, false)) return {*number, true};
    const auto number =
        database.value<PuzzleNumber>("SELECT number FROM puzzles WHERE id = ?", puzzle.id).value();
    const StoredPuzzle stored = puzzle_by_number(database, number);
    const puzzle::Puzzle& known = stored.puzzle;
    if (known.start().epd() != puzzle.start().epd()) {
        throw base::Error(
            "{}: an imported puzzle has the id {}, which belongs to another position. "
            "Mine into another database",
            database.path().string(), puzzle.id);
    }
    if (known.solution == puzzle.solution) add_reasons(database, stored, puzzle.reasons);
    const bool is_exercise = puzzle.goal == puzzle::Goal::avoid;
    const Holders holders = holders_of(database, number, member);
    if (member && (holders.site || holders.other_members)) {
        if (is_exercise || known.goal != puzzle::Goal::avoid) return {number, false};
        puzzle::Puzzle own = puzzle;
        own.id = puzzle::members_id(puzzle, format_as(*member));
        return merge_puzzle(database, own, config, member);
    }
    if (replace_exercise(database, number, puzzle, config)) return {number, true};
    // A member's game has no say in what the site shows.
    if (is_exercise == (known.goal == puzzle::Goal::avoid) &&
        ((holders.other_members && !holders.site) ||
         showing_order(puzzle) < showing_order(known))) {
        // Themes and the estimated rating take the setup move into account.
        puzzle::Puzzle shown = puzzle;
        if (known.solution != puzzle.solution) {
            shown.themes = known.themes;
            shown.mistake = known.mistake;
            shown.interest = known.interest;
        }
        if (known.solution != puzzle.solution || known.rd != puzzle.rd) shown.rating = known.rating;
        show_start_of(database, number, shown);
    }
    if (known.goal == puzzle.goal && main_line(known.solution) == main_line(puzzle.solution)) {
        database.execute("UPDATE puzzles SET interest = ? WHERE number = ? AND interest IS NULL",
                         puzzle.interest, number);
    }
    return {number, false};
}

void add_reasons(Database& database, const StoredPuzzle& stored, const puzzle::Reasons& reasons) {
    puzzle::Reasons all = stored.puzzle.reasons;
    merge_reasons(all, reasons);
    if (all == stored.puzzle.reasons) return;
    database.execute("UPDATE puzzles SET reasons = ? WHERE number = ?", encode_reasons(all),
                     stored.number);
}

int repair_puzzle(Database& database, PuzzleNumber number, const puzzle::Puzzle& repaired) {
    Transaction transaction(database);
    database.execute(
        "INSERT INTO puzzle_revisions (puzzle, revision, recipe, solution, goal)"
        " SELECT number, revision, recipe, solution, goal FROM puzzles WHERE number = ?",
        number);
    database.execute("UPDATE puzzles SET revision = revision + 1, solution = ?, moves = ?,"
                     " themes = ?, more_themes = ?, goal = ?, reasons = '' WHERE number = ?",
                     puzzle::encode_solution(repaired.solution),
                     puzzle::solver_moves(repaired.solution), repaired.themes.bits,
                     repaired.themes.more_bits, name(repaired.goal), number);
    const int revision = puzzle_by_number(database, number).revision;
    transaction.commit();
    return revision;
}

StoredPuzzle puzzle_at_revision(Database& database, PuzzleNumber number, int revision) {
    StoredPuzzle stored = puzzle_by_number(database, number);
    if (stored.revision == revision) return stored;
    Statement row = database.query(
        "SELECT solution, recipe, goal FROM puzzle_revisions WHERE puzzle = ? AND revision = ?",
        number, revision);
    auto solution = puzzle::decode_solution(row.next() ? row.get<std::string_view>(0) : "");
    if (!solution) {
        database.report_damage(
            fmt::format("revision {} of puzzle {} is unreadable", revision, stored.puzzle.id));
    }
    const bool same_line = main_line(*solution) == main_line(stored.puzzle.solution);
    stored.puzzle.solution = *std::move(solution);
    stored.puzzle.goal =
        puzzle::parse_goal(row.get<std::string_view>(2)).value_or(stored.puzzle.goal);
    if (!same_line) stored.puzzle.themes = puzzle::find_themes(stored.puzzle);
    stored.puzzle.reasons.clear();
    stored.revision = revision;
    stored.config = row.get<std::optional<MiningConfigId>>(1);
    return stored;
}

void set_retired(Database& database, PuzzleNumber number, bool retired,
                 const words::Message& reason) {
    database.execute("UPDATE puzzles SET retired = ? WHERE number = ?", retired, number);
    database.execute("DELETE FROM retirements WHERE puzzle = ?", number);
    if (retired) database.execute("INSERT INTO retirements VALUES (?, ?)", number, reason);
}

std::optional<words::Message> retirement_reason(Database& database, PuzzleNumber number) {
    return database.value<words::Message>(
        "SELECT nullif(reason, '') FROM retirements WHERE puzzle = ?", number);
}

void set_puzzle_rating(Database& database, PuzzleNumber number, double rating, double rd) {
    database.execute("UPDATE puzzles SET rating = ?, rd = ? WHERE number = ?", rating, rd, number);
}

} // namespace tactix::store
