#include "words/pattern.hpp"

#include "words/unicode.hpp"

#include <fmt/core.h>
#include <unicode/messagepattern.h>
#include <unicode/msgfmt.h>

namespace tactix::words {
namespace {

Placeholder placeholder_at(const icu::MessagePattern& parsed, int start) {
    using enum Placeholder::Kind;
    const auto text_at = [&](int at) { return to_utf8(parsed.getSubstring(parsed.getPart(at))); };
    Placeholder found{.name = text_at(start + 1)};
    const std::size_t mark = found.name.find("__");
    found.argument = found.name.substr(0, mark);
    if (mark != std::string::npos) found.form = found.name.substr(mark + 2);
    switch (parsed.getPart(start).getArgType()) {
    case UMSGPAT_ARG_TYPE_NONE: break;
    case UMSGPAT_ARG_TYPE_SELECT: found.kind = select; break;
    case UMSGPAT_ARG_TYPE_PLURAL: found.kind = plural; break;
    case UMSGPAT_ARG_TYPE_SELECTORDINAL: found.kind = ordinal; break;
    default:
        found.kind = text_at(start + 2) == "date" || text_at(start + 2) == "time" ? date : number;
    }
    for (int at = start + 1; at < parsed.getLimitPartIndex(start); ++at) {
        if (parsed.getPartType(at) == UMSGPAT_PART_TYPE_ARG_SELECTOR)
            found.branches.insert(text_at(at));
        at = parsed.getLimitPartIndex(at);
    }
    return found;
}

} // namespace

tl::expected<std::vector<Placeholder>, std::string> placeholders_in(std::string_view pattern) {
    const icu::UnicodeString text = icu::UnicodeString::fromUTF8(pattern);
    UErrorCode status = U_ZERO_ERROR;
    UParseError place{};
    const icu::MessagePattern parsed(text, &place, status);
    if (failed(status)) {
        return tl::unexpected(fmt::format("ICU cannot parse it: {} near “{}”", u_errorName(status),
                                          to_utf8(text.tempSubString(place.offset, 30))));
    }
    std::vector<Placeholder> found;
    bool has_styles = false;
    for (int at = 0; at < parsed.countParts(); ++at) {
        if (parsed.getPartType(at) == UMSGPAT_PART_TYPE_ARG_START)
            found.push_back(placeholder_at(parsed, at));
        has_styles = has_styles || parsed.getPartType(at) == UMSGPAT_PART_TYPE_ARG_TYPE;
    }
    // Only making the format checks a type and its style, and that is slow.
    if (has_styles) const icu::MessageFormat format(text, icu::Locale::getRoot(), status);
    if (failed(status))
        return tl::unexpected<std::string>("ICU does not know a type or style in it");
    return found;
}

} // namespace tactix::words
