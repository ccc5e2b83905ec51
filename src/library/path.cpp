#include "library/path.hpp"

#include "accounts/access.hpp"
#include "solving/disclosure.hpp"
#include "solving/profile.hpp"
#include "store/selection.hpp"

#include <cmath>

namespace tactix::library {
namespace {

constexpr int least_attempts_for_level = 3;

bool has_new_puzzle(Database& database, UserId user, puzzle::Theme theme) {
    store::Filter filter = accounts::visible_filter(database, {}, user);
    filter.themes.add(theme);
    return store::unmet_puzzle_near(database, filter, rating::initial_rating, 0).has_value();
}

} // namespace

Path path_for(const Context& context, UserId user) {
    return context.pool.read([&](Database& database) {
        const auto strengths = solving::strengths_at_first_sight(database, user);
        Path path;
        for (const Example& example : examples()) {
            PathStep step{solving::diagram_of(example.puzzle), example.theme, example.stage};
            const auto own =
                std::ranges::find(strengths, step.theme, &solving::ThemeStrength::theme);
            if (own != strengths.end()) {
                step.attempts = own->attempts;
                step.solved = own->solved;
                if (own->attempts >= least_attempts_for_level)
                    step.level = std::lround(own->performance);
            }
            if (!path.next && step.solved < path.solves_a_step &&
                has_new_puzzle(database, user, step.theme))
                path.next = step.theme;
            path.steps.push_back(std::move(step));
        }
        return path;
    });
}

WorkedExample example_of(const Context& context, UserId user, std::string_view theme) {
    const auto found = std::ranges::find(examples(), puzzle::parse_theme(theme), &Example::theme);
    if (found == examples().end()) throw Refusal(Fault::not_found, "error.no_example");
    solving::Disclosure disclosure(context, user);
    if (!disclosure.may_show_solution(found->puzzle))
        throw Refusal(Fault::conflict, "error.open_attempt.position");
    disclosure.save();
    return {solving::diagram_of(found->puzzle), main_line(found->puzzle.solution),
            explanation::explain(found->puzzle)};
}

} // namespace tactix::library
