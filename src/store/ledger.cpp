#include "store/ledger.hpp"

#include "base/error.hpp"

namespace tactix::store {

std::int64_t ensure_recipe(Database& database, const Recipe& recipe) {
    database.execute("INSERT INTO recipes (engine, settings, player) VALUES (?, ?, ?)"
                     " ON CONFLICT DO NOTHING",
                     recipe.engine, recipe.settings, recipe.player);
    return find_recipe(database, recipe).value();
}

std::optional<std::int64_t> find_recipe(Database& database, const Recipe& recipe) {
    return database.value<std::int64_t>(
        "SELECT id FROM recipes WHERE engine = ? AND settings = ? AND player = ?", recipe.engine,
        recipe.settings, recipe.player);
}

Recipe recipe_by_id(Database& database, std::int64_t id) {
    Statement row = database.query("SELECT engine, settings, player FROM recipes WHERE id = ?", id);
    if (!row.next()) database.report_damage(fmt::format("recipe {} is missing", id));
    return {row.get<std::string>(0), row.get<std::string>(1), row.get<std::string>(2)};
}

bool is_mined(Database& database, std::int64_t recipe, const Digest& game) {
    return database
        .query("SELECT 1 FROM mined WHERE recipe = ? AND digest = ?", recipe, game.blob())
        .next();
}

bool mark_mined(Database& database, std::int64_t recipe, const Digest& game) {
    return database.execute("INSERT INTO mined VALUES (?, ?) ON CONFLICT DO NOTHING", recipe,
                            game.blob()) == 1;
}

std::string load_cursor(Database& database, const Destination& destination,
                        std::string_view source) {
    return database
        .value<std::string>(
            "SELECT cursor FROM cursors WHERE recipe = ? AND collection IS ? AND source = ?",
            destination.recipe, destination.collection, source)
        .value_or("");
}

void save_cursor(Database& database, const Destination& destination, std::string_view source,
                 std::string_view cursor) {
    database.execute("INSERT OR REPLACE INTO cursors VALUES (?, ?, ?, ?)", destination.recipe,
                     destination.collection, source, cursor);
}

} // namespace tactix::store
