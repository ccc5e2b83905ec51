#include "words/catalogue.hpp"

#include "words/check.hpp"
#include "words/files.hpp"
#include "words/unicode.hpp"

#include <unicode/localematcher.h>

#include <algorithm>

namespace tactix::words {
namespace {

std::vector<std::filesystem::path> language_files_in(const std::string& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
        if (entry.path().extension() == ".json") files.push_back(entry.path());
    }
    if (error) throw BadFile(folder, error.message());
    std::ranges::sort(files);
    return files;
}

void lay_over(std::map<std::string, Patterns>& by_tag, const std::filesystem::path& file) {
    const auto [tag, patterns] = read_language_file(file);
    const auto faults = faults_in(patterns, by_tag.at(english_tag));
    if (!faults.empty()) throw BadFile(file, faults.front());
    for (const auto& [key, pattern] : patterns) by_tag[tag][key] = pattern;
}

} // namespace

struct Catalogue::Matcher {
    std::vector<icu::Locale> locales; // in the order of the languages
    icu::LocaleMatcher matcher;
};

Catalogue::Catalogue(const std::string& folder) {
    std::map<std::string, Patterns> by_tag;
    for (LanguageFile& file : built_in_files()) by_tag[file.tag] = std::move(file.patterns);
    if (!folder.empty()) {
        for (const auto& file : language_files_in(folder)) lay_over(by_tag, file);
    }
    languages_.emplace_back(english_tag, by_tag.extract(english_tag).mapped(), nullptr);
    for (const auto& [tag, patterns] : by_tag)
        languages_.emplace_back(tag, patterns, &languages_.front());

    std::vector<icu::Locale> locales;
    for (const Language& language : languages_) locales.push_back(icu_locale(language.tag()));
    UErrorCode status = U_ZERO_ERROR;
    icu::LocaleMatcher matcher = icu::LocaleMatcher::Builder()
                                     .setSupportedLocales(locales.begin(), locales.end())
                                     .build(status);
    if (failed(status)) throw std::runtime_error("ICU lacks its data on languages: reinstall it");
    matcher_ = std::make_unique<Matcher>(Matcher{std::move(locales), std::move(matcher)});
}

Catalogue::~Catalogue() = default;

const Catalogue& Catalogue::built_in() {
    static const Catalogue catalogue;
    return catalogue;
}

std::vector<std::string> Catalogue::tags() const {
    std::vector<std::string> all;
    for (const Language& language : languages_) all.push_back(language.tag());
    return all;
}

const Language* Catalogue::find(std::string_view tag) const {
    const auto found = std::ranges::find(languages_, tag, &Language::tag);
    return found == languages_.end() ? nullptr : &*found;
}

const Language& Catalogue::best_match(std::string_view wanted) const {
    if (wanted.empty()) return languages_.front();
    if (const Language* const exact = find(wanted)) return *exact;
    // ICU refuses a list with "*" in it, and no browser's list is long.
    constexpr std::size_t longest_list = 256;
    if (wanted.size() > longest_list) wanted = wanted.substr(0, wanted.rfind(',', longest_list));
    wanted = wanted.substr(0, std::min(wanted.find('*'), longest_list));
    UErrorCode status = U_ZERO_ERROR;
    const icu::Locale* const best = matcher_->matcher.getBestMatchForListString(wanted, status);
    if (failed(status) || best == nullptr) return languages_.front();
    const auto& locales = matcher_->locales;
    return languages_.at(
        static_cast<std::size_t>(std::ranges::find(locales, *best) - locales.begin()));
}

} // namespace tactix::words
