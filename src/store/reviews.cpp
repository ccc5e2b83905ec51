#include "store/reviews.hpp"

#include "base/text.hpp"
#include "puzzle/solution_text.hpp"
#include "review/annotated_pgn.hpp"
#include "store/puzzles.hpp"

#include <fmt/format.h>

namespace tactix::review {
BOOST_DESCRIBE_STRUCT(Slip, (),
                      (ply, loss, phase, time_left, motif, allowed, while_winning, puzzle))
BOOST_DESCRIBE_STRUCT(Facts, (), (side, played_at, outcome, opening, speed, accuracy, had_win))
} // namespace tactix::review

namespace tactix::store {
namespace {

// With the review's facts, a row of `reviews`. The migration gives the form of each text.
struct ReviewRow {
    ReviewId id{};
    std::optional<CollectionId> collection;
    GameId game{};
    std::string player;
    std::string moves;
    std::string scores;
    std::string clocks;
    std::optional<std::string> comparisons;
};
BOOST_DESCRIBE_STRUCT(ReviewRow, (),
                      (id, collection, game, player, moves, scores, clocks, comparisons))

struct OfReview {
    ReviewId review{};
};
BOOST_DESCRIBE_STRUCT(OfReview, (), (review))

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

// From a row that starts with the id and the moves.
review::Facts read_facts(Database& database, const Statement& row) {
    auto facts = row.row<review::Facts>();
    auto counts = row.get<std::string_view>(1);
    for (auto* moves : {&facts.moves_by_phase, &facts.moves_by_time}) {
        for (int& count : *moves)
            count = base::parse_number<int>(base::take_word(counts)).value_or(0);
    }
    facts.slips = database.all<review::Slip>("SELECT * FROM slips WHERE review = ? ORDER BY ply",
                                             row.get<ReviewId>(0));
    return facts;
}

std::vector<review::Lesson> linked_puzzles(Database& database, const StoredReview& stored,
                                           bool only_missed) {
    Statement rows =
        database.query("SELECT l.ply + 1, l.puzzle, l.mistake, max(l.recipe) FROM reviews AS r "
                       "CROSS JOIN links AS l INDEXED BY links_by_game ON l.game = r.game "
                       "WHERE r.id = ? AND l.collection IS r.collection "
                       "AND (l.mark = 'missed' OR NOT ?) "
                       "GROUP BY l.ply ORDER BY l.ply",
                       stored.id, only_missed);
    const review::Review& review = stored.review;
    std::vector<review::Lesson> lessons;
    while (rows.next()) {
        const int ply = rows.get<int>(0);
        StoredPuzzle found = puzzle_by_number(database, rows.get<PuzzleNumber>(1));
        if (found.retired || ply >= std::ssize(review.game.moves) ||
            (only_missed && found.puzzle.solver() != review.facts.side)) {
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

} // namespace

void save_review(Database& database, const review::Review& review, std::string_view player,
                 std::optional<CollectionId> collection) {
    const review::Facts& facts = review.facts;
    ReviewRow row{.collection = collection,
                  .game = ensure_game(database, review.game),
                  .player = std::string(player),
                  .moves = fmt::format("{} {}", fmt::join(facts.moves_by_phase, " "),
                                       fmt::join(facts.moves_by_time, " "))};
    for (const chess::Score score : review.scores) row.scores += score.text() + ' ';
    if (!review.is_outdated) row.comparisons = judge::encode_comparisons(review.comparisons);
    for (const auto& left : review.game.clocks)
        row.clocks += left ? fmt::format("{} ", *left) : "- ";
    auto id = database.value<ReviewId>(
        "SELECT id FROM reviews WHERE game = ? AND side = ? AND collection IS ?", row.game,
        facts.side, collection);
    if (id) {
        database.update("reviews", *id, row, facts);
        database.execute("DELETE FROM slips WHERE review = ?", id);
    } else {
        id = database.insert<ReviewId>("reviews", row, facts);
    }
    for (const review::Slip& slip : facts.slips) database.insert("slips", OfReview{*id}, slip);
}

void copy_review(Database& database, const Digest& game, chess::Color side, std::string_view player,
                 std::optional<CollectionId> collection) {
    const auto lacking = [&] {
        return database.value<ReviewId>(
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

std::optional<StoredReview> find_review(Database& database, const Whose& whose, ReviewId id) {
    Statement found = select_reviews(
        database, whose, "SELECT id, moves, * FROM reviews WHERE id = :id AND " + whose_sql(whose));
    const auto row = found.bind(":id", id).first<ReviewRow>();
    if (!row) return std::nullopt;
    StoredReview stored{.id = id, .collection = row->collection, .player = row->player};
    review::Review& review = stored.review;
    review.game = game_by_id(database, row->game);
    std::string_view scores = row->scores;
    while (const auto score = chess::Score::parse(base::take_word(scores)))
        review.scores.push_back(*score);
    if (review.scores.size() != review.game.moves.size() + 1)
        database.report_damage(fmt::format("the scores of review {} are unreadable", id));
    for (std::string_view clocks = row->clocks; !clocks.empty();)
        review.game.clocks.push_back(base::parse_number<int>(base::take_until(clocks, " ")));
    review.facts = read_facts(database, found);
    review.is_outdated = !row->comparisons;
    const auto comparisons =
        review.is_outdated ? review::comparisons_in(lessons_of(database, stored))
                           : judge::decode_comparisons(*row->comparisons, review.game.positions(),
                                                       review.game.moves);
    if (!comparisons)
        database.report_damage(fmt::format("the marks of review {} are unreadable", id));
    review.comparisons = comparisons.value();
    return stored;
}

std::vector<ReviewId> review_ids(Database& database, const Whose& whose,
                                 std::optional<ReviewId> after, int limit) {
    Statement rows = select_reviews(
        database, whose,
        fmt::format("SELECT id FROM reviews WHERE {} AND (:after IS NULL OR (played_at, -id) < "
                    "(SELECT played_at, -id FROM reviews WHERE id = :after AND {})) {} LIMIT :most",
                    each_game_once_sql(whose), whose_sql(whose), newest_game_first));
    return rows.bind(":after", after).bind(":most", limit).all<ReviewId>();
}

std::vector<review::Facts> facts_of(Database& database, const Whose& whose, int limit) {
    Statement rows = select_reviews(
        database, whose,
        fmt::format("SELECT id, moves, side, played_at, outcome, opening, speed, accuracy, had_win"
                    " FROM reviews WHERE {} {} LIMIT :most",
                    each_game_once_sql(whose), newest_game_first));
    rows.bind(":most", limit);
    std::vector<review::Facts> games;
    while (rows.next()) games.push_back(read_facts(database, rows));
    return games;
}

std::vector<SpoiltGame> spoilt_games(Database& database, const Whose& whose) {
    Statement rows = select_reviews(
        database, whose,
        fmt::format("SELECT id, had_win FROM reviews WHERE {} AND iif(had_win, outcome != :win,"
                    " outcome = :loss AND :opening != (SELECT phase FROM slips WHERE review = id"
                    " ORDER BY loss DESC, ply LIMIT 1)) {}",
                    each_game_once_sql(whose), newest_game_first));
    rows.bind(":win", review::Outcome::win).bind(":loss", review::Outcome::loss);
    rows.bind(":opening", review::Phase::opening);
    return rows.all<SpoiltGame>();
}

std::vector<std::string> players_of(Database& database, const Whose& whose) {
    const std::string sql = fmt::format(
        "SELECT player FROM reviews WHERE {} GROUP BY player ORDER BY count(*) DESC, player",
        whose_sql(whose));
    return select_reviews(database, whose, sql).all<std::string>();
}

std::vector<review::Lesson> puzzles_of(Database& database, const StoredReview& stored) {
    return linked_puzzles(database, stored, false);
}

std::vector<review::Lesson> lessons_of(Database& database, const StoredReview& stored) {
    return linked_puzzles(database, stored, true);
}

std::vector<std::string> annotated_games(Database& database, const Whose& whose, int limit,
                                         const words::Language& language) {
    std::vector<std::string> games;
    for (const ReviewId id : review_ids(database, whose, {}, limit)) {
        if (const auto stored = find_review(database, whose, id))
            games.push_back(annotated_pgn(
                stored->review, notes_on(stored->review, lessons_of(database, *stored)), language));
    }
    return games;
}

} // namespace tactix::store
