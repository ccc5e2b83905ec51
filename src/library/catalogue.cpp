#include "library/catalogue.hpp"

#include "accounts/access.hpp"
#include "solving/decks.hpp"
#include "solving/own_notes.hpp"
#include "store/puzzle_index.hpp"

namespace tactix::library {

PuzzleView view_puzzle(const Context& context, UserId user, std::string_view id) {
    return context.pool.read([&](Database& database) {
        const store::StoredPuzzle stored = accounts::visible_puzzle(database, id, user);
        const puzzle::Puzzle& puzzle = stored.puzzle;
        return PuzzleView{solving::diagram_of(puzzle),
                          puzzle.id,
                          puzzle.rating,
                          puzzle.rd,
                          stored.retired,
                          solving::is_starred(database, user, stored.number),
                          solving::own_note_on(database, user, stored.number)};
    });
}

void update_index(const Context& context) {
    context.pool.read(
        [](Database& database) { store::PuzzleIndex::of(database).catch_up(database); });
}

std::int64_t count_public_puzzles(const Context& context) {
    return context.pool.read([](Database& database) {
        return store::PuzzleIndex::of(database)
            .count(database, {store::Sieve{{.ordinary = true}}})
            .front();
    });
}

std::vector<ThemeView> list_themes(const Context& context) {
    const store::ThemeCounts counts = context.pool.read([](Database& database) {
        return store::PuzzleIndex::of(database).count_by_theme(
            database, {{.goals = puzzle::GoalSet::rated(), .ordinary = true}});
    });
    std::vector<ThemeView> themes;
    for (const std::int64_t count : counts) {
        const auto theme = static_cast<puzzle::Theme>(themes.size());
        themes.push_back({theme, display_name(theme), description(theme), count});
    }
    return themes;
}

} // namespace tactix::library
