#include "mine/sampler.hpp"

#include "judge/mate_prover.hpp"
#include "mine/rules.hpp"

namespace tactix::mine {
namespace {

// A proof this short costs less than the shortest search.
constexpr int quickly_proven_mate = 2;

uci::Line from_other_side(uci::Line line) {
    line.score = -line.score;
    if (line.last_bound) line.last_bound = -*line.last_bound;
    return line;
}

// Sacrifices get a search of their own, since a short search of all moves gives them too little
// depth.
SearchSample sample_candidate(Searcher& searcher, const chess::Position& position,
                              std::int64_t nodes) {
    SearchSample sample{.lines = {searcher.fresh_best(position, nodes)}};
    const std::vector<chess::Move> sacrifices = sacrifices_in(position);
    if (!sacrifices.empty())
        sample.lines.push_back(searcher.fresh_best(position, nodes / 2, sacrifices));
    return sample;
}

// The best move gets only half the nodes, because surprises mostly hide among the other moves.
SearchSample sample_turn(Searcher& searcher, const Question& question, std::int64_t nodes,
                         int most_accepted) {
    const chess::Position& position = question.position;
    const int moves_left = max_solver_moves - question.played;
    if (auto proof = proven_sample(position, std::min(quickly_proven_mate, moves_left)))
        return *proof;
    std::vector<uci::Line> lines{searcher.fresh_best(position, nodes / 2)};
    std::vector<chess::Move> rest = other_moves(position, lines.front().move());
    for (;;) {
        if (lines.front().score.gives_mate()) {
            if (auto proof =
                    proven_sample(position, std::min(judge::longest_proven_mate, moves_left)))
                return *proof;
        }
        if (rest.empty() || std::ssize(lines) > most_accepted ||
            !judge::is_as_good(lines.back().score, lines.front().score, moves_left)) {
            return {.lines = std::move(lines)};
        }
        lines.push_back(searcher.fresh_best(position, nodes, rest));
        std::erase(rest, lines.back().move());
        std::ranges::stable_sort(lines, std::greater(), &uci::Line::score);
    }
}

// The search after the reply is also the first search of the next turn's sample, so the searcher
// often has it already.
uci::Line line_after(Searcher& searcher, const chess::Position& position, chess::Move reply,
                     std::int64_t nodes) {
    uci::Line line = searcher.fresh_best(position.after(reply), nodes);
    line.moves.insert(line.moves.begin(), reply);
    return line;
}

// A search of all other defences chooses the one whose refutation it has not found. So one that
// seems clearly stronger than the reply gets the same search of its own, and if that refutes it,
// the rest are searched again. The shortest samples are too noisy to gain by that.
SearchSample sample_reply(Searcher& searcher, const Question& question, std::int64_t nodes) {
    constexpr std::int64_t least_nodes_to_refute = 16'000;
    const std::size_t most_refuted = nodes < least_nodes_to_refute ? 0 : 2;
    const chess::Position& position = question.position;
    const uci::Line allowed = line_after(searcher, position, question.move, nodes / 2);
    const auto seems_stronger = [&](const uci::Line& other) {
        return judge::given_away(other.score, allowed.score) > judge::inaccuracy_loss;
    };
    std::vector<chess::Move> rest = other_moves(position, question.move);
    std::vector<uci::Line> others;
    while (!rest.empty()) {
        uci::Line& other =
            others.emplace_back(from_other_side(searcher.fresh_best(position, nodes / 2, rest)));
        if (others.size() > most_refuted || !seems_stronger(other) ||
            position.after(other.move()).legal_moves().empty())
            break;
        other = line_after(searcher, position, other.move(), nodes / 2);
        if (seems_stronger(other)) break;
        std::erase(rest, other.move());
    }
    return {.lines = {allowed, std::ranges::min(others, {}, &uci::Line::score)}};
}

// A search that chooses the setup move itself has not seen the tactic, and may as well have missed
// it after the other moves.
SearchSample sample_setup(Searcher& searcher, const Question& question, std::int64_t nodes) {
    uci::Line best = searcher.fresh_best(question.position, nodes);
    if (best.move() == question.move) {
        const std::vector<chess::Move> others = other_moves(question.position, question.move);
        if (others.empty()) return {.lines = {{question.after, {question.move}}}};
        best = searcher.fresh_best(question.position, nodes, others);
    }
    return {.lines = {from_other_side(best)}};
}

} // namespace

std::optional<SearchSample> proven_sample(const chess::Position& position, int most_moves) {
    const auto mate = judge::shortest_mate(position, most_moves);
    if (!mate) return std::nullopt;
    SearchSample sample{.proven = true};
    for (const chess::Move move : mate->first_moves)
        sample.lines.push_back({chess::Score::mate_in(mate->moves), {move}});
    return sample;
}

SearchSample take_sample(Searcher& searcher, const Question& question, std::int64_t nodes,
                         int most_accepted) {
    const std::int64_t before = searcher.nodes();
    SearchSample sample;
    switch (question.kind) {
    case Question::Kind::candidate:
        sample = sample_candidate(searcher, question.position, nodes);
        break;
    case Question::Kind::turn:
        sample = sample_turn(searcher, question, nodes, most_accepted);
        break;
    case Question::Kind::reply: sample = sample_reply(searcher, question, nodes); break;
    case Question::Kind::setup: sample = sample_setup(searcher, question, nodes); break;
    }
    sample.nodes = nodes;
    sample.spent = searcher.nodes() - before;
    return sample;
}

} // namespace tactix::mine
