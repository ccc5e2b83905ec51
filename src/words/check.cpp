#include "words/check.hpp"

#include "words/pattern.hpp"
#include "words/unicode.hpp"

#include <fmt/core.h>
#include <unicode/plurrule.h>
#include <unicode/strenum.h>

#include <algorithm>

namespace tactix::words {
namespace {

using Names = std::set<std::string>;
using PlaceKind = Placeholder::Kind;

// All that a pattern does with one argument.
struct ArgumentUse {
    Names branches; // of its selects
    bool is_selected = false;
    bool is_shown = false; // as plain {name}, which takes any type
    bool is_number = false;
    bool is_date = false;
};

std::vector<Placeholder> placeholders_if_sound(std::string_view pattern) {
    return placeholders_in(pattern).value_or(std::vector<Placeholder>());
}

// Without the form, which each language asks for as it needs.
std::map<std::string, ArgumentUse> uses_in(std::string_view pattern) {
    std::map<std::string, ArgumentUse> uses;
    for (const Placeholder& place : placeholders_if_sound(pattern)) {
        if (place.name == form_argument) continue;
        ArgumentUse& use = uses[place.argument];
        if (place.kind == PlaceKind::text || !place.form.empty()) {
            use.is_shown = true;
        } else if (place.kind == PlaceKind::select) {
            use.is_selected = true;
            use.branches.insert(place.branches.begin(), place.branches.end());
        } else {
            (place.kind == PlaceKind::date ? use.is_date : use.is_number) = true;
        }
    }
    return uses;
}

Names plural_categories(const std::string& tag, UPluralType type) {
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::PluralRules> rules(
        icu::PluralRules::forLocale(icu_locale(tag), type, status));
    if (failed(status)) return {};
    const std::unique_ptr<icu::StringEnumeration> keywords(rules->getKeywords(status));
    Names categories;
    while (const char* const keyword = keywords->next(nullptr, status)) categories.insert(keyword);
    return categories;
}

// Those of "piece.knight" are all that begin with "piece.".
std::string family_of(const std::string& key) {
    return key.substr(0, key.rfind('.'));
}

Names forms_given_by(std::string_view pattern) {
    Names forms;
    for (const Placeholder& place : placeholders_if_sound(pattern)) {
        if (place.name == form_argument) forms.insert(place.branches.begin(), place.branches.end());
    }
    forms.erase("other");
    return forms;
}

class FaultList {
public:
    template <typename... Values>
    void add(std::string_view key, fmt::format_string<const Values&...> format,
             const Values&... values) {
        std::string line = fmt::format("{}: {}", key, fmt::format(format, values...));
        if (std::ranges::count(lines, line) == 0) lines.push_back(std::move(line));
    }

    std::vector<std::string> lines;
};

void find_strange_arguments(FaultList& faults, const std::string& key, std::string_view pattern,
                            std::string_view original) {
    const auto known = uses_in(original);
    for (const auto& [name, use] : uses_in(pattern)) {
        const auto found = known.find(name);
        if (found == known.end()) {
            faults.add(key, "English has no argument {{{}}}", name);
            continue;
        }
        const ArgumentUse& model = found->second;
        if (use.is_date != model.is_date || (use.is_selected && !model.is_selected) ||
            (use.is_number && !model.is_number && !model.is_shown))
            faults.add(key, "{{{}}} is of another type in English", name);
        for (const std::string& branch : use.branches) {
            if (model.is_selected && !model.branches.contains(branch))
                faults.add(key, "English has no branch “{}” of {{{}}}", branch, name);
        }
    }
}

void find_missing_arguments(FaultList& gaps, const std::string& key, std::string_view pattern,
                            std::string_view original) {
    const auto uses = uses_in(pattern);
    for (const auto& [name, model] : uses_in(original)) {
        const auto found = uses.find(name);
        if (found == uses.end()) {
            gaps.add(key, "the argument {{{}}} is missing", name);
            continue;
        }
        for (const std::string& branch : model.branches) {
            if (!found->second.branches.contains(branch))
                gaps.add(key, "the branch “{}” of {{{}}} is missing", branch, name);
        }
    }
}

void find_missing_plurals(FaultList& gaps, const std::string& tag, const Patterns& patterns) {
    const Names cardinals = plural_categories(tag, UPLURAL_TYPE_CARDINAL);
    const Names ordinals = plural_categories(tag, UPLURAL_TYPE_ORDINAL);
    for (const auto& [key, pattern] : patterns) {
        for (const Placeholder& place : placeholders_if_sound(pattern)) {
            if (place.kind != PlaceKind::plural && place.kind != PlaceKind::ordinal) continue;
            for (const std::string& wanted :
                 place.kind == PlaceKind::plural ? cardinals : ordinals) {
                if (!place.branches.contains(wanted))
                    gaps.add(key, "the plural category “{}” of {{{}}} is missing", wanted,
                             place.name);
            }
        }
    }
}

void find_missing_forms(FaultList& gaps, const Patterns& patterns) {
    std::map<std::string, Names> by_family;
    Names all{"", std::string(id_form)};
    for (const auto& [key, pattern] : patterns) {
        for (const std::string& form : forms_given_by(pattern)) {
            by_family[family_of(key)].insert(form);
            all.insert(form);
        }
    }
    for (const auto& [key, pattern] : patterns) {
        const Names given = forms_given_by(pattern);
        for (const std::string& form : by_family[family_of(key)]) {
            if (!given.contains(form))
                gaps.add(key, "the form “{}” is missing, which its neighbours have", form);
        }
        for (const Placeholder& place : placeholders_if_sound(pattern)) {
            if (!all.contains(place.form)) gaps.add(key, "no term has the form “{}”", place.form);
        }
    }
}

} // namespace

std::vector<std::string> faults_in(const Patterns& patterns, const Patterns& english) {
    FaultList faults;
    for (const auto& [key, pattern] : patterns) {
        const auto original = english.find(key);
        if (const auto parsed = placeholders_in(pattern); !parsed) {
            faults.add(key, "{}", parsed.error());
        } else if (original == english.end()) {
            faults.add(key, "English has no such key");
        } else {
            find_strange_arguments(faults, key, pattern, original->second);
        }
        if (key == piece_letters_key && words_in(pattern).size() != san_piece_letters.size())
            faults.add(key, "it needs five different letters, with spaces between");
        if (key == easy_words_key && words_in(pattern).size() < least_easy_words)
            faults.add(key, "it needs {} different words, with spaces between", least_easy_words);
    }
    return faults.lines;
}

std::vector<std::string> gaps_in(const std::string& tag, const Patterns& patterns,
                                 const Patterns& english) {
    FaultList gaps;
    for (const auto& [key, original] : english) {
        const auto found = patterns.find(key);
        if (found == patterns.end() || found->second.empty()) {
            gaps.add(key, "the message is missing");
        } else if (placeholders_in(found->second)) {
            find_missing_arguments(gaps, key, found->second, original);
        }
    }
    find_missing_plurals(gaps, tag, patterns);
    find_missing_forms(gaps, patterns);
    return gaps.lines;
}

} // namespace tactix::words
