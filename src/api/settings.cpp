#include "api/settings.hpp"

#include <nlohmann/json.hpp>

namespace tactix::api {

Json settings_json(const store::User& user) {
    Json settings = {{"board", "brown"},   {"appearance", "system"}, {"difficulty", "normal"},
                     {"sound", true},      {"coordinates", true},    {"animation", true},
                     {"auto_next", false}, {"mix_saves", false}};
    settings.update(Json::parse(user.settings));
    return settings;
}

std::string changed_settings(const std::string& stored, const Input& changes) {
    Json settings = Json::parse(stored);
    settings.update(changes.fields());
    return settings.dump();
}

train::Difficulty preferred_difficulty(const store::User& user) {
    const std::string setting = Json::parse(user.settings).value("difficulty", "");
    return store::parse_word<train::Difficulty>(setting).value_or(train::Difficulty::normal);
}

bool prefers_mixed_saves(const store::User& user) {
    return Json::parse(user.settings).value("mix_saves", false);
}

} // namespace tactix::api
