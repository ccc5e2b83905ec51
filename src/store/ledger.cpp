#include "store/ledger.hpp"

#include "base/error.hpp"

namespace tactix::store {

MiningConfigId ensure_config(Database& database, const MiningConfig& config) {
    database.execute("INSERT INTO recipes (engine, settings, player) VALUES (?, ?, ?)"
                     " ON CONFLICT DO NOTHING",
                     config.engine, config.settings, config.player);
    return find_config(database, config).value();
}

std::optional<MiningConfigId> find_config(Database& database, const MiningConfig& config) {
    return database.value<MiningConfigId>(
        "SELECT id FROM recipes WHERE engine = ? AND settings = ? AND player = ?", config.engine,
        config.settings, config.player);
}

MiningConfig config_by_id(Database& database, MiningConfigId id) {
    auto config = database.first<MiningConfig>("SELECT * FROM recipes WHERE id = ?", id);
    if (!config) database.report_damage(fmt::format("mining configuration {} is missing", id));
    return *std::move(config);
}

bool is_mined(Database& database, MiningConfigId config, const Digest& game) {
    return database.any("mined WHERE recipe = ? AND digest = ?", config, game.blob());
}

bool mark_mined(Database& database, MiningConfigId config, const Digest& game) {
    return database.execute("INSERT INTO mined VALUES (?, ?) ON CONFLICT DO NOTHING", config,
                            game.blob()) == 1;
}

std::string load_cursor(Database& database, const Destination& destination,
                        std::string_view source) {
    return database
        .value<std::string>(
            "SELECT cursor FROM cursors WHERE recipe = ? AND collection IS ? AND source = ?",
            destination.config, destination.collection, source)
        .value_or("");
}

void save_cursor(Database& database, const Destination& destination, std::string_view source,
                 std::string_view cursor) {
    database.execute("INSERT OR REPLACE INTO cursors VALUES (?, ?, ?, ?)", destination.config,
                     destination.collection, source, cursor);
}

} // namespace tactix::store
