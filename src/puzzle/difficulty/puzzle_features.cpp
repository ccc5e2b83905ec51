#include "puzzle/difficulty/puzzle_features.hpp"

#include "chess/exchange.hpp"
#include "puzzle/difficulty/move_features.hpp"
#include "puzzle/lookahead.hpp"
#include "puzzle/themes.hpp"

#include <cmath>

namespace tactix::puzzle {

using namespace chess;

namespace {

// Bounds the work on a long imported line.
constexpr std::size_t most_turns_studied = 6;
constexpr int thought_nodes = 500;
constexpr int absent = -999;

// What a move wins when the next `depth` plies are searched in full.
int calculated_gain(const Ply& ply, int depth) {
    return -Lookahead(thought_nodes).value(ply.after, depth) -
           material_lead(ply.before, ply.before.turn());
}

// A turn as a solver weighs it: how the solution and its rivals appeal.
struct Choice {
    Choice(const LineStep& step, const Turn& turn, const Forest& model) : facts(step) {
        Features features;
        for (const MoveFacts& move : facts.moves) {
            features.clear();
            add_move_features(features, "move", facts, move);
            appeals.push_back(model.predict(features));
        }
        double odds = 0;
        for (std::size_t at = 0; at < appeals.size(); ++at) {
            // Another accepted move is no rival.
            if (at != 0 && turn.find(facts.moves[at].ply.move) != nullptr) continue;
            odds += std::exp((appeals[at] - appeals[0]) / 100.0);
            if (at != 0 && (rival == 0 || appeals[at] > appeals[rival])) rival = at;
        }
        surprise = static_cast<int>(std::lround(100 * std::log(odds)));
        describe_choice();
        describe_prior_move();
    }

    TurnFacts facts;
    std::vector<int> appeals;
    // The most appealing wrong move; the solution itself where there is none.
    std::size_t rival = 0;
    // Minus the logarithm of the chance that the solution is picked, in hundredths.
    int surprise;
    Features summary;

private:
    void describe_choice() {
        const FeatureGroup add{summary, ""};
        const MoveFacts& solution = facts.moves[0];
        const MoveFacts& wrong = facts.moves[rival];
        const auto rivals = [&](auto test) {
            return std::count_if(facts.moves.begin() + 1, facts.moves.end(), test);
        };
        add("surprise", surprise);
        add("appeal", appeals[0]);
        add("appeal_rank",
            std::ranges::count_if(appeals, [&](int other) { return other > appeals[0]; }));
        add("legal_moves", facts.moves.size());
        add("checks", facts.checks);
        add("captures", facts.captures);
        add("in_check", solution.ply.before.in_check());
        add("rivals_as_good",
            rivals([&](const MoveFacts& move) { return move.outcome >= solution.outcome; }));
        add("rivals_winning", rivals([](const MoveFacts& move) { return move.outcome > 0; }));
        add("rivals_safe_checks",
            rivals([](const MoveFacts& move) { return move.ply.check && move.exchange >= 0; }));
        add("rivals_threatening_mate", rivals([](const MoveFacts& move) {
                return move.threat == Lookahead::mate && move.exchange >= 0;
            }));
        add("rivals_to_same_square",
            rivals([&](const MoveFacts& move) { return move.ply.to == solution.ply.to; }));
        add("rivals_by_same_piece", rivals([&](const MoveFacts& move) {
                return move.ply.from == solution.ply.from && move.ply.check == solution.ply.check &&
                       move.outcome >= solution.outcome;
            }));
        add("rival_appeal", appeals[rival]);
        add("rival_piece", wrong.ply.piece);
        add("rival_captured", worth(wrong.ply.captured));
        add("rival_check", wrong.ply.check);
        add("rival_exchange", wrong.exchange);
        add("rival_outcome", wrong.outcome);
        add("rival_threat", wrong.threat);
        const int gain = calculated_gain(solution.ply, 2);
        const int rival_gain = calculated_gain(wrong.ply, 2);
        add("calculated", gain);
        add("rival_calculated", rival_gain);
        add("calculated_margin", gain - rival_gain);
        add("calculated_lead", gain + material_lead(solution.ply.before, facts.step.us()));
    }

    void describe_prior_move() {
        const FeatureGroup add{summary, ""};
        const Ply& prior = facts.step.prior();
        add("prior_piece", prior.piece);
        add("prior_captured", worth(prior.captured));
        // Without a prior move the position before it may be no legal one.
        constexpr std::size_t usual_options = 30;
        const bool none = prior.move.is_null();
        add("prior_exchange", none ? 0 : exchange_gain(prior.before, prior.move));
        add("prior_options", none ? usual_options : prior.before.legal_moves().size());
    }
};

void add_turn(Features& features, std::string_view group, const Choice& choice) {
    add_move_features(features, group, choice.facts, choice.facts.moves[0]);
    for (const Feature& feature : choice.summary)
        features.push_back({group, feature.name, feature.value});
}

void add_numbered_turn(Features& features, std::string_view group,
                       const std::vector<Choice>& choices, std::size_t number) {
    const std::size_t start = features.size();
    add_turn(features, group, choices[std::min(number, choices.size() - 1)]);
    if (number < choices.size()) return;
    for (Feature& feature : std::span(features).subspan(start)) feature.value = absent;
}

int king_pressure(const Position& position, Color attacker) {
    int pressure = 0;
    for (const Square square : Squares(king_attacks(position.king(~attacker)))) {
        pressure += count(position.attackers(square, attacker));
    }
    return pressure;
}

void add_board(const FeatureGroup& add, const Position& position, Color us) {
    const Bitboard pawns = position.pieces(PieceType::pawn);
    const Bitboard kings = position.pieces(PieceType::king);
    const auto hanging = [&](Color side) {
        int total = 0;
        for (const Square square : Squares(position.pieces(side) & ~kings)) {
            if (is_en_prise(position, square)) total += worth(position.type_at(square));
        }
        return total;
    };
    const auto contacts = [&](Color side) {
        int total = 0;
        for (const Square square : Squares(position.pieces(~side) & ~kings))
            total += count(position.attackers(square, side));
        return total;
    };
    const Square king = position.king(~us);
    add("lead", material_lead(position, us));
    add("pawns", count(pawns));
    add("our_pieces", count(position.pieces(us) & ~pawns));
    add("their_pieces", count(position.pieces(~us) & ~pawns));
    add("our_queens", count(position.pieces(us, PieceType::queen)));
    add("their_queens", count(position.pieces(~us, PieceType::queen)));
    add("our_hanging", hanging(us));
    add("their_hanging", hanging(~us));
    add("our_contacts", contacts(us));
    add("their_contacts", contacts(~us));
    add("our_pressure", king_pressure(position, us));
    add("their_pressure", king_pressure(position, ~us));
    add("pinned", count(position.pinned(~us)));
    add("king_rank", king.rank_for(~us));
    add("king_file", king.file());
    add("king_room", count(king_attacks(king) & ~position.pieces(~us)));
}

void add_whole_line(const FeatureGroup& add, const Line& line, const std::vector<Choice>& choices) {
    const Color us = line.start().turn();
    int checks = 0;
    int captures = 0;
    int quiet = 0;
    int pieces_used = 0;
    int lowest_lead = material_lead(line.start(), us);
    for (const LineStep& step : line.steps()) {
        const Ply& ply = step.ply();
        checks += static_cast<int>(ply.check);
        captures += static_cast<int>(ply.captures());
        quiet += static_cast<int>(!ply.check && !ply.captures());
        pieces_used += static_cast<int>(step.is_first() || step.previous().ply().to != ply.from);
        lowest_lead = std::min(lowest_lead, material_lead(ply.before, us));
    }
    int surprise = 0;
    int least_appeal = choices[0].appeals[0];
    int replies = 0;
    for (const Choice& choice : choices) {
        surprise += choice.surprise;
        least_appeal = std::min(least_appeal, choice.appeals[0]);
        replies += static_cast<int>(choice.facts.step.ply().after.legal_moves().size());
    }
    const int settled = -Lookahead(thought_nodes).value(line.end(), 1);
    add("moves", line.steps().size());
    add("checks", checks);
    add("captures", captures);
    add("quiet", quiet);
    add("pieces_used", pieces_used);
    add("invested", material_lead(line.start(), us) - lowest_lead);
    add("surprise", surprise);
    add("least_appeal", least_appeal);
    add("replies", replies);
    add("settled_lead", settled);
    add("settled_gain", settled - material_lead(line.start(), us));
    add("gain_over_grab",
        settled - material_lead(line.start(), us) - choices[0].facts.best_outcome);
}

} // namespace

Features puzzle_features(const Puzzle& puzzle, const Forest& appeal) {
    const Line line(puzzle);
    const Turn* turn = &puzzle.solution;
    const std::vector<LineStep>& steps = line.steps();
    std::vector<Choice> choices;
    choices.reserve(most_turns_studied);
    for (std::size_t at = 0; at < std::min(steps.size(), most_turns_studied); ++at) {
        choices.emplace_back(steps[at], *turn, appeal);
        turn = &turn->branches.front().next;
    }

    Features features;
    add_whole_line({features, "line"}, line, choices);
    add_board({features, "start"}, line.start(), line.start().turn());
    add_board({features, "end"}, line.end(), line.start().turn());
    add_turn(features, "first", choices.front());
    add_numbered_turn(features, "second", choices, 1);
    add_turn(features, "last", choices.back());
    add_turn(features, "hardest", *std::ranges::max_element(choices, {}, &Choice::surprise));
    const ThemeSet themes = find_themes(line);
    for (int number = 0; number <= static_cast<int>(Theme::mate); ++number) {
        const auto theme = static_cast<Theme>(number);
        features.push_back({"theme", name(theme), static_cast<int>(themes.contains(theme))});
    }
    return features;
}

} // namespace tactix::puzzle
