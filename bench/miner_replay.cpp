// Uses: mine
//
// zstdcat bench/corpus.jsonl.zst | miner_replay [OPTION VALUE]...: replays an effort's policy over
// the corpus, with no engine, and prints what it keeps, gets wrong and spends.
//
//   --part judging|fitting       the games to use; judging by default
//   --effort quick|normal|deep   and, to try another policy for candidates and proofs:
//   --risk FIRST --last-risk LAST --nodes MOST --worth NODES
//   --candidate-risk FIRST --candidate-last-risk LAST --candidate-worth NODES
//   --print features             instead, print the rows for scripts/train_confidence.py

#include "miner_corpus.hpp"

#include "mine/features.hpp"
#include "mine/rules.hpp"
#include "mine/settle.hpp"

#include <iostream>
#include <map>

namespace tactix::bench {
namespace {

using namespace mine;
using Kind = Question::Kind;

const Settings defaults;

// In compressed pawns. With less, no effort could keep an answer.
constexpr double room_for_rival = 0.7;
constexpr double room_for_the_rest = 0.4;

// The margins of a sample's answer, by the label's scores. A move that it does not score is lost.
std::vector<judge::Margin> true_margins(const Case& recorded, const SearchSample& sample) {
    const Question& question = recorded.question;
    if (question.kind != Kind::turn) return assess(question, recorded.deep, defaults).margins;
    const auto accepted =
        std::span(sample.lines).first(assess(question, sample, defaults).accepted);
    std::vector<chess::Score> ours;
    std::optional<chess::Score> rival;
    for (const uci::Line& line : recorded.deep.lines) {
        if (std::ranges::count(accepted, line.move(), &uci::Line::move) > 0) {
            ours.push_back(line.score);
        } else if (!rival) {
            rival = line.score;
        }
    }
    ours.resize(accepted.size(), chess::Score::mate_in(0));
    const int moves_left = max_solver_moves - question.played;
    std::vector<judge::Margin> margins{
        judge::advantage_margin(recorded.deep.score(), question.goal, defaults.thresholds),
        judge::accepted_margin(ours.front(), ours.back(), moves_left)};
    if (rival) margins.push_back(judge::rival_margin(ours.front(), *rival, moves_left));
    return margins;
}

bool has_flaw(std::span<const judge::Margin> margins, judge::FlawKind kind) {
    return std::ranges::any_of(margins, [&](const judge::Margin& margin) {
        return margin.kind == kind && margin.size < 0;
    });
}

bool is_worth_keeping(const Case& recorded) {
    if (recorded.question.kind == Kind::candidate) return recorded.gave_puzzle;
    const Assessment assessment = assess(recorded.question, recorded.deep, defaults);
    return !assessment.rejection &&
           std::ranges::all_of(assessment.margins, [](const judge::Margin& margin) {
               return margin.size >= (margin.kind == judge::FlawKind::good_move_rejected
                                          ? room_for_rival
                                          : room_for_the_rest);
           });
}

void print_features(const Case& recorded) {
    const auto print = [&](const Features& features, bool label) {
        fmt::print("{} {} {:d} {} {:d}", features.model, recorded.game, recorded.is_for_judging(),
                   recorded.weight, label);
        for (const Feature& feature : features.values)
            fmt::print(" {}={:.4g}", feature.name, feature.value);
        fmt::print("\n");
    };
    const Question& question = recorded.question;
    for (std::size_t count = 1; count <= recorded.samples.size(); ++count) {
        const auto samples = std::span(recorded.samples).first(count);
        if (samples.back().proven) break;
        if (question.goal != puzzle::Goal::mate)
            print(keep_features(question, samples, defaults), is_worth_keeping(recorded));
        const Assessment assessment = assess(question, samples.back(), defaults);
        if (assessment.rejection || assessment.margins.empty()) continue;
        const std::vector<judge::Margin> truth = true_margins(recorded, samples.back());
        for (const judge::Margin& margin : assessment.margins)
            print(flaw_features(question, samples, margin, defaults), has_flaw(truth, margin.kind));
    }
}

// A ratio of two sums. Cases of one game are alike, so its interval is reckoned from whole games.
class Ratio {
public:
    void add(int game, double above, double below) {
        by_game_[game].first += above;
        by_game_[game].second += below;
    }

    [[nodiscard]] std::string mean() const {
        const auto [ratio, error, below] = estimate();
        return fmt::format("{:.0f} ({:.0f} to {:.0f})", ratio, ratio - (z * error),
                           ratio + (z * error));
    }

    // Wilson's interval, for as many independent cases as would give this error.
    [[nodiscard]] std::string share() const {
        const auto [p, error, below] = estimate();
        if (below == 0) return "none";
        const double n = error > 0 ? std::min(below, p * (1 - p) / (error * error)) : below;
        const double middle = (p + (z * z / (2 * n))) / (1 + (z * z / n));
        const double half =
            z * std::sqrt((p * (1 - p) / n) + (z * z / (4 * n * n))) / (1 + (z * z / n));
        return fmt::format("{:.0f} of {:.0f} = {:.1f}% ({:.1f} to {:.1f})", p * below, below,
                           100 * p, 100 * std::max(0.0, middle - half), 100 * (middle + half));
    }

private:
    static constexpr double z = 1.96;

    [[nodiscard]] std::array<double, 3> estimate() const {
        double above = 0;
        double below = 0;
        for (const auto& [game, sums] : by_game_) {
            above += sums.first;
            below += sums.second;
        }
        if (below == 0) return {};
        double squares = 0;
        for (const auto& [game, sums] : by_game_)
            squares += std::pow(sums.first - (above / below * sums.second), 2);
        return {above / below, std::sqrt(squares) / below, below};
    }

    std::map<int, std::pair<double, double>> by_game_;
};

struct Tally {
    Ratio kept;
    Ratio good_kept;
    Ratio nodes;
    std::map<judge::FlawKind, Ratio> flaws;

    void replay(const Case& recorded, const Budget& budget) {
        const Question& question = recorded.question;
        const auto sampler = [&](std::int64_t nodes) {
            const auto found = std::ranges::find(recorded.samples, nodes, &SearchSample::nodes);
            return found == recorded.samples.end() ? std::nullopt : std::optional(*found);
        };
        const SettledQuestion settled =
            question.kind == Kind::candidate
                ? settle(question, sampler, budget.candidate, defaults, {recorded.samples.front()})
                : settle(question, sampler, budget.proof, defaults);
        const double weight = recorded.weight;
        const double is_kept = settled.assessment.rejection ? 0 : weight;
        kept.add(recorded.game, is_kept, weight);
        if (is_worth_keeping(recorded)) good_kept.add(recorded.game, is_kept, weight);
        double spent = 0;
        for (const SearchSample& sample : settled.samples)
            spent += static_cast<double>(sample.spent);
        nodes.add(recorded.game, weight * spent, weight);
        if (is_kept == 0 || question.kind == Kind::candidate) return;
        const std::vector<judge::Margin> truth = true_margins(recorded, settled.samples.back());
        for (const judge::Margin& margin : truth)
            flaws[margin.kind].add(recorded.game, margin.size < 0 ? weight : 0, weight);
    }

    void print(std::string_view kind) const {
        fmt::print("{}\n  {:<22}{}\n  {:<22}{}\n  {:<22}{}\n", kind, "kept", kept.share(),
                   "of those worth it", good_kept.share(), "nodes for each", nodes.mean());
        for (const auto& [flaw, ratio] : flaws)
            fmt::print("  {:<22}{}\n", name(flaw), ratio.share());
    }
};

using Options = std::map<std::string, std::string>;

template <typename Number>
void take(Options& options, const std::string& option, Number& target) {
    if (const auto given = options.extract(option))
        target = static_cast<Number>(std::stod(given.mapped()));
}

Budget budget_from(Options& options) {
    const auto effort = options.extract("--effort");
    Budget budget = budget_for(effort ? parse_effort(effort.mapped()).value() : Effort::normal);
    take(options, "--risk", budget.proof.first_risk);
    take(options, "--last-risk", budget.proof.last_risk);
    take(options, "--nodes", budget.proof.most_nodes);
    take(options, "--worth", budget.proof.worth);
    take(options, "--candidate-risk", budget.candidate.first_risk);
    take(options, "--candidate-last-risk", budget.candidate.last_risk);
    take(options, "--candidate-worth", budget.candidate.worth);
    return budget;
}

} // namespace
} // namespace tactix::bench

int main(int argc, char** argv) {
    using namespace tactix::bench;
    Options options;
    for (int at = 1; at < argc; at += 2) options[argv[at]] = at + 1 < argc ? argv[at + 1] : "";
    const tactix::mine::Budget budget = budget_from(options);
    const auto part = options.extract("--part");
    const bool judging = !part || part.mapped() != "fitting";
    const bool features = options.erase("--print") > 0;
    if (!options.empty()) {
        std::cerr << "unknown option " << options.begin()->first << '\n';
        return 2;
    }
    std::array<Tally, kind_names.size()> tallies;
    for (std::string line; std::getline(std::cin, line);) {
        const Case recorded = case_from(nlohmann::json::parse(line));
        if (features) {
            print_features(recorded);
        } else if (recorded.is_for_judging() == judging) {
            tallies.at(static_cast<std::size_t>(recorded.question.kind)).replay(recorded, budget);
        }
    }
    for (std::size_t kind = 0; !features && kind < tallies.size(); ++kind)
        tallies[kind].print(kind_names[kind]);
}
