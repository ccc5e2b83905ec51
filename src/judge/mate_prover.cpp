#include "judge/mate_prover.hpp"

namespace tactix::judge {
namespace {

class Prover {
public:
    bool attacker_wins(const chess::Position& position, int moves) {
        const chess::MoveList legal = position.legal_moves();
        return std::ranges::any_of(legal, [&](chess::Move move) {
            return defender_loses(position.after(move), moves - 1);
        });
    }

    // `moves` is what the attacker has left after the defender's reply.
    bool defender_loses(const chess::Position& position, int moves) {
        if (moves == 0) return position.is_checkmate();
        // What refuted the last attempt mostly refutes this one, and saves generating the rest.
        chess::Move& refutation = refutations_.at(static_cast<std::size_t>(moves));
        const chess::Move tried = refutation;
        if (position.is_legal(tried) && !attacker_wins(position.after(tried), moves)) return false;
        const chess::MoveList legal = position.legal_moves();
        for (const chess::Move reply : legal) {
            if (reply != tried && !attacker_wins(position.after(reply), moves)) {
                refutation = reply;
                return false;
            }
        }
        return !legal.empty() || position.in_check();
    }

private:
    std::array<chess::Move, longest_proven_mate> refutations_;
};

} // namespace

std::optional<ProvenMate> shortest_mate(const chess::Position& position, int most_moves) {
    Prover prover;
    for (int moves = 1; moves <= most_moves; ++moves) {
        ProvenMate mate{.moves = moves};
        for (const chess::Move move : position.legal_moves()) {
            if (prover.defender_loses(position.after(move), moves - 1)) {
                mate.first_moves.push_back(move);
            }
        }
        if (!mate.first_moves.empty()) return mate;
    }
    return std::nullopt;
}

bool mates_within(const chess::Position& position, chess::Move move, int moves) {
    return Prover().defender_loses(position.after(move), moves - 1);
}

bool forces_mate(const chess::Position& position, int moves) {
    return moves > 0 && Prover().attacker_wins(position, moves);
}

} // namespace tactix::judge
