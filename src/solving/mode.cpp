#include "solving/mode.hpp"

#include "base/lists.hpp"

#include <map>

namespace tactix::solving {
namespace {

std::map<std::string_view, ModeRules>& modes_by_name() {
    static std::map<std::string_view, ModeRules> modes;
    return modes;
}

} // namespace

Mode Mode::add(const ModeRules& rules) {
    return Mode(modes_by_name()[rules.name] = rules);
}

Mode Mode::named(std::string_view name) {
    const auto found = modes_by_name().find(name);
    if (found == modes_by_name().end())
        throw Refusal(Fault::bad_input, "error.no_such_mode", {{"name", name}});
    return Mode(found->second);
}

std::vector<Mode> Mode::with(bool ModeRules::* rule) {
    std::vector<Mode> modes;
    for (const auto& [name, rules] : modes_by_name()) {
        if (rules.*rule) modes.push_back(Mode(rules));
    }
    return modes;
}

words::Message Mode::title() const {
    return words::Message("mode." + std::string(rules_->name));
}

words::List Mode::titles_with(bool ModeRules::* rule) {
    return {.items = base::transformed(with(rule), &Mode::title)};
}

std::string Mode::sql_with(bool ModeRules::* rule) {
    std::string names;
    for (const Mode mode : with(rule))
        names += fmt::format("{}'{}'", names.empty() ? "" : ", ", mode->name);
    return names;
}

} // namespace tactix::solving
