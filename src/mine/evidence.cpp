#include "mine/evidence.hpp"

#include "mine/mate_prover.hpp"
#include "mine/rules.hpp"

namespace tactix::mine {
namespace {

// A proof this short costs less than the shortest search.
constexpr int quickly_proven_mate = 2;

uci::Line from_other_side(uci::Line line) {
    line.score = -line.score;
    if (line.heading) line.heading = -*line.heading;
    return line;
}

} // namespace

std::optional<Look> proven_look(const chess::Position& position, int most_moves) {
    const auto mate = shortest_mate(position, most_moves);
    if (!mate) return std::nullopt;
    Look look{.proven = true};
    for (const chess::Move move : mate->first_moves)
        look.lines.push_back({chess::Score::mate_in(mate->moves), {move}});
    return look;
}

std::optional<Look> EngineEvidence::look(const Question& question, std::int64_t nodes) {
    const std::int64_t before = searcher_.nodes();
    Look look;
    switch (question.kind) {
    case Question::Kind::lead: look = look_at_lead(question.position, nodes); break;
    case Question::Kind::turn: look = look_at_turn(question, nodes); break;
    case Question::Kind::reply: look = look_at_reply(question, nodes); break;
    case Question::Kind::start:
        look.lines = {from_other_side(searcher_.fresh_best(question.position, nodes))};
    }
    look.nodes = nodes;
    look.spent = searcher_.nodes() - before;
    return look;
}

// A short search of all moves gives sacrifices too little depth.
Look EngineEvidence::look_at_lead(const chess::Position& position, std::int64_t nodes) {
    Look look{.lines = {searcher_.fresh_best(position, nodes)}};
    std::vector<chess::Move> sacrifices;
    std::ranges::copy_if(position.legal_moves(), std::back_inserter(sacrifices),
                         [&](chess::Move move) { return is_sacrifice(position, move); });
    if (!sacrifices.empty())
        look.lines.push_back(searcher_.fresh_best(position, nodes / 2, sacrifices));
    return look;
}

// The best move gets half the nodes: it is the rest that hides surprises.
Look EngineEvidence::look_at_turn(const Question& question, std::int64_t nodes) {
    const chess::Position& position = question.position;
    const int moves_left = max_solver_moves - question.played;
    if (auto proof = proven_look(position, std::min(quickly_proven_mate, moves_left)))
        return *proof;
    std::vector<uci::Line> lines{searcher_.fresh_best(position, nodes / 2)};
    std::vector<chess::Move> rest = other_moves(position, {lines.front().moves.data(), 1});
    for (;;) {
        if (lines.front().score.gives_mate()) {
            if (auto proof = proven_look(position, std::min(longest_proven_mate, moves_left)))
                return *proof;
        }
        if (rest.empty() || std::ssize(lines) > most_accepted_ ||
            !is_accepted(lines.back().score, lines.front().score, moves_left)) {
            return {.lines = std::move(lines)};
        }
        lines.push_back(searcher_.fresh_best(position, nodes, rest));
        std::erase(rest, lines.back().move());
        std::ranges::stable_sort(lines, std::greater(), &uci::Line::score);
    }
}

// What the reply allows is the first search of the next turn's look, and so is often known.
Look EngineEvidence::look_at_reply(const Question& question, std::int64_t nodes) {
    const chess::Position& position = question.position;
    uci::Line allowed = searcher_.fresh_best(position.after(question.move), nodes / 2);
    allowed.moves.insert(allowed.moves.begin(), question.move);
    const uci::Line other =
        searcher_.fresh_best(position, nodes / 2, other_moves(position, {&question.move, 1}));
    return {.lines = {std::move(allowed), from_other_side(other)}};
}

} // namespace tactix::mine
