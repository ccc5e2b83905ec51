#include "solving/own_mistakes.hpp"

#include "judge/thresholds.hpp"

#include <unordered_map>

namespace tactix::solving {
namespace {

// The links of the positions in which the user went wrong.
constexpr std::string_view own_links_sql =
    "collections AS own CROSS JOIN links AS missed ON missed.collection = own.id"
    " AND ifnull(own.owner, 0) = ?1 AND own.owner IS NOT NULL AND missed.mark = 'missed'";

// One time that a mistake was made.
struct MadeMistake {
    PuzzleNumber puzzle{};
    std::optional<double> loss;
    bool concrete = false;
    std::optional<double> day;
    std::optional<std::int64_t> due_at;
    double stability = 0;
};
BOOST_DESCRIBE_STRUCT(MadeMistake, (), (puzzle, loss, concrete, day, due_at, stability))

// All the times together.
struct WeighedMistake : OwnMistake {
    bool concrete = false;
    bool blunder = false;
    double weight = std::numeric_limits<double>::lowest();
};

// A year of age counts as much as half a game's worth of chances. A game without a date counts as
// the newest, and a missed chance that has no score as an ordinary blunder.
double weight_of(const MadeMistake& made, double newest_day) {
    return made.loss.value_or(0.4) + ((made.day.value_or(newest_day) - newest_day) / 365);
}

} // namespace

// They are weighed here, as a query takes three times as long.
std::vector<OwnMistake> own_mistakes(Database& database, UserId user) {
    const auto all_made = database.all<MadeMistake>(
        fmt::format(
            "SELECT missed.puzzle, loss, ifnull(concrete, 1) AS concrete, day, due_at, stability"
            " FROM {} CROSS JOIN games ON games.id = game"
            " CROSS JOIN puzzles ON number = missed.puzzle AND NOT retired"
            " LEFT JOIN cards ON cards.user = ?1 AND cards.puzzle = missed.puzzle",
            own_links_sql),
        user);
    double newest_day = 0;
    for (const MadeMistake& made : all_made)
        newest_day = std::max(newest_day, made.day.value_or(0));
    std::unordered_map<PuzzleNumber, WeighedMistake> by_puzzle(all_made.size());
    for (const MadeMistake& made : all_made) {
        WeighedMistake& mistake = by_puzzle[made.puzzle];
        mistake.puzzle = made.puzzle;
        mistake.due_at = made.due_at;
        mistake.mastered = is_mastered(made.stability);
        mistake.concrete = mistake.concrete || made.concrete;
        mistake.blunder = mistake.blunder || made.loss >= judge::blunder_loss;
        mistake.weight = std::max(mistake.weight, weight_of(made, newest_day));
    }
    std::vector<WeighedMistake> kept;
    for (const auto& [puzzle, mistake] : by_puzzle) {
        if (mistake.concrete || mistake.blunder || mistake.due_at) kept.push_back(mistake);
    }
    std::ranges::sort(kept, {}, [](const WeighedMistake& mistake) {
        return std::tuple(!mistake.concrete, -mistake.weight, mistake.puzzle);
    });
    return {kept.begin(), kept.end()};
}

int count_mistakes_begun_today(Database& database, UserId user, std::int64_t now) {
    const auto reviewed = database.all<PuzzleNumber>(
        fmt::format(
            "SELECT puzzle FROM cards WHERE user = ?1 AND reviewed_at >= ?2"
            " AND (SELECT min(finished_at) FROM attempts INDEXED BY attempts_by_user_and_puzzle"
            "  WHERE user = ?1 AND puzzle = cards.puzzle AND mode IN ({})"
            "  AND result != 'lapsed') BETWEEN ?2 AND ?3",
            Mode::sql_with(&ModeRules::reviews)),
        user, now - training_day_ms, now);
    return static_cast<int>(std::ranges::count_if(
        reviewed, [&](PuzzleNumber puzzle) { return is_own_mistake(database, user, puzzle); }));
}

bool is_own_mistake(Database& database, UserId user, PuzzleNumber puzzle) {
    return database.any("links JOIN collections ON id = collection WHERE puzzle = ? AND mark = "
                        "'missed' AND owner = ?",
                        puzzle, user);
}

int count_mistakes_only_in(Database& database, UserId user, CollectionId collection) {
    const auto elsewhere = database.all<PuzzleNumber>(
        fmt::format("SELECT puzzle FROM {} WHERE own.id != ?2 ORDER BY puzzle", own_links_sql),
        user, collection);
    return static_cast<int>(
        std::ranges::count_if(own_mistakes(database, user), [&](const OwnMistake& mistake) {
            return !std::ranges::binary_search(elsewhere, mistake.puzzle);
        }));
}

} // namespace tactix::solving
