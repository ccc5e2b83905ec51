// Uses: mine
//
// miner_record GAMES.pgn ENGINE FIRST LAST [--leads]: mines these games of the file with far more
// patience than any effort has, and prints the questions that came up, as cases of the corpus.
// The games should have [%eval] comments, which show the leads that the scan misses.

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

constexpr Budget generous{.survey_nodes = 2'000,
                          .lead = {4'000, 8'000, 0.8, 0.997, 4e6},
                          .sketch = {4'000, 16'000, 0.5, 0.8, 1e6},
                          .proof = {4'000, 128'000, 0.025, 0.05, 2e6, true},
                          .extra = {4'000, 128'000, 0.02, 0.04, 4e5, true},
                          .listing_nodes = 24'000};

// Most leads are barren, and most other questions are soon dropped: one in so many is recorded.
constexpr int barren_sample = 6;
constexpr int dropped_sample = 2;
constexpr std::int64_t least_recorded_nodes = 16'000;

// The closer a question comes to a flaw, in steady pawns, the deeper is its label.
std::int64_t label_nodes(const Reading& reading) {
    double least = std::numeric_limits<double>::max();
    for (const Margin& margin : reading.margins) least = std::min(least, margin.size);
    if (reading.fault || least > 1.5) return 256'000;
    return least > 0.7 ? 512'000 : 1'024'000;
}

bool looks_like_mistake_to_file(const pgn::Game& game, const Lead& lead) {
    const auto at = static_cast<std::size_t>(lead.ply);
    if (at == 0 || at >= game.evals.size() || !game.evals[at] || !game.evals[at - 1]) return false;
    const int sign = lead.question.position.turn() == chess::Color::white ? 1 : -1;
    const int before = sign * game.evals[at - 1]->value();
    const int after = sign * game.evals[at]->value();
    return after >= 120 && after - before >= 120 && before <= (after > 2000 ? 600 : 350);
}

class Recorder {
public:
    Recorder(int number, uci::Engine& engine)
        : number_(number), searcher_(engine), evidence_(searcher_, settings_.max_accepted),
          random_(number) {}

    void record(const pgn::Game& game, bool only_leads) {
        for (const Lead& lead : survey_game(game, settings_, generous, searcher_)) {
            Inquest inquest(searcher_, settings_, generous);
            const Settled suspect = inquest.settle(lead.question, generous.lead, lead.looks);
            const bool pursued = !suspect.reading.fault || looks_like_mistake_to_file(game, lead);
            bool found = pursued && mine_lead(lead, first_turn_of(suspect), inquest);
            if (pursued || random_() % barren_sample == 0) {
                print({.question = lead.question,
                       .weight = pursued ? 1 : barren_sample,
                       .looks = ladder(lead.question, lead.looks, generous.lead,
                                       generous.lead.most_nodes),
                       .fruitful = found});
            }
            if (only_leads) continue;
            if (const auto danger = found ? std::nullopt : suspect_danger(lead, inquest))
                found = mine_lead(lead, *danger, inquest).has_value();
            record_questions(inquest.record(), found);
        }
    }

private:
    void record_questions(std::span<const Settled> asked, bool found) {
        const auto is_kept = [](const Settled& one) { return !one.reading.fault; };
        std::map<std::string, std::vector<Settled>> by_question;
        for (const Settled& one : asked) {
            const Question& question = one.question;
            if (question.kind == Kind::lead || one.looks.back().proven) continue;
            by_question[question.position.epd() + question.move.uci() +
                        std::string(name(question.goal))]
                .push_back(one);
        }
        for (const auto& [key, times] : by_question) {
            const bool proved = found && is_kept(times.back());
            if (!proved && random_() % dropped_sample != 0) continue;
            const Question& question = times.back().question;
            std::int64_t most = proved ? generous.proof.most_nodes : least_recorded_nodes;
            for (const Settled& time : times) most = std::max(most, time.looks.back().nodes);
            Case recorded{.question = question,
                          .weight = proved ? 1 : dropped_sample,
                          .proved = proved,
                          .looks = ladder(question, {}, generous.proof, most)};
            recorded.deep = label(recorded);
            // A proof leaves nothing to forecast.
            if (!recorded.looks.back().proven) print(std::move(recorded));
        }
    }

    std::vector<Look> ladder(const Question& question, std::vector<Look> looks,
                             const Patience& patience, std::int64_t most) {
        for (std::int64_t nodes = patience.first_nodes; nodes <= most; nodes *= 2)
            looks.push_back(priced_look(question, nodes));
        return looks;
    }

    // The searcher may know the searches already, but a replay must pay for them.
    Look priced_look(const Question& question, std::int64_t nodes) {
        Look look = evidence_.look(question, nodes).value();
        const std::int64_t others = std::ssize(look.lines) - 1;
        look.spent = question.kind == Kind::turn   ? (nodes / 2) + (others * nodes)
                     : question.kind == Kind::lead ? nodes + (others * nodes / 2)
                                                   : nodes;
        return look;
    }

    Look label(const Case& recorded) {
        const Question& question = recorded.question;
        const Look& last = recorded.looks.back();
        const std::int64_t nodes = recorded.proved
                                       ? label_nodes(read(question, last, settings_))
                                       : std::min<std::int64_t>(4 * last.nodes, 256'000);
        Look deep = priced_look(question, nodes);
        if (question.kind != Kind::turn || !recorded.proved || deep.proven) return deep;
        for (const Look& look : std::span(recorded.looks).last(3)) {
            const Reading earlier = read(question, look, settings_);
            for (const uci::Line& line : std::span(look.lines).first(earlier.accepted)) {
                if (earlier.fault || std::ranges::count(deep.lines, line.move(), &uci::Line::move))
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
    EngineEvidence evidence_;
    std::mt19937 random_;
};

} // namespace
} // namespace tactix::bench

int main(int argc, char** argv) {
    using namespace tactix;
    if (argc < 5) {
        std::cerr << "usage: miner_record GAMES.pgn ENGINE FIRST LAST [--leads]\n";
        return 2;
    }
    std::ifstream file(argv[1]);
    base::StringStream bytes(std::string(std::istreambuf_iterator<char>(file), {}));
    pgn::Reader reader(bytes);
    uci::ProcessEngine engine({.program = argv[2], .patience = std::chrono::minutes(5)});
    const int first = std::stoi(argv[3]);
    const int last = std::stoi(argv[4]);
    while (const auto entry = reader.next()) {
        const auto number = static_cast<int>(entry->number);
        if (!entry->ok() || number < first || number > last) continue;
        bench::Recorder(number, engine).record(entry->game, argc > 5);
        std::cout.flush();
    }
}
