// Uses: store mine uci
//
// verdict_bench [--rows] PUZZLES.db COUNT [ENGINE]: how long a wrong move waits, and how often a
// good one is called wrong at a glance. A deep check labels the moves at each turn of the first
// COUNT puzzles by id, and a judge::Trial then judges them as the server would, with an empty
// cache. --rows prints the glances' scores of each move as JSON, to fit the errors in trial.cpp.
#include "mine/evaluate.hpp"
#include "mine/searcher.hpp"
#include "store/puzzles.hpp"
#include "uci/process_engine.hpp"

#include <nlohmann/json.hpp>

#include <random>

namespace tactix::bench {
namespace {

using judge::Verdict;

constexpr std::int64_t label_nodes = 400'000;

// The kinds of move that are judged, and so the rows of the report.
constexpr std::string_view good = "good, by the deep check";
constexpr std::string_view solution = "the solution, as if unknown";
constexpr std::string_view plausible = "wrong and plausible";
constexpr std::string_view at_random = "wrong, at random";

struct Tally {
    std::vector<std::int64_t> nodes;
    int wrong_at_a_glance = 0;
};

class Measure {
public:
    Measure(const std::string& program, bool prints_rows)
        : engine_({.program = program}), prints_rows_(prints_rows) {}

    void take(const puzzle::Puzzle& puzzle) {
        const std::vector<chess::Move> line = puzzle::main_line(puzzle.solution);
        for (std::size_t plies = 0; plies < line.size(); plies += 2)
            take_turn(puzzle, puzzle::place_after(puzzle, std::span(line).first(plies)).value());
    }

    void report() {
        fmt::print(stderr, "{:<28} {:>6} {:>18} {:>13}\n", "moves", "count", "wrong at a glance",
                   "median nodes");
        for (auto& [kind, tally] : tallies_) {
            std::ranges::sort(tally.nodes);
            fmt::print(stderr, "{:<28} {:>6} {:>18} {:>13}\n", kind, tally.nodes.size(),
                       tally.wrong_at_a_glance, tally.nodes[tally.nodes.size() / 2]);
        }
    }

private:
    void take_turn(const puzzle::Puzzle& puzzle, const puzzle::Place& place) {
        std::vector<chess::Move> rest =
            mine::other_moves(place.position, place.turn->accepted_moves());
        // A short mate is proved, and needs no engine.
        if (rest.empty() || judge::Trial(puzzle, place, rest.front(), label_nodes).moves().empty())
            return;
        evidence_ = mine::check_turn(puzzle, place, label_nodes, engine_);
        for (const auto& [move, score] : evidence_.others) {
            if (judge::verdict_for(puzzle.goal, score, evidence_.solution) == Verdict::wrong)
                continue;
            try_move(good, puzzle, place, move);
            std::erase(rest, move);
        }
        if (rest.empty() || !judge::leaves_no_doubt(puzzle.goal, evidence_)) return;
        // What a very short search likes is what a hasty player would play.
        mine::Searcher searcher(engine_);
        for (const uci::Line& liked : searcher.fresh_lines(place.position, 300, 2, rest))
            try_move(plausible, puzzle, place, liked.move());
        try_move(at_random, puzzle, place, rest[random_() % rest.size()]);

        // The hardest good moves are solutions, so each is also tried against a stand-in.
        const chess::Move best = place.turn->branches.front().move;
        const puzzle::Turn without{
            .branches = {{.move = rest.front(), .score = evidence_.solution}}};
        if (evidence_.solution >= judge::least_score(puzzle.goal))
            try_move(solution, puzzle, {place.position, &without}, best);
    }

    void try_move(std::string_view kind, const puzzle::Puzzle& puzzle, const puzzle::Place& place,
                  chess::Move move) {
        judge::Trial trial(puzzle, place, move, label_nodes);
        std::int64_t nodes = 0;
        for (auto next = trial.quick_searches(); !next.empty(); next = trial.quick_searches()) {
            for (const judge::MoveSearch& search : next) nodes += cost_of(search);
            // That a move gets to the careful searches is all that counts here.
            if (next.front().nodes > judge::longest_glance) break;
            for (const judge::MoveSearch& search : next)
                trial.learn(search.move, mine::evaluate(search, engine_));
        }
        tallies_[kind].nodes.push_back(nodes);
        tallies_[kind].wrong_at_a_glance += trial.is_plain_mistake() ? 1 : 0;
        if (prints_rows_) print_row(kind, puzzle, place, move);
    }

    // Each of the solution's next two turns gets a quarter of the nodes besides.
    static std::int64_t cost_of(const judge::MoveSearch& search) {
        const auto later_turns = std::min<std::int64_t>(std::ssize(search.solution) / 2, 2);
        return search.nodes + (search.nodes * later_turns / 4);
    }

    void print_row(std::string_view kind, const puzzle::Puzzle& puzzle, const puzzle::Place& place,
                   chess::Move move) {
        const std::vector<chess::Move> line = puzzle::main_line(*place.turn);
        nlohmann::json row{{"kind", kind},
                           {"goal", puzzle::name(puzzle.goal)},
                           {"fen", place.position.fen()},
                           {"move", move.uci()},
                           {"line", chess::to_uci(line)},
                           {"deep_solution", evidence_.solution.value()}};
        for (const auto& other : evidence_.others) {
            if (other.move == move) row["deep"] = other.score.value();
        }
        if (const auto stored = place.turn->branches.front().score) row["stored"] = stored->value();
        for (const auto& other : place.turn->rejected)
            row["rejected"].push_back({other.move.uci(), other.score.value()});
        for (const std::int64_t nodes : {1'000, 4'000, 16'000}) {
            row["glances"].push_back(
                mine::evaluate({place.position, move, nodes}, engine_).score.value());
            if (row.contains("stored")) continue;
            row["solution"].push_back(
                mine::evaluate({place.position, line.front(), nodes, line}, engine_)
                    .optimistic_score.value());
        }
        fmt::print("{}\n", row.dump());
    }

    uci::ProcessEngine engine_;
    bool prints_rows_;
    std::mt19937 random_{1};
    judge::TurnEvidence evidence_;
    std::map<std::string_view, Tally> tallies_;
};

} // namespace
} // namespace tactix::bench

int main(int count, char** arguments) try {
    using namespace tactix;
    std::vector<std::string> words(arguments + 1, arguments + count);
    const bool prints_rows = std::erase(words, "--rows") > 0;
    if (words.size() < 2)
        throw base::Error("usage: verdict_bench [--rows] PUZZLES.db COUNT [ENGINE]");
    bench::Measure measure(words.size() > 2 ? words[2] : "", prints_rows);
    store::Database database(words[0], {.create = false});
    int left = std::stoi(words[1]);
    store::for_each_puzzle(database, {}, [&](const store::StoredPuzzle& stored) {
        measure.take(stored.puzzle);
        return --left > 0;
    });
    measure.report();
    return 0;
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
