#include "offline/contents.hpp"

#include "accounts/access.hpp"
#include "solving/decks.hpp"
#include "solving/ratings.hpp"
#include "store/selection.hpp"

#include <random>
#include <set>

namespace tactix::offline {
namespace {

constexpr std::int64_t reviews_ahead_ms = 7 * day_ms;
// Puzzles this near to the user's rating come before all others.
constexpr double reach_of_level = 400;

class Chooser {
public:
    Chooser(const Context& context, Database& database, const Wishes& wishes)
        : context_(context), database_(database), wishes_(wishes),
          level_(wishes.level.value_or(
              solving::rating_in(database, wishes.user, solving::Mode::main()).rating)) {}

    std::vector<Choice> choose() && {
        for (const classes::HomeworkView& homework : wishes_.homework) add_homework(homework.id);
        read_decks();
        for (const solving::PlanPart& part : wishes_.plan.steps) add_to_plan(part);
        // However long the backlog, there is something new.
        const int kept_for_fresh = wishes_.count / 4;
        add(reviews_, room() - kept_for_fresh);
        add(mistakes_, room() - kept_for_fresh);
        add_fresh({}, room());
        add(reviews_, room());
        add(mistakes_, room());
        return std::move(chosen_);
    }

private:
    [[nodiscard]] int room() const { return wishes_.count - static_cast<int>(chosen_.size()); }

    bool add(const Choice& choice) {
        if (room() == 0 || !taken_.insert(*choice.task.puzzle).second) return false;
        chosen_.push_back(choice);
        return true;
    }

    void add(const std::vector<Choice>& choices, int most) {
        for (const Choice& choice : choices) {
            if (most > 0 && add(choice)) --most;
        }
    }

    void add_homework(AssignmentId id) {
        const auto assignment = classes::visible_assignment(database_, {wishes_.user, id});
        for (const auto& exercise : exercises_of(database_, assignment, wishes_.user)) {
            if (exercise.is_done()) continue;
            add({{.puzzle = exercise.puzzle,
                  .kind = TaskKind::homework,
                  .assignment = id,
                  .drawn_from = drawn_from(assignment, exercise)}});
        }
    }

    void read_decks() {
        const std::int64_t now = context_.clock();
        for (const solving::Deck& deck : solving::decks_of(database_, wishes_.user)) {
            if (deck.kind == solving::DeckKind::woodpecker) continue;
            for (const solving::DeckEntry& entry : entries_of(database_, deck)) {
                const Choice choice{
                    .task = {.puzzle = entry.puzzle,
                             .kind = entry.due_at ? TaskKind::review : TaskKind::mistake,
                             .deck = deck.id,
                             .drawn_from = deck.drawn_from},
                    .due_at = entry.due_at};
                if (entry.due_at && *entry.due_at <= now + reviews_ahead_ms)
                    reviews_.push_back(choice);
                if (!entry.due_at && deck.kind == solving::DeckKind::mistakes)
                    mistakes_.push_back(choice);
            }
        }
        std::ranges::stable_sort(reviews_, {}, &Choice::due_at);
    }

    // The motif's puzzles are the pack's own, or each refill would take new ones out of rated play.
    void add_to_plan(const solving::PlanPart& part) {
        const std::size_t before = chosen_.size();
        if (part.kind == solving::PlanPartKind::motif) {
            add_fresh(part.theme, part.count);
        } else {
            for (const Choice& choice :
                 part.kind == solving::PlanPartKind::reviews ? reviews_ : mistakes_) {
                if (std::ranges::count(part.puzzles, choice.task.puzzle) > 0) add(choice);
            }
        }
        for (Choice& choice : std::span(chosen_).subspan(before)) choice.in_plan = true;
    }

    // Those of earlier packs come first, as they can no longer be rated anyway.
    void add_fresh(std::optional<puzzle::Theme> theme, int wanted) {
        store::Filter filter = accounts::visible_filter(database_, {}, wishes_.user);
        if (theme) filter.themes.add(*theme);
        const std::size_t before = chosen_.size();
        const int room_after = std::max(room() - wanted, 0);
        const auto take = [&](PuzzleNumber puzzle) {
            if (room() > room_after) add({{.puzzle = puzzle}});
        };
        store::Filter within_reach = filter;
        within_reach.min_rating = level_ - reach_of_level;
        within_reach.max_rating = level_ + reach_of_level;
        for (const store::Filter& tried : {within_reach, filter}) {
            if (room() > room_after) std::ranges::for_each(packed_before(tried), take);
            if (room() > room_after)
                std::ranges::for_each(draw_new(tried, room() - room_after), take);
        }
        std::ranges::shuffle(std::span(chosen_).subspan(before),
                             std::mt19937_64(context_.random()));
    }

    std::vector<PuzzleNumber> packed_before(const store::Filter& filter) {
        store::Statement rows = database_.query(fmt::format(
            "SELECT DISTINCT p.number FROM packed_puzzles AS packed CROSS JOIN puzzles AS p"
            " ON p.number = packed.puzzle WHERE packed.user = :viewer AND kind = 'fresh' AND {}"
            " AND NOT EXISTS (SELECT 1 FROM attempts WHERE user = :viewer AND puzzle = p.number)"
            " ORDER BY abs(p.rating - :level)",
            filter_sql(filter)));
        bind_filter(rows.bind(":level", level_), filter);
        return rows.all<PuzzleNumber>();
    }

    // Every other one of the nearest, so that as many at the user's level can still be rated.
    std::vector<PuzzleNumber> draw_new(store::Filter filter, int wanted) {
        const int spared = wishes_.left_for_rated_play;
        filter.rateable = spared > 0;
        const int taken = static_cast<int>(taken_.size());
        std::vector<PuzzleNumber> near =
            store::unmet_puzzles_near(database_, filter, level_, context_.random(),
                                      wanted + std::max(wanted, spared) + taken);
        std::erase_if(near, [&](PuzzleNumber puzzle) { return taken_.contains(puzzle); });
        const auto size = std::ssize(near);
        const auto count = std::clamp<std::ptrdiff_t>(size - spared, 0, wanted);
        std::vector<PuzzleNumber> drawn(count);
        for (std::ptrdiff_t at = 0; at < count; ++at) drawn[at] = near[at * size / count];
        return drawn;
    }

    const Context& context_;
    Database& database_;
    const Wishes& wishes_;
    double level_;
    std::vector<Choice> reviews_;
    std::vector<Choice> mistakes_;
    std::vector<Choice> chosen_;
    std::set<PuzzleNumber> taken_;
};

} // namespace

std::vector<Choice> choose_contents(const Context& context, Database& database,
                                    const Wishes& wishes) {
    return Chooser(context, database, wishes).choose();
}

} // namespace tactix::offline
