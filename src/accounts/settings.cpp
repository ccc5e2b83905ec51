#include "accounts/settings.hpp"

#include "base/json.hpp"

namespace tactix::accounts {

Settings settings_of(const User& user) {
    return base::from_json<Settings>(base::Json::parse(user.settings));
}

Settings change_settings(const Context& context, UserId user, const base::Json& changes) {
    return context.pool.write([&](Database& database) {
        User changed = current_user(database, user);
        base::Json stored = base::Json::parse(changed.settings);
        const Settings defaults;
        base::for_each_field(defaults, [&](std::string_view name, const auto&) {
            if (changes.contains(name) && !changes[name].is_null()) stored[name] = changes[name];
        });
        changed.settings = stored.dump();
        save_user(database, changed);
        return settings_of(changed);
    });
}

} // namespace tactix::accounts
