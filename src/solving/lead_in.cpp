#include "solving/lead_in.hpp"

#include "store/links.hpp"

namespace tactix::solving {

std::optional<LeadIn> lead_in_for(Database& database, const Asked& attempt,
                                  const accounts::Settings& settings) {
    if (settings.blindfold != accounts::Blindfold::earlier) return std::nullopt;
    const auto sources =
        store::sources_of(database, attempt.puzzle, {attempt.user}, 1, attempt.drawn_from);
    if (sources.empty() || sources.front().ply < 0) return std::nullopt;
    const pgn::Game& game = sources.front().game;
    const auto played = std::span(game.moves).first(sources.front().ply + 1);
    const auto told =
        played.last(std::min(played.size(), std::size_t{2} * settings.blindfold_moves));
    return LeadIn{game.start.after(played.first(played.size() - told.size())).fen(),
                  {told.begin(), told.end()}};
}

} // namespace tactix::solving
