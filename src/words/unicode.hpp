#pragma once

#include <unicode/locid.h>
#include <unicode/unistr.h>

#include <string>

// For this folder's own files: no other sees ICU's types.
namespace tactix::words {

inline std::string to_utf8(const icu::UnicodeString& text) {
    std::string bytes;
    return text.toUTF8String(bytes);
}

inline bool failed(UErrorCode status) {
    return U_FAILURE(status) != 0;
}

// Bogus if the tag is malformed.
inline icu::Locale icu_locale(const std::string& tag) {
    UErrorCode status = U_ZERO_ERROR;
    return icu::Locale::forLanguageTag(tag, status);
}

} // namespace tactix::words
