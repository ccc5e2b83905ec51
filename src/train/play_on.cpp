#include "train/play_on.hpp"

#include "chess/exchange.hpp"
#include "chess/notation.hpp"
#include "puzzle/verdict.hpp"

#include <bit>

namespace tactix::train {
namespace {

using chess::PieceType;
using chess::Position;
using chess::Score;

// Below what counts as winning, so that the wobble of a short search does not end the game.
constexpr Score win_is_gone = Score::centipawns(100);
// A win is plain with this score and this lead in pawns, once the player has made some moves.
constexpr Score plain_score = Score::centipawns(700);
constexpr int plain_lead = 5;
constexpr std::size_t plain_after_plies = 6;

bool cannot_mate(const Position& position, chess::Color side) {
    const chess::Bitboard own = position.pieces(side) & ~position.pieces(PieceType::king);
    const chess::Bitboard minors =
        position.pieces(PieceType::knight) | position.pieces(PieceType::bishop);
    return own == 0 || (std::popcount(position.occupied()) == 3 && (own & minors) != 0);
}

// How the rules end the game at the last of its positions, if they do.
std::optional<Finish> finish_by_rule(std::span<const Position> positions, chess::Color side) {
    const Position& last = positions.back();
    if (last.is_checkmate()) return last.turn() == side ? Finish::mated : Finish::mate;
    if (last.is_stalemate()) return Finish::stalemate;
    if (cannot_mate(last, side)) return Finish::no_material;
    if (last.halfmove_clock() >= 100) return Finish::fifty_moves;
    if (std::ranges::count(positions, last.without_history(), &Position::without_history) >= 3)
        return Finish::repetition;
    return std::nullopt;
}

// The engine is not told the game's history, so a draw that this allows is looked for here.
std::optional<chess::Move> drawing_reply(std::vector<Position> positions, chess::Color side) {
    const Position last = positions.back();
    positions.push_back(last);
    for (const chess::Move move : last.legal_moves()) {
        positions.back() = last.after(move);
        const auto finish = finish_by_rule(positions, side);
        if (finish == Finish::repetition || finish == Finish::fifty_moves) return move;
    }
    return std::nullopt;
}

Score score_for(chess::Color side, const Position& position, const puzzle::Evaluation& found) {
    return position.turn() == side ? found.score : -found.score;
}

// The positions after the player's earlier moves were searched when those were played.
std::optional<Slip> find_slip(Analysis& analysis, const Visitor& visitor, const PlayedOn& game,
                              std::span<const Position> positions, Score at_start, Score at_end) {
    std::optional<Slip> worst;
    Score before = at_start;
    for (std::size_t ply = 0; ply < game.moves.size(); ++ply) {
        if (positions[ply].turn() != game.side) continue;
        const auto known = analysis.known(positions[ply + 1]);
        const bool is_last = ply + 2 >= game.moves.size();
        const Score after = is_last ? at_end : (known ? -known->score : before);
        if (!worst ||
            puzzle::given_away(after, before) >= puzzle::given_away(worst->after, worst->before))
            worst = {.ply = ply, .before = before, .after = after};
        before = after;
    }
    if (!worst) return std::nullopt;
    const chess::Move played = game.moves[worst->ply];
    worst->san = chess::to_numbered_san(positions[worst->ply], {&played, 1});
    const auto line = analysis.of(visitor, positions[worst->ply]).line;
    if (!line.empty() && line.front() != played) worst->better = line.front();
    return worst;
}

bool is_plain(const PlayedOn& game, const Position& position, Score score) {
    return !game.to_mate && game.moves.size() + 1 >= plain_after_plies && score >= plain_score &&
           chess::material_lead(position, game.side) >= plain_lead;
}

} // namespace

Answered play_on(Analysis& analysis, const Visitor& visitor, const PlayedOn& game) {
    std::vector<Position> positions{game.start};
    for (const chess::Move move : game.moves) {
        if (finish_by_rule(positions, game.side))
            throw Refusal(Fault::bad_input, "the game was over before {}", move.uci());
        positions.push_back(positions.back().after(move));
    }
    const Score at_start = score_for(game.side, game.start, analysis.of(visitor, game.start));
    if (at_start < win_is_gone) return {.score = at_start, .finish = Finish::never_won};

    Answered answered{.finish = finish_by_rule(positions, game.side)};
    if (!answered.finish) {
        const Position last = positions.back();
        const puzzle::Evaluation found = analysis.of(visitor, last);
        answered.score = score_for(game.side, last, found);
        if (last.turn() != game.side) {
            answered.reply = drawing_reply(positions, game.side).value_or(found.line.front());
            positions.push_back(last.after(*answered.reply));
            answered.finish = finish_by_rule(positions, game.side);
        }
    }
    if (answered.finish == Finish::mate) {
        answered.score = -Score::mate_in(0);
    } else if (answered.finish) {
        answered.score = answered.finish == Finish::mated ? Score::mate_in(0) : Score();
    } else if (answered.score < win_is_gone) {
        answered.finish = Finish::slipped;
    } else if (is_plain(game, positions.back(), answered.score)) {
        answered.finish = Finish::plain;
    }
    if (answered.finish && answered.score < win_is_gone)
        answered.slip = find_slip(analysis, visitor, game, positions, at_start, answered.score);
    return answered;
}

} // namespace tactix::train
