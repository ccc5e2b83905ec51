#include "store/games.hpp"

#include "base/error.hpp"
#include "base/random.hpp"
#include "base/text.hpp"

#include <nlohmann/json.hpp>
#include <sodium.h>

namespace tactix::store {

std::string Digest::hex() const {
    std::string text(2 * bytes.size(), '\0');
    sodium_bin2hex(text.data(), text.size() + 1,
                   reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    return text;
}

Digest digest_of(const pgn::Game& game) {
    base::start_sodium();
    std::string identity;
    for (const char* name :
         {"White", "Black", "Event", "Site", "Round", "Date", "UTCDate", "UTCTime"}) {
        // PGN writes an unknown value as question marks, or leaves the tag out.
        const std::string_view value = game.tag(name);
        if (value.find_first_not_of("?.") != std::string_view::npos) identity += value;
        identity += '\0';
    }
    identity += game.start.fen() + '\0' + chess::to_uci(game.moves);
    Digest digest;
    crypto_generichash(reinterpret_cast<unsigned char*>(digest.bytes.data()), digest.bytes.size(),
                       reinterpret_cast<const unsigned char*>(identity.data()), identity.size(),
                       nullptr, 0);
    return digest;
}

GameId ensure_game(Database& database, const pgn::Game& game) {
    const Digest digest = digest_of(game);
    if (const auto id =
            database.value<GameId>("SELECT id FROM games WHERE digest = ?", digest.blob())) {
        return *id;
    }
    const std::string tags =
        nlohmann::json(game.tags).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    database.execute("INSERT INTO games (digest, tags, start_fen, moves) VALUES (?, ?, ?, ?)",
                     digest.blob(), tags, game.start.fen(), chess::to_uci(game.moves));
    return GameId{database.last_insert_id()};
}

pgn::Game game_by_id(Database& database, GameId id) {
    const auto damaged = [&] { database.report_damage(fmt::format("game {} is unreadable", id)); };
    Statement row = database.query("SELECT tags, start_fen, moves FROM games WHERE id = ?", id);
    if (!row.next()) damaged();
    const auto tags = nlohmann::json::parse(row.get<std::string_view>(0), nullptr, false);
    const auto start = chess::Position::from_fen(row.get<std::string_view>(1));
    if (!tags.is_array() || !start) damaged();
    pgn::Game game{.start = *start};
    tags.get_to(game.tags);
    chess::Position position = game.start;
    for (auto moves = row.get<std::string_view>(2); !moves.empty();) {
        const auto move = chess::Move::from_uci(base::take_word(moves));
        if (!move || !position.is_legal(*move)) damaged();
        position.play(game.moves.emplace_back(*move));
    }
    return game;
}

} // namespace tactix::store
