#include "accounts/settings.hpp"

#include "base/json.hpp"

namespace tactix::accounts {

Settings settings_of(const User& user) {
    return base::from_json<Settings>(base::Json::parse(user.settings));
}

words::Notation printed_notation(const User& user) {
    return settings_of(user).notation == Notation::letters ? words::Notation::letters
                                                           : words::Notation::figurines;
}

void check_language(const Context& context, std::string_view tag) {
    if (context.catalogue.find(tag) != nullptr) return;
    throw Refusal(Fault::bad_input, base::not_one_of("language", context.catalogue.tags()));
}

Settings change_settings(const Context& context, UserId user, const base::Json& changes) {
    if (const auto language = base::from_json<Settings>(changes).language)
        check_language(context, *language);
    return context.pool.write([&](Database& database) {
        User changed = current_user(database, user);
        base::Json stored = base::Json::parse(changed.settings);
        const Settings defaults;
        base::for_each_field(defaults, [&]<typename Field>(std::string_view name, const Field&) {
            if (!changes.contains(name)) return;
            if (!changes[name].is_null())
                stored[name] = changes[name];
            else if (base::Optional<Field>)
                stored.erase(name);
        });
        changed.settings = stored.dump();
        save_user(database, changed);
        return settings_of(changed);
    });
}

} // namespace tactix::accounts
