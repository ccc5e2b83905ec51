#include "words/files.hpp"

#include "embedded/locales.hpp"
#include "words/unicode.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <fstream>

namespace tactix::words {
namespace {

std::string tag_of(const std::filesystem::path& file) {
    std::string name = file.stem().string();
    std::ranges::replace(name, '_', '-'); // Weblate writes pt_BR.
    const icu::Locale locale = icu_locale(name);
    UErrorCode status = U_ZERO_ERROR;
    const auto tag = locale.toLanguageTag<std::string>(status);
    if (failed(status) || *locale.getLanguage() == '\0')
        throw BadFile(file, "its name must be a language tag, as in de.json or pt-BR.json");
    return tag;
}

LanguageFile parse_language(const std::filesystem::path& file, auto&& input) {
    nlohmann::json messages;
    try {
        messages = nlohmann::json::parse(input);
    } catch (const nlohmann::json::exception& error) {
        throw BadFile(file, fmt::format("it is not valid JSON: {}", error.what()));
    }
    if (!messages.is_object()) throw BadFile(file, "it must be one object, of keys and messages");
    LanguageFile read{.tag = tag_of(file)};
    for (const auto& [key, pattern] : messages.items()) {
        if (!pattern.is_string()) throw BadFile(file, key + ": a message must be text");
        if (std::string text = pattern; !text.empty()) read.patterns[key] = std::move(text);
    }
    return read;
}

} // namespace

BadFile::BadFile(const std::filesystem::path& file, std::string_view fault)
    : std::runtime_error(fmt::format("{}: {}", file.string(), fault)) {}

std::vector<std::string> built_in_tags() {
    std::vector<std::string> tags;
    tags.reserve(embedded::locales().size());
    for (const embedded::File& file : embedded::locales()) tags.push_back(tag_of(file.name));
    return tags;
}

Patterns built_in_patterns(std::string_view tag) {
    for (const auto& [name, data] : embedded::locales()) {
        if (tag_of(name) == tag) return parse_language(name, data).patterns;
    }
    return {};
}

LanguageFile read_language_file(const std::filesystem::path& file) {
    std::ifstream input(file);
    if (!input || std::filesystem::is_directory(file)) throw BadFile(file, "it cannot be read");
    return parse_language(file, input);
}

// Apart from the catalogue, so that an error on the command line reads one file.
const Language& english() {
    // Never destroyed, as a thread may still fail while the program ends.
    static const auto* const language =
        new Language(english_tag, built_in_patterns(english_tag), nullptr);
    return *language;
}

} // namespace tactix::words
