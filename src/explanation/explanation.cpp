#include "explanation/explanation.hpp"

#include "explanation/causes.hpp"
#include "explanation/phrases.hpp"
#include "explanation/remarks.hpp"
#include "explanation/temptation.hpp"
#include "explanation/winnings.hpp"
#include "puzzle/draws.hpp"

#include <fmt/core.h>

namespace tactix::explanation {
namespace {

using namespace puzzle;

// The move after the first that brings in the most, if one is worth telling.
const LineStep* payoff_of(const Line& line) {
    const LineStep* best = nullptr;
    int most = 2;
    for (const LineStep& step : std::span(line.steps()).subspan(1)) {
        if (step.net_gain() < most) continue;
        best = &step;
        most = step.net_gain();
    }
    if (best != nullptr) return best;
    const LineStep& last = line.steps().back();
    // After a gap, a calm move would be told without the position that gives it sense.
    return last.ply().captures() || last.ply().check || last.number() == 1 ? &last : nullptr;
}

// One or two remarks about different moves, in the order of play.
std::vector<Remark> choose_remarks(const Line& line) {
    const LineStep& last = line.steps().back();
    std::vector<Remark> candidates = motif_remarks(line);
    if (line.end().is_checkmate()) {
        // The mate is told whatever else there is to say.
        candidates.push_back(plain_remark(last));
        const auto mate = std::ranges::find(candidates, last.number(), &Remark::last);
        std::rotate(candidates.begin(), mate, mate + 1);
    }
    candidates.push_back(plain_remark(line.steps().front()));
    if (const LineStep* payoff = payoff_of(line)) candidates.push_back(plain_remark(*payoff));

    const Remark& main = candidates.front();
    for (const Remark& other : candidates) {
        if (other.last < main.first) return {other, main};
        if (other.first > main.last) return {main, other};
    }
    return {main};
}

// The words that lead from one remark to a later one.
std::string transition(const Line& line, const Remark& earlier, const Remark& later) {
    const LineStep& step = line.steps()[later.first];
    if (later.first > earlier.last + 1)
        return line.steps()[later.last].is_last() ? "In the end" : "Later";
    const std::string reply = san(step.prior());
    const bool told = earlier.text.find("forces " + reply) != std::string::npos ||
                      earlier.text.ends_with(" to " + step.prior().to.name());
    return told ? "Then" : fmt::format("After {},", reply);
}

// The later remark, reworded if it says just what the earlier one did.
std::string without_echo(const Line& line, const Remark& earlier, const Remark& later) {
    const auto predicate = [](const Remark& remark) {
        return remark.text.substr(remark.text.find(' '));
    };
    if (predicate(earlier) != predicate(later)) return later.text;
    const Ply& ply = line.steps()[later.first].ply();
    return ply.captures() && later.text.ends_with(taking(ply))
               ? fmt::format("{} takes another {}", san(ply), noun(ply.captured))
               : later.text + " again";
}

std::string explain_line(const Line& line) {
    const std::vector<Remark> remarks = choose_remarks(line);
    std::string text = remarks[0].text;
    if (remarks.size() == 2)
        text += fmt::format(". {} {}", transition(line, remarks[0], remarks[1]),
                            without_echo(line, remarks[0], remarks[1]));
    if (const std::string won = winnings(line); !won.empty() && !line.end().is_checkmate()) {
        text += fmt::format("{} {} wins {}", remarks.size() == 2 ? ";" : ".",
                            line.start().turn() == chess::Color::white ? "White" : "Black", won);
    }
    return text + '.';
}

std::string explain_by_goal(const Puzzle& puzzle) {
    if (puzzle.goal == Goal::avoid && puzzle.mistake)
        return explain_mistake(puzzle, *puzzle.mistake) + ' ' + explain_better_move(puzzle);
    if (puzzle.goal != Goal::hold) return explain_solution(puzzle);
    const std::string draw = how_it_draws(puzzle);
    return explain_solution(puzzle) + ' ' + (draw.empty() ? "That keeps the game going." : draw);
}

} // namespace

std::string explain(const Puzzle& puzzle) {
    std::string text = explain_by_goal(puzzle);
    if (punishes_setup(puzzle.goal)) {
        const Line line(puzzle, Line::Extent::with_payoff);
        if (const std::string cause = cause_of(line); !cause.empty())
            text = fmt::format("{}? {}. {}", san(line.steps().front().prior()), cause, text);
    }
    const auto temptation = temptation_in(puzzle);
    return temptation && temptation->answer ? text + ' ' + temptation->text : text;
}

std::string explain_solution(const Puzzle& puzzle) {
    const Line longer(puzzle, Line::Extent::with_payoff);
    const int moves = solver_moves(puzzle.solution);
    // The continuation is told only where it completes what the solution set up.
    const bool completes = std::ranges::any_of(motif_remarks(longer), [&](const Remark& remark) {
        return remark.first < moves && remark.last == moves;
    });
    if (completes) return explain_line(longer);
    const std::string text = explain_line(Line(puzzle));
    const std::string later = is_mate(puzzle) ? "" : later_winnings(puzzle);
    return later.empty() ? text : fmt::format("{} The line goes on to {}.", text, later);
}

} // namespace tactix::explanation
