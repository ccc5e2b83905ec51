#pragma once

#include "base/text.hpp"
#include "mine/question.hpp"

#include <nlohmann/json.hpp>

// The corpus on which the miner's confidence is fitted and judged: one JSON object for each case.
namespace tactix::bench {

// As the corpus file spells mine::Question::Kind: a candidate is a "lead", and a setup a "start".
inline constexpr std::array<std::string_view, 4> kind_names{"lead", "turn", "reply", "start"};

struct Case {
    // The game's number in its file.
    int game = 0;
    mine::Question question;
    // How many like it this one stands for, where only some are recorded.
    int weight = 1;
    // It became part of a puzzle, and so has all its samples and the deepest label.
    bool proved = false;
    // At doubling sizes.
    std::vector<mine::SearchSample> samples;
    // The label: a far larger sample, which also scores the moves that the last samples accept.
    mine::SearchSample deep;
    // A candidate's label: it gave a puzzle.
    bool gave_puzzle = false;

    // One game in three is kept from the fit.
    [[nodiscard]] bool is_for_judging() const { return game % 3 == 0; }
};

// A line is its score, its last bound if it has one, and its first moves: "+1.50>+0.90 e2e4 e7e5".
inline nlohmann::ordered_json to_json(const mine::SearchSample& sample) {
    constexpr std::size_t moves_kept = 3;
    nlohmann::ordered_json json = {sample.nodes, sample.spent};
    for (const uci::Line& line : sample.lines) {
        json.push_back(line.score.text() + (line.last_bound ? '>' + line.last_bound->text() : "") +
                       ' ' +
                       chess::to_uci({line.moves.data(), std::min(line.moves.size(), moves_kept)}));
    }
    return json;
}

inline mine::SearchSample sample_from(const nlohmann::json& json) {
    mine::SearchSample sample{json.at(0), json.at(1)};
    for (std::size_t at = 2; at < json.size(); ++at) {
        std::string_view text = json[at].get_ref<const std::string&>();
        std::string_view scores = base::take_word(text);
        uci::Line& line = sample.lines.emplace_back();
        line.score = chess::Score::parse(base::take_until(scores, ">")).value();
        if (!scores.empty()) line.last_bound = chess::Score::parse(scores).value();
        while (const auto move = chess::Move::from_uci(base::take_word(text)))
            line.moves.push_back(*move);
    }
    return sample;
}

inline nlohmann::ordered_json to_json(const Case& recorded) {
    const mine::Question& question = recorded.question;
    nlohmann::ordered_json json = {{"game", recorded.game},
                                   {"kind", kind_names.at(static_cast<std::size_t>(question.kind))},
                                   {"fen", question.position.epd()},
                                   {"goal", name(question.goal)},
                                   {"played", question.played},
                                   {"move", question.move.uci()},
                                   {"before", question.before.text()},
                                   {"after", question.after.text()},
                                   {"weight", recorded.weight},
                                   {"proved", recorded.proved}};
    for (const mine::SearchSample& sample : recorded.samples)
        json["looks"].push_back(to_json(sample));
    if (question.kind == mine::Question::Kind::candidate) {
        json["fruitful"] = recorded.gave_puzzle;
    } else {
        json["deep"] = to_json(recorded.deep);
    }
    return json;
}

inline Case case_from(const nlohmann::json& json) {
    const auto text = [&](const char* key) { return json.at(key).get<std::string>(); };
    const auto kind = std::ranges::find(kind_names, text("kind")) - kind_names.begin();
    Case recorded{.game = json.at("game"),
                  .question = {static_cast<mine::Question::Kind>(kind),
                               chess::Position::from_fen(text("fen")).value(),
                               puzzle::parse_goal(text("goal")).value(), json.at("played"),
                               chess::Move::from_uci(text("move")).value_or(chess::Move()),
                               chess::Score::parse(text("before")).value(),
                               chess::Score::parse(text("after")).value()},
                  .weight = json.at("weight"),
                  .proved = json.at("proved"),
                  .gave_puzzle = json.value("fruitful", false)};
    for (const nlohmann::json& sample : json.at("looks"))
        recorded.samples.push_back(sample_from(sample));
    if (json.contains("deep")) recorded.deep = sample_from(json["deep"]);
    return recorded;
}

} // namespace tactix::bench
