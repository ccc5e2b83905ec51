#include "explanation/explanation.hpp"

#include "base/lists.hpp"
#include "explanation/case.hpp"
#include "explanation/causes.hpp"
#include "explanation/combinations.hpp"
#include "explanation/defences.hpp"
#include "explanation/ideas.hpp"
#include "explanation/proof.hpp"
#include "explanation/purposes.hpp"
#include "explanation/winnings.hpp"
#include "judge/standing.hpp"

namespace tactix::explanation {

using namespace chess;
using namespace puzzle;
using enum ReasonOutcome;

namespace {

// Puts one reason into sentences.
class Telling {
public:
    // An `achieves` needs the `setup`, the opponent's move that led to the solver's position.
    Telling(const Reason& reason, const Position& start, const Ply* setup = nullptr)
        : reason_(reason), start_(start), first_(start_, reason.line.front()),
          is_solvers_(reason.kind == ReasonKind::achieves),
          told_{reason.kind, reason.line, reason.outcome, reason.material(start_)} {
        if (first_.move.is_null()) first_.after = start.after_counted_pass();
        if (is_solvers_) {
            line_.emplace(*setup, reason.line);
        } else if (reason.line.size() > 1) {
            line_.emplace(first_, std::span(reason.line).subspan(1));
        }
    }

    // The line of the side that gains by the reason. There is none if the bad move ends the game.
    [[nodiscard]] const Line* line() const { return line_ ? &*line_ : nullptr; }
    [[nodiscard]] const Ply& first() const { return first_; }
    [[nodiscard]] std::size_t sentences() const { return told_.sentences.size(); }

    // Gives a remark the arguments that say what the reason comes to.
    [[nodiscard]] Remark with_outcome(Remark remark) const {
        const Color winner = is_solvers_ ? start_.turn() : ~start_.turn();
        const Position end = reason_.end(start_);
        remark.with("outcome", std::string(base::word(reason_.outcome)))
            .side("opponent", ~start_.turn());
        remark.with("moves", static_cast<int>(line_ ? line_->steps().size() : 0));
        remark.with("draw", std::string(end.is_stalemate() ? "stalemate"
                                        : end.in_check()   ? "perpetual"
                                                           : "material"));
        if (reason_.outcome == material) remark.with("gain", winnings(start_, end, winner));
        if (!first_.move.is_null()) remark.move(is_solvers_ ? "best" : "bad", first_);
        remark.with("first_move", std::string("here"));
        if (line_) remark.move("blow", line_->steps().front().ply());
        return remark;
    }

    Telling& say(Remark remark) {
        remark.with("victim", std::string(is_solvers_ ? "opponent" : "you"));
        told_.sentences.push_back(remark.message);
        told_.text = words::sentences(told_.sentences);
        for (const Theme motif : remark.motifs.list()) {
            if (std::ranges::count(told_.motifs, motif) == 0) told_.motifs.push_back(motif);
        }
        if (told_.arrows.empty()) {
            told_.arrows = remark.arrows;
            told_.arrows_at = (2 * remark.first_step) + (is_solvers_ ? 1 : 2);
        }
        return *this;
    }

    // How the line wins, in the order of play. Without an outcome, nothing shows that it does.
    [[nodiscard]] std::vector<Remark> ideas(std::size_t most) const {
        if (!line_ || (reason_.outcome != mate && reason_.outcome != material)) return {};
        std::vector<Remark> found = ideas_in(*line_);
        while (found.size() > most) found.pop_back();
        std::ranges::stable_sort(found, {}, &Remark::first_step);
        return found;
    }

    // A line may be too short or too wild to show its gain, but a motif in its first moves is on
    // the board.
    [[nodiscard]] MaybeRemark tactic() const {
        const std::vector<Remark> found = line_ ? ideas_in(*line_) : std::vector<Remark>();
        constexpr std::array plain{
            Theme::fork,         Theme::pin,           Theme::skewer,     Theme::discovered_attack,
            Theme::double_check, Theme::trapped_piece, Theme::deflection, Theme::capturing_defender,
            Theme::en_passant};
        const bool is_plain = !found.empty() && found[0].first_step <= 1 &&
                              std::ranges::any_of(plain, [&](Theme motif) {
                                  return found[0].motifs.contains(motif);
                              });
        return is_plain ? std::optional(found[0]) : std::nullopt;
    }

    Telling& say(const std::vector<Remark>& remarks) {
        for (const Remark& remark : remarks) say(remark);
        return *this;
    }

    // What the line comes to, and then how. Its first move is named once.
    Telling& say_with_ideas(Remark result, const std::vector<Remark>& how) {
        const bool is_named_next = !how.empty() && how.front().first_step == 0;
        return say(result.with("first_move", std::string(is_named_next ? "follows" : "here")))
            .say(how);
    }

    ToldReason done() {
        if (told_.arrows.empty()) {
            // The first move of the side that gains, before it is played.
            told_.arrows_at = is_solvers_ || !line_ ? 0 : 1;
            told_.arrows = {reason_.line[told_.arrows_at]};
        }
        return told_;
    }

private:
    const Reason& reason_;
    Position start_;
    Ply first_;
    bool is_solvers_;
    std::optional<Line> line_;
    ToldReason told_;
};

std::string standing_word(std::optional<Score> score) {
    constexpr std::array words{"lost", "worse", "level", "better", "won"};
    return score ? words.at(static_cast<std::size_t>(judge::standing_of(*score))) : "unknown";
}

// What a concrete reason comes to. For a mate that begins with a sacrifice, it says so.
Remark result_of(const Telling& best, const char* key) {
    Remark remark = best.with_outcome(Remark(key)).with("offer", std::string("none"));
    const LineStep& step = best.line()->steps().front();
    if (is_offer(step) && step.leads_to_mate())
        remark.piece("offer", step.ply().piece).motif(Theme::sacrifice);
    return remark;
}

// Says only how the solver stands after a bad move and its answer.
Remark standing_after(const Telling& bad, std::optional<Score> score) {
    return bad.with_outcome(Remark("allows.position")).with("standing", standing_word(score));
}

MaybeRemark drawback_of(const Telling& bad, std::optional<Score> score) {
    if (bad.line() == nullptr) return {};
    return drawback_in(*bad.line(), score && judge::standing_of(*score) == judge::Standing::lost);
}

// One sentence on what a bad move loses, with its cause if that is plain.
Remark verdict_on(const Telling& bad, const Reason& reason, std::optional<Score> score) {
    if (reason.outcome == draw) return bad.with_outcome(Remark("allows.draw"));
    if (bad.line() == nullptr) return Remark("allows.unknown").move("bad", bad.first());
    if (!reason.is_concrete()) {
        const Remark plain = bad.with_outcome(Remark("allows.position"));
        return drawback_of(bad, score).value_or(plain).with("standing", standing_word(score));
    }
    return bad.with_outcome(cause_of(*bad.line(), "allows").value_or(Remark("allows.plain")));
}

// One sentence on a best move that is told beside a mistake or a threat.
Remark merit_of(const Telling& best, const Reason& reason, const Telling* threat,
                const Telling* bad, std::optional<Score> score) {
    if (threat != nullptr && reason.outcome != draw) {
        const MaybeRemark defence = defence_against(*threat->line(), best.first());
        const MaybeRemark tried =
            bad != nullptr ? defence_against(*threat->line(), bad->first()) : std::nullopt;
        // A defender that the mistake adds just as well is not the point.
        const bool both_guard = defence && tried && defence->message.key == "defence.guards" &&
                                tried->message.key == defence->message.key;
        if (defence && !both_guard) return *defence;
    }
    MaybeRemark purpose = purpose_of(*best.line(), bad != nullptr ? bad->line() : nullptr);
    // Where both moves take the same man, what matters is how.
    if (reason.is_concrete() && (!purpose || purpose->message.key != "purpose.other_taker"))
        return best.with_outcome(Remark("achieves.instead"));
    const bool pays = (score && judge::is_winning(*score)) ||
                      reason.material(best.first().before) >= (purpose ? 1 : 0);
    if (auto tactic = pays && !reason.is_concrete() ? best.tactic() : std::nullopt;
        tactic && tactic->first_step == 0)
        return *tactic;
    if (!purpose) purpose = later_purpose_of(*best.line());
    const Remark plain = about(threat != nullptr ? "defence.other" : "purpose.other", best.first());
    return purpose.value_or(plain).with("standing", standing_word(score));
}

// One sentence on a move that misses a gain. If it also spoils the game, that is said too.
Remark miss_of(const Telling& best, const Telling& bad, const Case& facts,
               std::optional<Score> score) {
    const bool mates = facts.best.outcome == mate;
    const bool is_behind = score && judge::standing_of(*score) < judge::Standing::level;
    if (facts.bad->outcome == draw || (facts.bad->is_concrete() && (!mates || is_behind)) ||
        (is_behind && drawback_of(bad, score)))
        return verdict_on(bad, *facts.bad, score);
    const bool mates_later = score && score->gives_mate();
    return best.with_outcome(Remark(mates_later ? "allows.slower_mate" : "allows.miss"))
        .move("bad", bad.first())
        .with("standing", standing_word(is_behind ? score : std::nullopt));
}

bool plainly_meets(const Ply& move, const Telling& threat) {
    return defence_against(*threat.line(), move).has_value();
}

bool is_recapture(const Ply& setup, const Reason& best) {
    return setup.captures() && best.line.front().to() == setup.to && best.outcome == material &&
           best.material(setup.after) <= worth(setup.captured);
}

// For a best move whose line wins nothing that can be counted: what it does, and how that leaves
// the solver.
ToldReason told_with_standing(Telling& best, const MaybeRemark& purpose,
                              std::optional<Score> score) {
    if (purpose) best.say(Remark(*purpose).with("standing", standing_word({})));
    // Without a score, nothing is known of who stands better.
    if (purpose && !score) return best.done();
    const char* const key = score ? "achieves.position" : "achieves.solution";
    return best.say(best.with_outcome(Remark(key)).with("standing", standing_word(score))).done();
}

Explanation explain_solution(const Puzzle& puzzle, const Case& facts, const Ply& setup) {
    const std::optional<Score> score = puzzle.solution.branches.front().score;
    Telling best(facts.best, facts.start, &setup);
    if (facts.threat) {
        Telling threat(*facts.threat, facts.start);
        threat.say(threat.with_outcome(Remark("threat.plain")));
        if (punishes_setup(puzzle.goal)) {
            MaybeRemark how = best.tactic();
            if (!how) how = defence_against(*threat.line(), best.first());
            if (!facts.best.is_concrete())
                return {threat.done(), told_with_standing(best, how, score)};
            best.say(how.value())
                .say(result_of(best, "achieves.result").with("first_move", std::string("told")));
        } else if (facts.best.is_concrete()) {
            best.say_with_ideas(result_of(best, "achieves.result"), best.ideas(1));
        } else {
            threat.say(threat.ideas(1));
            best.say(merit_of(best, facts.best, &threat, nullptr, score));
        }
        return {threat.done(), best.done()};
    }
    if (!facts.best.is_concrete()) {
        MaybeRemark purpose = best.tactic();
        if (!purpose)
            purpose = punishes_setup(puzzle.goal) ? way_to_win(*best.line())
                                                  : purpose_of(*best.line(), nullptr);
        return {told_with_standing(best, purpose, score)};
    }
    const std::vector<Remark> ideas = best.ideas(2);
    const auto cause = punishes_setup(puzzle.goal) && ideas.size() < 2
                           ? cause_of(*best.line(), "setup")
                           : std::nullopt;
    if (cause) best.say(*cause);
    return {best.say_with_ideas(result_of(best, "achieves.result"), ideas).done()};
}

// That the game is level is nothing against a move, if it is level after the best one too.
std::optional<Score> score_worth_telling(std::optional<Score> bad, std::optional<Score> best) {
    const auto is_level = [](std::optional<Score> score) {
        return score && judge::standing_of(*score) == judge::Standing::level;
    };
    return is_level(bad) && is_level(best) ? std::nullopt : bad;
}

Explanation explain_mistake(const Puzzle& puzzle, const Case& facts, const Ply& setup,
                            const Mistake& mistake) {
    const std::optional<Score> score = puzzle.solution.branches.front().score;
    const std::optional<Score> bad_score = score_worth_telling(mistake.score, score);
    Telling best(facts.best, facts.start, &setup);
    Telling bad(*facts.bad, facts.start);
    if (facts.is_missed_chance) {
        if (is_recapture(setup, facts.best)) {
            best.say(Remark("achieves.recapture")
                         .move("best", best.first())
                         .piece("prize", best.first().captured));
        } else {
            best.say_with_ideas(result_of(best, "achieves.missed"), best.ideas(1));
        }
        bad.say(miss_of(best, bad, facts, bad_score));
        return {best.done(), bad.done()};
    }
    std::optional<Telling> threat;
    if (facts.threat) threat.emplace(*facts.threat, facts.start);
    if (facts.ignores_threat()) {
        threat->say(threat->with_outcome(Remark("threat.ignored")).move("bad", bad.first()));
        bad.say(bad.ideas(1));
        if (!facts.bad->is_concrete()) bad.say(standing_after(bad, bad_score));
    } else if (threat && !facts.bad->is_concrete() && plainly_meets(best.first(), *threat)) {
        threat->say(threat->with_outcome(Remark("threat.past")));
        if (bad.line() != nullptr && plainly_meets(bad.first(), *threat) &&
            facts.bad->line[1] != facts.threat->line[1] && !drawback_of(bad, bad_score))
            bad.say(bad.with_outcome(Remark("allows.weak_defence"))
                        .with("standing", standing_word(bad_score)));
    } else {
        threat.reset();
    }
    const bool is_behind = bad_score && judge::standing_of(*bad_score) < judge::Standing::level;
    if (const auto tactic =
            !threat && is_behind && facts.bad->outcome == position ? bad.tactic() : std::nullopt)
        bad.say(standing_after(bad, bad_score)).say(*tactic);
    if (bad.sentences() == 0)
        bad.say_with_ideas(verdict_on(bad, *facts.bad, bad_score), bad.ideas(threat ? 0 : 1));
    Remark merit = merit_of(best, facts.best, threat ? &*threat : nullptr, &bad, score);
    const bool has_room = !threat && bad.sentences() == 1;
    // How the best move wins teaches more than what it wins.
    if (!has_room && facts.best.outcome == material && merit.message.key == "achieves.instead") {
        if (const auto how = best.tactic(); how && how->first_step == 0) merit = *how;
    }
    best.say(merit);
    if (threat) return {threat->done(), bad.done(), best.done()};
    if (has_room) best.say(best.ideas(1));
    return {bad.done(), best.done()};
}

} // namespace

Explanation explain(const Puzzle& puzzle, const std::optional<Mistake>& mistake) {
    const std::optional<Mistake>& played = mistake ? mistake : puzzle.mistake;
    const Case facts(puzzle, played);
    const Ply setup(puzzle.before, puzzle.setup);
    return played ? explain_mistake(puzzle, facts, setup, *played)
                  : explain_solution(puzzle, facts, setup);
}

Explanation explain_try(const Position& position, const Mistake& tried) {
    const Reason reason = reason_from_mistake(position, tried);
    Telling bad(reason, position);
    return {bad.say_with_ideas(verdict_on(bad, reason, tried.score), bad.ideas(1)).done()};
}

words::Message text_of(const Explanation& explanation) {
    return words::sentences(base::transformed(explanation, &ToldReason::text));
}

bool has_concrete_reason(const Puzzle& puzzle, const Mistake& mistake) {
    const Case facts(puzzle, mistake);
    return facts.best.is_concrete() || facts.bad->is_concrete();
}

} // namespace tactix::explanation
