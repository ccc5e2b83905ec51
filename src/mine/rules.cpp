#include "mine/rules.hpp"

#include "chess/exchange.hpp"

namespace tactix::mine {

puzzle::Branch last_move_of(const uci::Line& line, std::size_t continuation_plies) {
    const std::size_t shown = std::min(line.moves.size(), 1 + continuation_plies);
    return {.move = line.move(),
            .score = line.score,
            .continuation = {line.moves.begin() + 1, line.moves.begin() + shown}};
}

bool is_ending(const chess::Position& position) {
    return chess::count(position.officers()) <= 4;
}

bool is_bare_ending(const chess::Position& position) {
    return chess::count(position.officers()) <= 2;
}

bool is_forcing(const chess::Position& position, chess::Move move) {
    return position.is_capture(move) || move.is_promotion() || position.gives_check(move);
}

bool is_quiet(const chess::Position& position, chess::Move move, chess::Score score) {
    return !is_forcing(position, move) && !score.is_mate() &&
           !chess::has_winning_capture(position.after(move).after_pass());
}

bool is_sacrifice(const chess::Position& position, chess::Move move) {
    return is_forcing(position, move) && chess::exchange_gain(position, move) < 0;
}

std::vector<chess::Move> sacrifices_in(const chess::Position& position) {
    std::vector<chess::Move> sacrifices;
    std::ranges::copy_if(position.legal_moves(), std::back_inserter(sacrifices),
                         [&](chess::Move move) { return is_sacrifice(position, move); });
    return sacrifices;
}

} // namespace tactix::mine
