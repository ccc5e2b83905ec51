#include "train/mode.hpp"

namespace tactix::train {

extern const ModeRules blitz_rules;
extern const ModeRules homework_rules;
extern const ModeRules memorize_rules;
extern const ModeRules practice_rules;
extern const ModeRules standard_rules;
extern const ModeRules storm_rules;
extern const ModeRules streak_rules;

const ModeRules& rules_of(store::Mode mode) {
    // In the order of store::Mode.
    static constexpr std::array all{
        &blitz_rules, &memorize_rules, &practice_rules, &standard_rules,
        &storm_rules, &streak_rules,   &homework_rules,
    };
    static_assert(all.size() == store::words<store::Mode>.size());
    return *all.at(static_cast<std::size_t>(mode));
}

bool is_contested(const store::Attempt& attempt) {
    return attempt.rated || attempt.mode == store::Mode::homework ||
           rules_of(attempt.mode).run != nullptr;
}

} // namespace tactix::train
