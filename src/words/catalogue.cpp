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

} // namespace

struct Catalogue::Matcher {
    std::vector<icu::Locale> locales; // in the order of the languages
    icu::LocaleMatcher matcher;
};

Catalogue::Catalogue(const std::string& folder) {
    for (const std::string& tag : built_in_tags()) entries_[tag];
    if (!folder.empty()) {
        for (const auto& file : language_files_in(folder)) {
            auto [tag, patterns] = read_language_file(file);
            const auto faults = faults_in(patterns, english().patterns());
            if (!faults.empty()) throw BadFile(file, faults.front());
            entries_[tag].operators.merge(patterns);
        }
    }
    tags_.emplace_back(english_tag);
    std::vector<icu::Locale> locales{icu_locale(english_tag)};
    for (const auto& [tag, entry] : entries_) {
        if (tag == english_tag) continue;
        tags_.push_back(tag);
        locales.push_back(icu_locale(tag));
    }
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

const Language& Catalogue::language(const std::string& tag) const {
    const Entry& entry = entries_.at(tag);
    const bool is_english = tag == english_tag;
    if (is_english && entry.operators.empty()) return english();
    const Language* const fallback = is_english ? nullptr : &language(english_tag);
    std::call_once(entry.read, [&] {
        Patterns patterns = entry.operators;
        patterns.merge(built_in_patterns(tag));
        entry.language.emplace(tag, patterns, fallback);
    });
    return entry.language.value();
}

const Language* Catalogue::find(std::string_view tag) const {
    const auto found = entries_.find(tag);
    return found == entries_.end() ? nullptr : &language(found->first);
}

const Language& Catalogue::best_match(std::string_view wanted) const {
    if (wanted.empty()) return language(english_tag);
    if (const Language* const exact = find(wanted)) return *exact;
    // ICU refuses a list with "*" in it, and no browser's list is long.
    constexpr std::size_t longest_list = 256;
    if (wanted.size() > longest_list) wanted = wanted.substr(0, wanted.rfind(',', longest_list));
    wanted = wanted.substr(0, std::min(wanted.find('*'), longest_list));
    UErrorCode status = U_ZERO_ERROR;
    const icu::Locale* const best = matcher_->matcher.getBestMatchForListString(wanted, status);
    if (failed(status) || best == nullptr) return language(english_tag);
    const auto& locales = matcher_->locales;
    return language(
        tags_.at(static_cast<std::size_t>(std::ranges::find(locales, *best) - locales.begin())));
}

} // namespace tactix::words
