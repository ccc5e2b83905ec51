#include "store/reviews.hpp"

#include "base/text.hpp"
#include "puzzle/solution_text.hpp"
#include "store/columns.hpp"
#include "store/puzzles.hpp"

#include <fmt/format.h>

namespace tactix::store {
namespace {

constexpr std::string_view fact_columns =
    "side, played_at, outcome, opening, speed, accuracy, had_win, moves";
constexpr std::string_view slip_columns =
    "ply, loss, phase, time_left, motif, allowed, while_winning, puzzle";
constexpr std::string_view newest_game_first = "ORDER BY played_at DESC, id";

// A condition on `reviews`, whose parameters select_reviews fills.
std::string whose_sql(const Whose& whose) {
    const char* const owned =
        whose.everybodys ? ":user IS NULL"
        : whose.user     ? "collection IN (SELECT id FROM collections WHERE owner = :user)"
                         : "(SELECT owner FROM collections WHERE id = collection) IS :user";
    return fmt::format(
        "{} AND (:collection IS NULL OR collection = :collection) AND :player IN ('', player)",
        owned);
}

std::string each_game_once_sql(const Whose& whose) {
    return fmt::format("id IN (SELECT min(id) FROM reviews WHERE {} GROUP BY game, side)",
                       whose_sql(whose));
}

Statement select_reviews(Database& database, const Whose& whose, const std::string& sql) {
    Statement rows = database.query(sql);
    rows.bind(":user", whose.user).bind(":collection", whose.collection);
    rows.bind(":player", whose.player);
    return rows;
}

review::Slip read_slip(Columns& columns) {
    review::Slip slip;
    columns.into(slip.ply, slip.loss, slip.phase, slip.time_left, slip.motif, slip.allowed,
                 slip.while_winning, slip.puzzle);
    return slip;
}

review::Facts read_facts(Database& database, std::int64_t id, Columns& columns) {
    static const std::string slips_sql =
        fmt::format("SELECT {} FROM slips WHERE review = ? ORDER BY ply", slip_columns);
    review::Facts facts;
    columns.into(facts.side, facts.played_at, facts.outcome, facts.opening, facts.speed,
                 facts.accuracy, facts.had_win);
    auto counts = columns.next<std::string_view>();
    for (auto* moves : {&facts.moves_by_phase, &facts.moves_by_time}) {
        for (int& count : *moves)
            count = base::parse_number<int>(base::take_word(counts)).value_or(0);
    }
    facts.slips = all_rows(database.query(slips_sql, id), read_slip);
    return facts;
}

} // namespace

void save_review(Database& database, const review::Review& review, std::string_view player,
                 std::optional<std::int64_t> collection) {
    std::string scores;
    for (const chess::Score score : review.scores) scores += score.text() + ' ';
    std::string clocks;
    for (const auto& left : review.game.clocks) clocks += left ? fmt::format("{} ", *left) : "- ";
    const review::Facts& facts = review.facts;
    const std::string moves = fmt::format("{} {}", fmt::join(facts.moves_by_phase, " "),
                                          fmt::join(facts.moves_by_time, " "));
    const std::int64_t game = ensure_game(database, review.game);
    // REPLACE runs no trigger, and the id that it is given keeps the review's address.
    const auto earlier = database.value<std::int64_t>(
        "SELECT id FROM reviews WHERE game = ? AND side = ? AND collection IS ?", game, facts.side,
        collection);
    database.execute("DELETE FROM slips WHERE review = ?", earlier);
    database.execute(fmt::format("REPLACE INTO reviews (id, collection, game, player, {}, scores, "
                                 "clocks) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                                 fact_columns),
                     earlier, collection, game, player, facts.side, facts.played_at, facts.outcome,
                     facts.opening, facts.speed, facts.accuracy, facts.had_win, moves, scores,
                     clocks);
    const std::int64_t id = database.last_insert_id();
    for (const review::Slip& slip : facts.slips) {
        database.execute("INSERT INTO slips VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", id, slip.ply,
                         slip.loss, slip.phase, slip.time_left, slip.motif, slip.allowed,
                         slip.while_winning, slip.puzzle);
    }
}

void copy_review(Database& database, const Digest& game, chess::Color side, std::string_view player,
                 std::optional<std::int64_t> collection) {
    const auto lacking = [&] {
        return database.value<std::int64_t>(
            "SELECT max(r.id) FROM games AS g JOIN reviews AS r ON r.game = g.id "
            "WHERE digest = ? AND side = ? HAVING NOT max(collection IS ?)",
            game.blob(), side, collection);
    };
    // Asked first because most games need nothing, and reading takes no lock.
    if (!lacking()) return;
    Transaction transaction(database);
    if (const auto id = lacking()) {
        save_review(database, find_review(database, {.everybodys = true}, *id).value().review,
                    player, collection);
    }
    transaction.commit();
}

std::optional<StoredReview> find_review(Database& database, const Whose& whose, std::int64_t id) {
    Statement row = select_reviews(database, whose,
                                   fmt::format("SELECT collection, game, scores, clocks, {} FROM "
                                               "reviews WHERE id = :id AND {}",
                                               fact_columns, whose_sql(whose)));
    if (!row.bind(":id", id).next()) return std::nullopt;
    Columns columns(row);
    StoredReview stored{.id = id, .collection = columns.next<std::optional<std::int64_t>>()};
    review::Review& review = stored.review;
    review.game = game_by_id(database, columns.next<std::int64_t>());
    auto scores = columns.next<std::string_view>();
    while (const auto score = chess::Score::parse(base::take_word(scores)))
        review.scores.push_back(*score);
    if (review.scores.size() != review.game.moves.size() + 1)
        database.report_damage(fmt::format("the scores of review {} are unreadable", id));
    for (auto clocks = columns.next<std::string_view>(); !clocks.empty();)
        review.game.clocks.push_back(base::parse_number<int>(base::take_until(clocks, " ")));
    review.facts = read_facts(database, id, columns);
    return stored;
}

std::vector<std::int64_t> review_ids(Database& database, const Whose& whose,
                                     std::optional<std::int64_t> after, int limit) {
    Statement rows = select_reviews(
        database, whose,
        fmt::format("SELECT id FROM reviews WHERE {} AND (:after IS NULL OR (played_at, -id) < "
                    "(SELECT played_at, -id FROM reviews WHERE id = :after AND {})) {} LIMIT :most",
                    each_game_once_sql(whose), whose_sql(whose), newest_game_first));
    rows.bind(":after", after).bind(":most", limit);
    return all_rows(std::move(rows), single<std::int64_t>);
}

std::vector<review::Facts> facts_of(Database& database, const Whose& whose) {
    Statement rows =
        select_reviews(database, whose,
                       fmt::format("SELECT id, {} FROM reviews WHERE {} {}", fact_columns,
                                   each_game_once_sql(whose), newest_game_first));
    std::vector<review::Facts> games;
    while (rows.next()) {
        Columns columns(rows);
        const auto id = columns.next<std::int64_t>();
        games.push_back(read_facts(database, id, columns));
    }
    return games;
}

std::vector<std::string> players_of(Database& database, const Whose& whose) {
    const std::string sql = fmt::format(
        "SELECT player FROM reviews WHERE {} GROUP BY player ORDER BY count(*) DESC, player",
        whose_sql(whose));
    return all_rows(select_reviews(database, whose, sql), single<std::string>);
}

std::vector<review::Lesson> lessons_of(Database& database, const StoredReview& stored) {
    Statement rows =
        database.query("SELECT l.ply + 1, l.puzzle, l.mistake, max(l.recipe) FROM reviews AS r "
                       "CROSS JOIN links AS l INDEXED BY links_by_game ON l.game = r.game "
                       "WHERE r.id = ? AND l.collection IS r.collection AND l.mark = 'missed' "
                       "GROUP BY l.ply ORDER BY l.ply",
                       stored.id);
    const review::Review& review = stored.review;
    std::vector<review::Lesson> lessons;
    while (rows.next()) {
        const int ply = rows.get<int>(0);
        StoredPuzzle found = puzzle_by_number(database, rows.get<std::int64_t>(1));
        if (found.retired || ply >= std::ssize(review.game.moves) ||
            found.puzzle.solver() != review.facts.side) {
            continue;
        }
        // Another game may have reached the position at another move number.
        chess::Position position = review.game.start;
        for (int at = 0; at + 1 < ply; ++at) position.play(review.game.moves[at]);
        found.puzzle.before = ply == 0 ? position.after_pass() : position;
        found.puzzle.setup = ply == 0 ? chess::Move() : review.game.moves[ply - 1];
        lessons.push_back({ply, found.number, std::move(found.puzzle),
                           puzzle::decode_mistake(rows.get<std::string_view>(2))});
    }
    return lessons;
}

std::vector<std::string> unsolved_among(Database& database, std::int64_t user,
                                        std::span<const std::int64_t> puzzles, std::size_t most) {
    std::vector<std::string> ids;
    for (const std::int64_t number : puzzles) {
        if (ids.size() == most) break;
        const auto id = database.value<std::string>(
            "SELECT id FROM puzzles WHERE number = ?1 AND NOT retired AND NOT EXISTS "
            "(SELECT 1 FROM attempts WHERE user = ?2 AND puzzle = ?1 AND result = 'solved')",
            number, user);
        if (id && std::ranges::count(ids, *id) == 0) ids.push_back(*id);
    }
    return ids;
}

int count_studied(Database& database, std::int64_t user, std::int64_t since, std::int64_t until,
                  int most) {
    return database
        .value<int>("SELECT count(*) FROM (SELECT finished_at FROM attempts WHERE user = ? AND "
                    "mode IN ('memorize', 'practice') AND result NOT IN ('lapsed', 'timed_out') "
                    "ORDER BY id DESC LIMIT ?) WHERE finished_at BETWEEN ? AND ?",
                    user, most, since, until)
        .value();
}

} // namespace tactix::store
