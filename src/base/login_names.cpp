#include "base/login_names.hpp"

#include "base/error.hpp"
#include "words/unicode.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <unicode/normalizer2.h>
#include <unicode/translit.h>
#include <unicode/uniset.h>
#include <unicode/uspoof.h>

#include <memory>

namespace tactix::base {
namespace {

void check_icu_data(UErrorCode status) {
    if (U_FAILURE(status) != 0) throw Error("ICU lacks its data on letters: reinstall it");
}

std::string normalised_by(const icu::Normalizer2* (*form)(UErrorCode&), std::string_view name) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* const normalizer = form(status);
    check_icu_data(status);
    return words::to_utf8(normalizer->normalize(icu::UnicodeString::fromUTF8(name), status));
}

icu::UnicodeSet characters(const char16_t* pattern) {
    UErrorCode status = U_ZERO_ERROR;
    icu::UnicodeSet set(pattern, status);
    check_icu_data(status);
    return set;
}

} // namespace

std::string normalised(std::string_view name) {
    return normalised_by(icu::Normalizer2::getNFKCInstance, name);
}

std::string case_folded(std::string_view name) {
    // Russians type е for ё.
    return boost::replace_all_copy(normalised_by(icu::Normalizer2::getNFKCCasefoldInstance, name),
                                   "ё", "е");
}

std::string skeleton_of(std::string_view name) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUSpoofCheckerPointer checker(uspoof_open(&status));
    icu::UnicodeString skeleton;
    uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, icu::UnicodeString::fromUTF8(name),
                                    skeleton, &status);
    check_icu_data(status);
    return words::to_utf8(skeleton);
}

bool has_only_name_characters(std::string_view name) {
    static const icu::UnicodeSet allowed = characters(uR"([[[:L:][:Mn:][:Mc:][:Nd:]_\-]-[:DI:]])");
    static const icu::UnicodeSet marks = characters(u"[:M:]");
    const icu::UnicodeString text = icu::UnicodeString::fromUTF8(name);
    return allowed.containsAll(text) != 0 && marks.contains(text.char32At(0)) == 0;
}

bool has_lower_case(std::string_view word) {
    static const icu::UnicodeSet lower = characters(u"[:Ll:]");
    return lower.containsSome(icu::UnicodeString::fromUTF8(word)) != 0;
}

std::string login_stem(std::string_view word, int most) {
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::Transliterator> plain(icu::Transliterator::createInstance(
        "NFKC; Latin-ASCII; Lower; [[^[:L:][:Mn:][:Mc:]][:DI:]] Remove", UTRANS_FORWARD, status));
    check_icu_data(status);
    icu::UnicodeString stem = icu::UnicodeString::fromUTF8(word);
    plain->transliterate(stem);
    return words::to_utf8(stem.tempSubString(0, stem.moveIndex32(0, most)));
}

} // namespace tactix::base
