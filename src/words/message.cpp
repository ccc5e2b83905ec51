#include "words/message.hpp"

#include "base/json.hpp"
#include "embedded/english.hpp"

#include <unicode/msgfmt.h>

#include <mutex>

namespace tactix::words {
namespace {

const std::string& pattern_of(const std::string& key) {
    static const auto catalogue = [] {
        std::map<std::string, std::string> all;
        for (const auto& file : embedded::english())
            all.merge(base::Json::parse(file.data).get<decltype(all)>());
        return all;
    }();
    const auto found = catalogue.find(key);
    if (found == catalogue.end()) throw std::logic_error("the catalogue has no message " + key);
    return found->second;
}

icu::Formattable formattable(int number) {
    return number;
}
icu::Formattable formattable(const std::string& text) {
    return icu::UnicodeString::fromUTF8(text);
}
icu::Formattable formattable(const Term& term) {
    return formattable(pattern_of(term.key));
}

} // namespace

std::string in_english(const Message& message) {
    // ICU's formats are slow to make, and must not be used by two threads at once.
    static std::mutex mutex;
    static std::map<std::string, icu::MessageFormat> formats;
    std::vector<icu::UnicodeString> names;
    std::vector<icu::Formattable> values;
    for (const auto& [name, value] : message.arguments) {
        names.push_back(icu::UnicodeString::fromUTF8(name));
        values.push_back(std::visit([](const auto& given) { return formattable(given); }, value));
    }
    UErrorCode status = U_ZERO_ERROR;
    icu::UnicodeString sentence;
    const std::scoped_lock lock(mutex);
    formats
        .try_emplace(message.key, icu::UnicodeString::fromUTF8(pattern_of(message.key)),
                     icu::Locale::getEnglish(), status)
        .first->second.format(names.data(), values.data(), static_cast<int>(names.size()), sentence,
                              status);
    std::string text;
    sentence.toUTF8String(text);
    if (U_FAILURE(status) != 0)
        throw std::logic_error("the message " + message.key + " cannot be formatted");
    return text;
}

} // namespace tactix::words
