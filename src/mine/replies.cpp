#include "mine/replies.hpp"

#include "chess/exchange.hpp"
#include "judge/mate_prover.hpp"
#include "mine/dullness.hpp"
#include "mine/rules.hpp"

namespace tactix::mine {
namespace {

constexpr int replies_listed = 8;

// Scores are the opponent's.
const std::vector<uci::Line>& best_replies(SearchContext& context, const chess::Position& moved) {
    return context.searcher.fresh_lines(moved, context.budget.listing_nodes, replies_listed);
}

// A quiet reply with a quiet answer leaves nothing to find.
bool is_sharp(const chess::Position& moved, const uci::Line& reply) {
    const chess::Position asked = moved.after(reply.move());
    if (asked.legal_moves().empty()) return false;
    return reply.moves.size() == 1 || is_forcing(moved, reply.move()) ||
           is_forcing(asked, reply.moves[1]) || chess::has_winning_capture(asked.after_pass());
}

// A reply that takes something is the one that a player would try.
std::vector<chess::Move> captures_first(const chess::Position& moved,
                                        std::vector<chess::Move> replies) {
    std::ranges::stable_sort(replies, std::greater(), [&](chess::Move reply) {
        return chess::worth(moved.captured(reply));
    });
    return replies;
}

} // namespace

chess::Move strongest_reply(SearchContext& context, const chess::Position& turn,
                            const uci::Line& line) {
    if (line.moves.size() > 1) return line.moves[1];
    return best_replies(context, turn.after(line.move())).front().move();
}

std::vector<chess::Move> sharp_replies(SearchContext& context, const chess::Position& turn,
                                       const uci::Line& line) {
    const chess::Position moved = turn.after(line.move());
    if (moved.legal_moves().size() == 1) return {};
    const std::vector<uci::Line>& lines = best_replies(context, moved);
    // The short searches that list the replies may miss the win that the turn's search has seen.
    const chess::Score strongest = std::min(lines.front().score, -line.score);
    std::vector<chess::Move> replies;
    for (const uci::Line& reply : lines) {
        const bool pads =
            reply.moves.size() > 1 && is_padding({turn, line.move(), reply.move(), reply.moves[1]});
        const bool weak =
            reply.score.is_mate() ||
            judge::given_away(reply.score, strongest) >
                context.settings.thresholds.max_defence_loss + judge::listed_defence_slack;
        if (!pads && !weak && is_sharp(moved, reply)) replies.push_back(reply.move());
    }
    return captures_first(moved, std::move(replies));
}

std::vector<chess::Move> longest_replies(SearchContext& context, const chess::Position& turn,
                                         const uci::Line& line) {
    const chess::Position moved = turn.after(line.move());
    const int moves_after = line.score.mate_moves() - 1;
    const chess::MoveList legal = moved.legal_moves();
    if (legal.size() == 1) return {legal[0]};
    std::vector<chess::Move> replies;
    if (moves_after <= judge::longest_proven_mate) {
        std::ranges::copy_if(legal, std::back_inserter(replies), [&](chess::Move reply) {
            return !judge::forces_mate(moved.after(reply), moves_after - 1);
        });
    } else {
        replies = {strongest_reply(context, turn, line)};
    }
    return captures_first(moved, std::move(replies));
}

} // namespace tactix::mine
