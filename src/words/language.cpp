#include "words/language.hpp"

#include "words/pattern.hpp"
#include "words/unicode.hpp"

#include <unicode/listformatter.h>
#include <unicode/msgfmt.h>
#include <unicode/numberformatter.h>

#include <algorithm>
#include <mutex>
#include <optional>
#include <sstream>
#include <unordered_map>

namespace tactix::words {
namespace {

// ICU's formats are slow to make, and one must not be used by two threads at once. So each is made
// when it is first needed, and has a lock of its own.
class LazyFormat {
public:
    LazyFormat(std::string pattern, const icu::Locale& locale)
        : pattern_(std::move(pattern)), locale_(locale) {}

    // One for each name. It is of the kind `text` only if all of that name are.
    const std::vector<Placeholder>& placeholders() const {
        std::call_once(made_, [this] { make(); });
        return placeholders_;
    }

    // Takes a value for each of the placeholders.
    std::optional<icu::UnicodeString> format(const std::vector<icu::Formattable>& values) const {
        if (values.empty()) return fixed_text_;
        UErrorCode status = U_ZERO_ERROR;
        icu::UnicodeString text;
        const std::scoped_lock lock(mutex_);
        format_->format(names_.data(), values.data(), static_cast<int>(values.size()), text,
                        status);
        return failed(status) ? std::nullopt : std::optional(std::move(text));
    }

private:
    void make() const {
        UErrorCode status = U_ZERO_ERROR;
        format_ = std::make_unique<icu::MessageFormat>(icu::UnicodeString::fromUTF8(pattern_),
                                                       locale_, status);
        const std::vector<Placeholder> all = placeholders_in(pattern_).value();
        for (const Placeholder& placeholder : all) {
            const auto known =
                std::ranges::find(placeholders_, placeholder.name, &Placeholder::name);
            if (known == placeholders_.end()) {
                placeholders_.push_back(placeholder);
                names_.push_back(icu::UnicodeString::fromUTF8(placeholder.name));
            } else if (known->kind == Placeholder::Kind::text) {
                known->kind = placeholder.kind;
            }
        }
        if (all.empty()) format_->format(nullptr, nullptr, 0, fixed_text_, status);
    }

    std::string pattern_;
    const icu::Locale& locale_;
    mutable std::once_flag made_;
    mutable std::vector<Placeholder> placeholders_;
    mutable std::vector<icu::UnicodeString> names_;
    mutable icu::UnicodeString fixed_text_;
    mutable std::mutex mutex_;
    mutable std::unique_ptr<icu::MessageFormat> format_;
};

std::string with_pieces(std::string_view san, std::span<const std::string> pieces) {
    std::string written;
    for (const char letter : san) {
        const std::size_t piece = san_piece_letters.find(letter);
        written += piece == std::string_view::npos ? std::string_view(&letter, 1) : pieces[piece];
    }
    return written;
}

} // namespace

class Language::Formats {
public:
    using Pieces = std::span<const std::string>;

    Formats(const std::string& tag, const Patterns& patterns, const Formats* fallback)
        : locale_(icu_locale(tag)), fallback_(fallback) {
        for (const auto& [key, pattern] : patterns) by_key_.try_emplace(key, pattern, locale_);
    }

    [[nodiscard]] icu::UnicodeString text(const Message& message, Pieces pieces,
                                          std::string_view form = {}) const {
        if (message.key.empty())
            return message.empty() ? "" : alone(value(message.arguments.front().value, pieces));
        const auto found = by_key_.find(message.key);
        const auto said =
            found == by_key_.end()
                ? std::nullopt
                : found->second.format(values(found->second.placeholders(), message, pieces, form));
        if (said) return *said;
        // The whole sentence falls back, with its terms and its rules for plurals.
        return fallback_ != nullptr ? fallback_->text(message, pieces, form)
                                    : icu::UnicodeString::fromUTF8(message.key);
    }

private:
    [[nodiscard]] std::vector<icu::Formattable> values(const std::vector<Placeholder>& wanted,
                                                       const Message& message, Pieces pieces,
                                                       std::string_view form) const {
        std::vector<icu::Formattable> all;
        all.reserve(wanted.size());
        for (const Placeholder& place : wanted) {
            const auto given =
                std::ranges::find(message.arguments, place.argument, &Argument::name);
            if (given == message.arguments.end()) {
                // An argument may be left out where only a branch that is not taken has it.
                all.emplace_back(
                    icu::UnicodeString::fromUTF8(place.name == form_argument ? form : ""));
            } else if (const auto* const whole = std::get_if<std::int64_t>(&given->value.held);
                       whole != nullptr && place.kind == Placeholder::Kind::text) {
                // A rating, a line or a status has no separators. {name, number} and # do.
                all.emplace_back(icu::UnicodeString::fromUTF8(std::to_string(*whole)));
            } else {
                all.push_back(value(given->value, pieces, place.form));
            }
        }
        return all;
    }

    [[nodiscard]] icu::Formattable value(const Value& given, Pieces pieces,
                                         std::string_view form = {}) const {
        return std::visit(
            [&]<typename Held>(const Held& held) -> icu::Formattable {
                if constexpr (std::same_as<Held, std::string>) {
                    return icu::UnicodeString::fromUTF8(held);
                } else if constexpr (std::same_as<Held, Moves>) {
                    return icu::UnicodeString::fromUTF8(with_pieces(held.san, pieces));
                } else if constexpr (std::same_as<Held, Message>) {
                    if (form != id_form) return text(held, pieces, form);
                    return icu::UnicodeString::fromUTF8(held.key.substr(held.key.rfind('.') + 1));
                } else if constexpr (std::same_as<Held, List>) {
                    return joined(held, pieces, form);
                } else {
                    return held;
                }
            },
            given.held);
    }

    [[nodiscard]] icu::UnicodeString alone(const icu::Formattable& shown) const {
        UErrorCode status = U_ZERO_ERROR;
        if (shown.isNumeric() == 0) return shown.getString(status);
        return icu::number::NumberFormatter::withLocale(locale_)
            .formatDouble(shown.getDouble(status), status)
            .toString(status);
    }

    [[nodiscard]] icu::UnicodeString joined(const List& list, Pieces pieces,
                                            std::string_view form) const {
        using enum List::Kind;
        std::vector<icu::UnicodeString> items;
        items.reserve(list.items.size());
        for (const Message& item : list.items) items.push_back(text(item, pieces, form));
        icu::UnicodeString whole;
        if (list.kind == sentences) {
            for (const auto& item : items)
                whole.append(whole.length() == 0 ? "" : " ").append(item);
            return whole;
        }
        UErrorCode status = U_ZERO_ERROR;
        const std::unique_ptr<icu::ListFormatter> formatter(icu::ListFormatter::createInstance(
            locale_, list.kind == any ? ULISTFMT_TYPE_OR : ULISTFMT_TYPE_AND,
            list.kind == plain ? ULISTFMT_WIDTH_NARROW : ULISTFMT_WIDTH_WIDE, status));
        if (failed(status)) throw std::runtime_error("ICU lacks its data on lists: reinstall it");
        return formatter->format(items.data(), static_cast<int>(items.size()), whole, status);
    }

    icu::Locale locale_;
    const Formats* fallback_;
    std::unordered_map<std::string, LazyFormat> by_key_;
};

std::vector<std::string> words_in(const std::string& text) {
    std::vector<std::string> found;
    std::istringstream stream(text);
    for (std::string word; stream >> word;) {
        if (std::ranges::count(found, word) == 0) found.push_back(word);
    }
    return found;
}

Language::Language(std::string tag, const Patterns& patterns, const Language* fallback)
    : tag_(std::move(tag)), patterns_(patterns),
      formats_(std::make_unique<Formats>(
          tag_, patterns, fallback != nullptr ? fallback->formats_.get() : nullptr)) {
    patterns_.try_emplace(language_name_key, tag_);
    if (fallback != nullptr)
        patterns_.insert(fallback->patterns_.begin(), fallback->patterns_.end());
    piece_letters_ = words_in(patterns_.at(piece_letters_key));
}

Language::~Language() = default;

std::vector<std::string> Language::easy_words() const {
    return words_in(patterns_.at(easy_words_key));
}

std::string Language::text(const Message& message, Notation notation) const {
    static const std::array<std::string, san_piece_letters.size()> figurines{"♔", "♕", "♖", "♗",
                                                                             "♘"};
    return to_utf8(
        formats_->text(message, notation == Notation::figurines ? figurines : piece_letters()));
}

std::string in_english(const Message& message) {
    return english().text(message, Notation::letters);
}

} // namespace tactix::words
