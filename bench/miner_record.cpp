// Uses: mine
//
// miner_record GAMES.pgn ENGINE FIRST LAST [--candidates]: mines these games of the file with far
// wider limits than any effort has, and prints the questions that came up, as cases of the corpus.
// The games should have [%eval] comments, which show the candidates that the scan misses.

#include "miner_corpus.hpp"

#include "mine/rules.hpp"
#include "mine/tactics.hpp"
#include "pgn/reader.hpp"
#include "uci/process_engine.hpp"

#include <fstream>
#include <iostream>
#include <random>

namespace tactix::bench {
namespace {

using namespace mine;
using Kind = Question::Kind;

constexpr Budget generous{.scan_nodes = 2'000,
                          .candidate = {4'000, 8'000, 0.8, 0.997, 4e6},
                          .sketch = {4'000, 16'000, 0.5, 0.8, 1e6},
                          .proof = {4'000, 128'000, 0.025, 0.05, 2e6, true},
                          .extra = {4'000, 128'000, 0.02, 0.04, 4e5, true},
                          .listing_nodes = 24'000};

// Most candidates give no puzzle, and most other questions are soon dropped: one in so many is
// recorded.
constexpr int no_puzzle_sample = 6;
constexpr int dropped_sample = 2;
constexpr std::int64_t least_recorded_nodes = 16'000;

// The closer a question comes to a flaw, in compressed pawns, the deeper is its label.
std::int64_t label_nodes(const Assessment& assessment) {
    double least = std::numeric_limits<double>::max();
    for (const judge::Margin& margin : assessment.margins) least = std::min(least, margin.size);
    if (assessment.rejection || least > 1.5) return 256'000;
    return least > 0.7 ? 512'000 : 1'024'000;
}

bool looks_like_mistake_to_file(const pgn::Game& game, const Candidate& candidate) {
    const auto at = static_cast<std::size_t>(candidate.ply);
    if (at == 0 || at >= game.evals.size() || !game.evals[at] || !game.evals[at - 1]) return false;
    const int sign = candidate.question.position.turn() == chess::Color::white ? 1 : -1;
    const int before = sign * game.evals[at - 1]->value();
    const int after = sign * game.evals[at]->value();
    return after >= 120 && after - before >= 120 && before <= (after > 2000 ? 600 : 350);
}

class Recorder {
public:
    Recorder(int number, uci::Engine& engine)
        : number_(number), searcher_(engine), random_(number) {}

    void record(const pgn::Game& game, bool only_candidates) {
        const auto scan = scan_for_tactics(game, generous.scan_nodes, searcher_);
        for (const Candidate& candidate : candidates_in(game, scan, settings_, generous)) {
            SearchContext context(searcher_, settings_, generous);
            const SettledQuestion suspect =
                context.settle(candidate.question, generous.candidate, candidate.samples);
            const bool pursued =
                !suspect.assessment.rejection || looks_like_mistake_to_file(game, candidate);
            bool found = pursued && mine_candidate(candidate, first_turn_of(suspect), context);
            if (pursued || random_() % no_puzzle_sample == 0) {
                print({.question = candidate.question,
                       .weight = pursued ? 1 : no_puzzle_sample,
                       .samples = ladder(candidate.question, candidate.samples, generous.candidate,
                                         generous.candidate.most_nodes),
                       .gave_puzzle = found});
            }
            if (only_candidates) continue;
            if (const auto danger = found ? std::nullopt : suspect_danger(candidate, context))
                found = mine_candidate(candidate, *danger, context).has_value();
            record_questions(context.record(), found);
        }
    }

private:
    void record_questions(std::span<const SettledQuestion> asked, bool found) {
        const auto is_kept = [](const SettledQuestion& one) { return !one.assessment.rejection; };
        std::map<std::string, std::vector<SettledQuestion>> by_question;
        for (const SettledQuestion& one : asked) {
            const Question& question = one.question;
            if (question.kind == Kind::candidate || one.samples.back().proven) continue;
            by_question[question.position.epd() + question.move.uci() +
                        std::string(name(question.goal))]
                .push_back(one);
        }
        for (const auto& [key, times] : by_question) {
            const bool proved = found && is_kept(times.back());
            if (!proved && random_() % dropped_sample != 0) continue;
            const Question& question = times.back().question;
            std::int64_t most = proved ? generous.proof.most_nodes : least_recorded_nodes;
            for (const SettledQuestion& time : times)
                most = std::max(most, time.samples.back().nodes);
            Case recorded{.question = question,
                          .weight = proved ? 1 : dropped_sample,
                          .proved = proved,
                          .samples = ladder(question, {}, generous.proof, most)};
            recorded.deep = label(recorded);
            // A proof leaves nothing to forecast.
            if (!recorded.samples.back().proven) print(std::move(recorded));
        }
    }

    std::vector<SearchSample> ladder(const Question& question, std::vector<SearchSample> samples,
                                     const SearchLimits& limits, std::int64_t most) {
        for (std::int64_t nodes = limits.first_nodes; nodes <= most; nodes *= 2)
            samples.push_back(priced_sample(question, nodes));
        return samples;
    }

    // The searcher may know the searches already, but a replay must pay for them.
    SearchSample priced_sample(const Question& question, std::int64_t nodes) {
        SearchSample sample = take_sample(searcher_, question, nodes, settings_.max_accepted);
        const std::int64_t others = std::ssize(sample.lines) - 1;
        sample.spent = question.kind == Kind::turn        ? (nodes / 2) + (others * nodes)
                       : question.kind == Kind::candidate ? nodes + (others * nodes / 2)
                                                          : nodes;
        return sample;
    }

    SearchSample label(const Case& recorded) {
        const Question& question = recorded.question;
        const SearchSample& last = recorded.samples.back();
        const std::int64_t nodes = recorded.proved
                                       ? label_nodes(assess(question, last, settings_))
                                       : std::min<std::int64_t>(4 * last.nodes, 256'000);
        SearchSample deep = priced_sample(question, nodes);
        if (question.kind != Kind::turn || !recorded.proved || deep.proven) return deep;
        for (const SearchSample& sample : std::span(recorded.samples).last(3)) {
            const Assessment earlier = assess(question, sample, settings_);
            for (const uci::Line& line : std::span(sample.lines).first(earlier.accepted)) {
                if (earlier.rejection ||
                    std::ranges::count(deep.lines, line.move(), &uci::Line::move))
                    continue;
                deep.lines.push_back(
                    searcher_.fresh_best(question.position, nodes / 4, {line.move()}));
            }
        }
        std::ranges::stable_sort(deep.lines, std::greater(), &uci::Line::score);
        return deep;
    }

    void print(Case recorded) const {
        recorded.game = number_;
        std::cout << to_json(recorded) << '\n';
    }

    const Settings settings_{.ignore_evals = true};
    int number_;
    Searcher searcher_;
    std::mt19937 random_;
};

} // namespace
} // namespace tactix::bench

int main(int argc, char** argv) {
    using namespace tactix;
    if (argc < 5) {
        std::cerr << "usage: miner_record GAMES.pgn ENGINE FIRST LAST [--candidates]\n";
        return 2;
    }
    std::ifstream file(argv[1]);
    base::StringStream bytes(std::string(std::istreambuf_iterator<char>(file), {}));
    pgn::Reader reader(bytes);
    uci::ProcessEngine engine({.program = argv[2], .timeout = std::chrono::minutes(5)});
    const int first = std::stoi(argv[3]);
    const int last = std::stoi(argv[4]);
    while (const auto entry = reader.next()) {
        const auto number = static_cast<int>(entry->number);
        if (!entry->ok() || number < first || number > last) continue;
        bench::Recorder(number, engine).record(entry->game, argc > 5);
        std::cout.flush();
    }
}
