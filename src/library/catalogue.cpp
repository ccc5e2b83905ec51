#include "library/catalogue.hpp"

#include "accounts/access.hpp"
#include "solving/decks.hpp"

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
                          solving::is_starred(database, user, stored.number)};
    });
}

// The first condition is that of the index puzzles_outside_library.
std::int64_t count_public_puzzles(const Context& context) {
    return context.pool.read([](Database& database) {
        return *database.value<std::int64_t>(
            fmt::format("SELECT (SELECT count(*) FROM puzzles) - count(*) FROM puzzles AS p"
                        " WHERE (retired OR NOT in_library) AND (retired OR NOT {})",
                        store::sites_own_sql));
    });
}

std::vector<ThemeView> ThemeCensus::themes() {
    std::vector<ThemeView> themes;
    for (const std::int64_t count : counts()) {
        const auto theme = static_cast<puzzle::Theme>(themes.size());
        themes.push_back({theme, display_name(theme), description(theme), count});
    }
    return themes;
}

store::ThemeCounts ThemeCensus::counts() {
    const std::int64_t lifetime_ms = context_.pool.read(store::puzzles_ever_stored);
    const std::int64_t now = context_.clock();
    std::unique_lock lock(mutex_);
    if (counts_ && counted_at_ <= now && now < stale_at_) return *counts_;
    counted_at_ = now;
    stale_at_ = now + lifetime_ms;
    lock.unlock();
    const base::Waiting waiting;
    const store::ThemeCounts counted = context_.pool.read(store::count_by_theme);
    lock.lock();
    counts_ = counted;
    return counted;
}

} // namespace tactix::library
