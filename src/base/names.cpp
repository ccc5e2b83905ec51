#include "base/names.hpp"

#include <unicode/translit.h>

#include <algorithm>
#include <memory>
#include <numeric>

#include "base/error.hpp"
#include "base/text.hpp"

namespace tactix::base {
namespace {

std::string without_case_or_accents(std::string_view text) {
    // Most names need no more, and a large file has millions.
    if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; }))
        return lower_case(text);
    thread_local const auto plain = [] {
        UErrorCode status = U_ZERO_ERROR;
        return std::unique_ptr<icu::Transliterator>(icu::Transliterator::createInstance(
            "NFKD; [[:Mn:][:Cf:]] Remove; Latin-ASCII", UTRANS_FORWARD, status));
    }();
    if (!plain) throw Error("ICU lacks its data on letters: reinstall it");
    icu::UnicodeString name = icu::UnicodeString::fromUTF8(text);
    plain->transliterate(name);
    std::string folded;
    name.foldCase().toUTF8String(folded);
    return folded;
}

std::size_t edits_between(std::string_view one, std::string_view other) {
    std::vector<std::size_t> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : one) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t changed = diagonal + (letter == other[at - 1] ? 0 : 1);
            diagonal = row[at];
            row[at] = std::min({changed, row[at] + 1, row[at - 1] + 1});
        }
    }
    return row.back();
}

bool differ_by_a_slip(std::string_view one, std::string_view other) {
    const std::size_t shorter = std::min(one.size(), other.size());
    const std::size_t allowed = std::min<std::size_t>(shorter / 4, 2);
    return std::max(one.size(), other.size()) - shorter <= allowed &&
           edits_between(one, other) <= allowed;
}

} // namespace

Name::Name(std::string_view spelling) {
    const std::string folded = without_case_or_accents(spelling);
    for (std::string_view rest = folded; !rest.empty();) {
        const std::string_view word = take_until(rest, " \t,.");
        if (!word.empty()) letters_ += words_.emplace_back(word);
    }
    std::ranges::sort(words_);
}

bool Name::matches(const Name& other) const {
    return !letters_.empty() && (letters_ == other.letters_ || words_ == other.words_);
}

bool Name::resembles(const Name& other) const {
    if (words_.size() > other.words_.size()) return other.resembles(*this);
    bool shares_a_word = false;
    const auto has_counterpart = [&](const std::string& word) {
        bool found = false;
        for (const std::string& candidate : other.words_) {
            const bool whole = differ_by_a_slip(word, candidate);
            shares_a_word = shares_a_word || (whole && word.size() > 1);
            found = found || whole || word.starts_with(candidate) || candidate.starts_with(word);
        }
        return found;
    };
    return (std::ranges::all_of(words_, has_counterpart) && shares_a_word) ||
           (!letters_.empty() && differ_by_a_slip(letters_, other.letters_));
}

} // namespace tactix::base
