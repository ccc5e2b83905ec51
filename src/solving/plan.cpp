#include "solving/plan.hpp"

#include "accounts/access.hpp"
#include "review/findings.hpp"
#include "solving/choice.hpp"
#include "solving/log.hpp"
#include "solving/own_mistakes.hpp"
#include "solving/profile.hpp"
#include "store/reviews.hpp"
#include "store/selection.hpp"

namespace tactix::solving {
namespace {

constexpr int puzzles_a_day = 20;
constexpr int seconds_a_puzzle = 45;
// For new mistakes, and as many for the motif, however much else there is to do or has been done.
constexpr int places_kept = 5;
// What the user loses by now, and not what they once did.
constexpr int games_for_motif = 100;

// Enough to clear it in a week, but never more than a whole day's. None if the usual places do
// that.
int places_for_backlog(int reviews) {
    constexpr int days = 7;
    const int share = (reviews + days - 1) / days;
    return share > puzzles_a_day - (2 * places_kept) ? std::min(share, puzzles_a_day) : 0;
}

struct WeakMotif {
    std::optional<puzzle::Theme> theme; // None: any puzzle.
    words::Message why;
};

struct DoneAttempt {
    Mode mode;
    std::uint64_t themes = 0;
    std::uint64_t more_themes = 0;
};
BOOST_DESCRIBE_STRUCT(DoneAttempt, (), (mode, themes, more_themes))

class Planner {
public:
    Planner(Database& database, const accounts::User& user, std::int64_t now, double level)
        : database_(database), user_(user), now_(now), level_(level),
          insights_(
              review::insights_of(store::facts_of(database, {.user = user.id}, games_for_motif))),
          done_(database.all<DoneAttempt>(
              fmt::format("SELECT mode, themes, more_themes FROM attempts INDEXED BY"
                          " attempts_by_time CROSS JOIN puzzles ON number = puzzle WHERE user = ?"
                          " AND finished_at BETWEEN ? AND ? AND mode IN ({})"
                          " AND result NOT IN ('lapsed', 'timed_out')",
                          Mode::sql_with(&ModeRules::in_plan)),
              user.id, now - training_day_ms, now)) {}

    Plan make(bool with_motif) {
        Plan plan{.done = static_cast<int>(done_.size()), .has_games = insights_.all.games > 0};
        const std::vector<PuzzleNumber> due = due_puzzles(database_, user_.id, now_);
        const std::vector<PuzzleNumber> fresh = new_mistakes();
        const int begun = count_mistakes_begun_today(database_, user_.id, now_);
        const int reviewed = std::max(0, count_done(true) - begun);
        std::vector<PlanPart> motifs = with_motif ? motif_parts() : std::vector<PlanPart>();

        int mistakes = std::clamp(places_kept - begun, 0, size_of(fresh));
        const int for_motif = motifs.empty() ? 0 : motifs.front().count;
        int free = std::max(0, puzzles_a_day - plan.done - mistakes - for_motif);
        const auto take_free = [&](int wanted) {
            const int taken = std::min(wanted, free);
            free -= taken;
            return taken;
        };
        const int reviews = std::max(take_free(size_of(due)),
                                     places_for_backlog(size_of(due) + reviewed) - reviewed);
        mistakes += take_free(size_of(fresh) - mistakes);

        add_step(plan, review_part(due, reviews));
        add_step(plan, {.kind = PlanPartKind::mistakes,
                        .count = mistakes,
                        .why = {"plan.mistakes", {{"count", fresh.size()}}},
                        .deck = std::string(base::word(DeckKind::mistakes)),
                        .puzzles = fresh});
        for (PlanPart& motif : motifs) {
            leave_out_planned(motif, plan);
            motif.count += take_free(std::max(0, size_of(motif.puzzles) - motif.count));
            add_step(plan, std::move(motif));
        }
        plan.minutes = ((size_of(puzzles_of(plan)) * seconds_a_puzzle) + 59) / 60;
        if (!plan.steps.empty()) {
            const puzzle::Puzzle next =
                store::puzzle_by_number(database_, plan.steps.front().puzzles.front()).puzzle;
            plan.next = {diagram_of(next), next.id};
        }
        return plan;
    }

private:
    static int size_of(const std::vector<PuzzleNumber>& puzzles) {
        return static_cast<int>(puzzles.size());
    }

    // A puzzle may have two motifs.
    static void leave_out_planned(PlanPart& part, const Plan& plan) {
        std::erase_if(part.puzzles, [planned = puzzles_of(plan)](PuzzleNumber puzzle) {
            return std::ranges::count(planned, puzzle) > 0;
        });
    }

    static void add_step(Plan& plan, PlanPart part) {
        part.count = std::min(part.count, size_of(part.puzzles));
        if (part.count <= 0) return;
        part.puzzles.resize(part.count);
        plan.steps.push_back(std::move(part));
    }

    // Reviews, or else Practice of the theme, if one is given.
    [[nodiscard]] int count_done(bool as_review, std::optional<puzzle::Theme> theme = {}) const {
        return static_cast<int>(std::ranges::count_if(done_, [&](const DoneAttempt& done) {
            return done.mode->reviews == as_review &&
                   (!theme || puzzle::ThemeSet{done.themes, done.more_themes}.contains(*theme));
        }));
    }

    [[nodiscard]] std::vector<PuzzleNumber> new_mistakes() const {
        std::vector<PuzzleNumber> fresh;
        for (const OwnMistake& mistake : own_mistakes(database_, user_.id)) {
            if (!mistake.due_at) fresh.push_back(mistake.puzzle);
        }
        return fresh;
    }

    [[nodiscard]] PlanPart review_part(const std::vector<PuzzleNumber>& due, int count) const {
        if (count <= 0) return {};
        return {.count = count,
                .why = count < size_of(due)
                           ? words::Message("plan.reviews.backlog", {{"due", due.size()}})
                           : words::Message("plan.reviews"),
                .deck = spaced_deck_with(database_, user_.id, due.front()).key(),
                .puzzles = due};
    }

    // The worst first: what has cost most in the user's games, then what they solve worst.
    [[nodiscard]] std::vector<WeakMotif> weak_motifs() const {
        std::vector<WeakMotif> weak;
        const auto is_new = [&](std::optional<puzzle::Theme> theme) {
            return theme && std::ranges::count(weak, theme, &WeakMotif::theme) == 0;
        };
        for (const review::Finding& finding : review::motif_findings(insights_)) {
            if (is_new(finding.group.theme))
                weak.push_back({finding.group.theme, finding.sentence});
        }
        const Strengths strengths = strengths_of(database_, user_.id);
        if (is_new(strengths.weakest)) {
            const ThemeStrength& worst =
                *std::ranges::find(strengths.themes, strengths.weakest, &ThemeStrength::theme);
            weak.push_back({worst.theme,
                            {"plan.motif", {{"solved", worst.solved}, {"tried", worst.attempts}}}});
        }
        weak.push_back({std::nullopt, words::Message(weak.empty() ? "plan.motif.unknown"
                                                                  : "plan.motif.exhausted")});
        return weak;
    }

    // The worst motif for which the site has puzzles, with the places that are still kept for it;
    // and as many of the next as it takes to have a day's puzzles.
    [[nodiscard]] std::vector<PlanPart> motif_parts() const {
        std::vector<PlanPart> parts;
        int found = 0;
        int done = 0; // A worse motif may have run out today.
        for (const auto& [theme, why] : weak_motifs()) {
            done = std::max(done, count_done(false, theme));
            const std::vector<PuzzleNumber> puzzles = puzzles_to_practise(theme);
            if (puzzles.empty()) continue;
            const int kept =
                parts.empty() ? std::clamp(places_kept - done, 0, size_of(puzzles)) : 0;
            parts.push_back({PlanPartKind::motif, kept, why, std::nullopt, theme, puzzles});
            found += size_of(puzzles);
            if (found >= puzzles_a_day) break;
        }
        return parts;
    }

    // One that was left open comes first. The seed changes with each attempt, and not with time.
    [[nodiscard]] std::vector<PuzzleNumber>
    puzzles_to_practise(std::optional<puzzle::Theme> theme) const {
        store::Filter filter = accounts::visible_filter(database_, {}, user_.id);
        if (theme) filter.themes.add(*theme);
        std::vector<PuzzleNumber> puzzles;
        for (const Attempt& open : open_attempts_of(database_, user_.id)) {
            if (open.mode->in_plan && !open.mode->reviews && open.first &&
                store::matches(database_, open.puzzle, filter))
                puzzles.push_back(open.puzzle);
        }
        const std::uint64_t seed =
            (static_cast<std::uint64_t>(user_.id) << 32U) + static_cast<unsigned>(user_.attempts);
        std::ranges::copy(store::unmet_puzzles_near(database_, filter, level_, seed, puzzles_a_day),
                          std::back_inserter(puzzles));
        std::erase_if(puzzles, [&](PuzzleNumber puzzle) {
            return is_own_mistake(database_, user_.id, puzzle); // They have their own places.
        });
        return puzzles;
    }

    Database& database_;
    const accounts::User& user_;
    std::int64_t now_;
    double level_;
    review::Insights insights_;
    std::vector<DoneAttempt> done_;
};

} // namespace

Plan plan_for_today(const Context& context, const accounts::User& user, bool games_are_coming,
                    std::optional<double> level) {
    return context.pool.read([&](Database& database) {
        return Planner(database, user, context.clock(),
                       level.value_or(level_of(database, user, Mode::main())))
            .make(!games_are_coming);
    });
}

std::vector<PuzzleNumber> puzzles_of(const Plan& plan) {
    std::vector<PuzzleNumber> puzzles;
    for (const PlanPart& part : plan.steps)
        puzzles.insert(puzzles.end(), part.puzzles.begin(), part.puzzles.end());
    return puzzles;
}

} // namespace tactix::solving
