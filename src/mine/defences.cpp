#include "mine/defences.hpp"

#include "chess/exchange.hpp"
#include "mine/mate_prover.hpp"
#include "mine/rules.hpp"

namespace tactix::mine {
namespace {

constexpr int replies_listed = 8;
constexpr int forcing_replies_added = 2;
// In a won position a small loss in chances is several pawns, and often hides a mate.
constexpr int most_centipawns_lost = 120;

// A quiet reply with a quiet answer leaves nothing to find.
bool is_sharp(const chess::Position& position, const uci::Line& reply) {
    const chess::Position asked = position.after(reply.move());
    if (asked.legal_moves().empty()) return false;
    return reply.moves.size() == 1 || is_forcing(position, reply.move()) ||
           is_forcing(asked, reply.moves[1]) || chess::has_winning_capture(asked.after_pass());
}

// The solver's line and a search of the replies are two guesses at what the best defence allows.
// Where the search says less, half of the difference is taken for its own error.
chess::Score least_allowed(const uci::Line& line, const uci::Line& best_reply) {
    const chess::Score allowed = -best_reply.score;
    if (allowed >= line.score || allowed.is_mate() || line.score.is_mate()) return allowed;
    return chess::Score::centipawns((allowed.value() + line.score.value()) / 2);
}

// A reply that takes something is the one that a player would try.
void put_captures_first(const chess::Position& position, std::vector<chess::Move>& replies) {
    std::ranges::stable_sort(replies, std::greater(), [&](chess::Move reply) {
        return chess::worth(position.captured(reply));
    });
}

} // namespace

bool Defences::is_near(chess::Score allowed, chess::Score least) const {
    return allowed.chances() - least.chances() <= settings_.max_defence_loss;
}

const std::vector<uci::Line>& Defences::best_replies(const chess::Position& position) {
    std::vector<uci::Line>& lines = replies_[position.epd()];
    if (lines.empty())
        lines = searcher_.best_lines(position, budget_.defence_nodes, replies_listed);
    return lines;
}

// Where many quiet replies are about as good, they crowd out the one that accepts a sacrifice.
const std::vector<uci::Line>& Defences::unlisted_forcing_replies(const chess::Position& position) {
    const auto [known, is_new] = forcing_replies_.try_emplace(position.epd());
    if (!is_new) return known->second;
    std::vector<chess::Move> unlisted;
    for (const chess::Move reply : position.legal_moves()) {
        if (is_forcing(position, reply) &&
            std::ranges::count(best_replies(position), reply, &uci::Line::move) == 0)
            unlisted.push_back(reply);
    }
    if (const int count = std::min(forcing_replies_added, static_cast<int>(unlisted.size()))) {
        known->second = searcher_.best_lines(
            position, budget_.defence_nodes / replies_listed * count, count, unlisted);
    }
    return known->second;
}

chess::Move Defences::strongest(const chess::Position& position, const uci::Line& line) {
    return line.moves.size() > 1 ? line.moves[1] : best_replies(position).front().move();
}

std::vector<chess::Move> Defences::nearly_as_strong(const chess::Position& turn,
                                                    const uci::Line& line) {
    const chess::Position position = turn.after(line.move());
    std::vector<chess::Move> replies;
    if (position.legal_moves().size() == 1) return replies;
    const chess::Move first_choice = strongest(position, line);
    std::vector<uci::Line> lines = best_replies(position);
    const chess::Score least = least_allowed(line, lines.front());
    const auto is_nearly_as_strong = [&](const uci::Line& reply) {
        return !reply.score.is_mate() && is_near(-reply.score, least);
    };
    if (is_nearly_as_strong(lines.back())) {
        const std::vector<uci::Line>& more = unlisted_forcing_replies(position);
        lines.insert(lines.end(), more.begin(), more.end());
    }
    for (const uci::Line& other : lines) {
        const bool pads =
            other.moves.size() > 1 && is_padding({turn, line.move(), other.move(), other.moves[1]});
        if (other.move() != first_choice && !pads && is_sharp(position, other) &&
            is_nearly_as_strong(other)) {
            replies.push_back(other.move());
        }
    }
    put_captures_first(position, replies);
    return replies;
}

std::vector<chess::Move> Defences::longest(const chess::Position& position, int mate_moves) {
    std::vector<chess::Move> replies;
    const chess::MoveList legal = position.legal_moves();
    if (mate_moves <= longest_proven_mate || legal.size() == 1) {
        for (const chess::Move reply : legal) {
            if (legal.size() == 1 || !forces_mate(position.after(reply), mate_moves - 1)) {
                replies.push_back(reply);
            }
        }
    } else {
        const std::vector<uci::Line>& lines = best_replies(position);
        for (const uci::Line& line : lines) {
            if (line.score >= chess::Score::mate_in(-mate_moves)) replies.push_back(line.move());
        }
    }
    put_captures_first(position, replies);
    return replies;
}

const std::optional<uci::Line>& Defences::best_other(const chess::Position& position,
                                                     chess::Move reply) {
    const auto [known, is_new] = best_others_.try_emplace(position.epd() + reply.uci());
    if (is_new)
        known->second = searcher_.best_other(position, budget_.reply_check_nodes, {&reply, 1});
    return known->second;
}

std::optional<puzzle::ScoredMove> Defences::clearly_stronger(const chess::Position& position,
                                                             const uci::Line& line,
                                                             puzzle::ScoredMove reply) {
    const std::optional<uci::Line>& other = best_other(position, reply.move);
    if (!other || is_near(reply.score, least_allowed(line, *other))) return std::nullopt;
    return puzzle::ScoredMove{other->move(), -other->score};
}

std::optional<puzzle::ScoredMove>
Defences::stronger_on_a_closer_look(const chess::Position& position, puzzle::ScoredMove reply) {
    const double most_loss = std::max(0.0, settings_.max_defence_loss - budget_.reply_margin);
    const std::optional<uci::Line>& rough = best_other(position, reply.move);
    if (!rough || reply.score.chances() - (-rough->score).chances() <= most_loss / 2)
        return std::nullopt;
    const std::int64_t nodes = budget_.closer_look_nodes;
    // Apart, as searches that share a hash table tend to agree.
    searcher_.clear();
    const uci::Line other = *searcher_.best_other(position, nodes, {&reply.move, 1});
    searcher_.clear();
    const chess::Score allowed = -searcher_.best(position, nodes, {reply.move}).score;
    const chess::Score least = -other.score;
    const bool hides_mate = least.value() < highest_meaningful &&
                            allowed.value() - least.value() > most_centipawns_lost;
    if (std::min(allowed, least) < refuted_below(settings_))
        return allowed < least ? puzzle::ScoredMove{reply.move, allowed}
                               : puzzle::ScoredMove{other.move(), least};
    if (allowed.chances() - least.chances() <= most_loss && !hides_mate) return std::nullopt;
    return puzzle::ScoredMove{other.move(), least};
}

} // namespace tactix::mine
