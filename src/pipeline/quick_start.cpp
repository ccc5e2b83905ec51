#include "pipeline/quick_start.hpp"

#include "pipeline/player.hpp"

#include <deque>

namespace tactix::pipeline {
namespace {

constexpr std::size_t games_looked_at = 20;
// As many as a small server mines at once.
constexpr int losses_brought_forward = 2;
// A game that ends sooner was more often abandoned than lost by a move.
constexpr std::size_t fewest_plies_of_loss = 12;

// More than any game has, unless the player lost this one.
std::size_t plies_to_loss(const pgn::Game& game, std::string_view player) {
    const auto side = side_of(player, game);
    const bool lost = side && game.tag("Result") == (side == chess::Color::white ? "0-1" : "1-0");
    return lost && game.moves.size() >= fewest_plies_of_loss ? game.moves.size() : SIZE_MAX;
}

} // namespace

GameSource shortest_losses_first(GameSource source, std::string_view player) {
    const auto ahead = std::make_shared<std::deque<InputEntry>>();
    while (ahead->size() < games_looked_at) {
        auto input = source.next();
        if (!input) break;
        ahead->push_back(*std::move(input));
    }
    const auto plies = [&](const InputEntry& one) { return plies_to_loss(one.entry.game, player); };
    const auto end_of_front =
        ahead->begin() + std::min<std::ptrdiff_t>(losses_brought_forward, std::ssize(*ahead));
    for (auto place = ahead->begin(); place != end_of_front; ++place) {
        const auto shortest = std::ranges::min_element(place, ahead->end(), {}, plies);
        std::rotate(place, shortest, shortest + 1);
    }
    const bool has_more = ahead->size() == games_looked_at;
    source.next = [ahead, has_more, rest = std::move(source.next)]() -> std::optional<InputEntry> {
        if (ahead->empty()) return has_more ? rest() : std::nullopt;
        InputEntry first = std::move(ahead->front());
        ahead->pop_front();
        return first;
    };
    return source;
}

} // namespace tactix::pipeline
