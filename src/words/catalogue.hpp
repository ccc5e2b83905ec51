#pragma once

#include "words/language.hpp"

#include <mutex>
#include <optional>

namespace tactix::words {

// All the languages that a program speaks. Any thread may use it.
class Catalogue {
public:
    // The built-in languages, with each TAG.json of `folder`, if one is named, laid over them.
    // Throws BadFile.
    explicit Catalogue(const std::string& folder = {});
    Catalogue(const Catalogue&) = delete;
    Catalogue& operator=(const Catalogue&) = delete;
    ~Catalogue();

    static const Catalogue& built_in();

    // English, and then by tag.
    [[nodiscard]] const std::vector<std::string>& tags() const { return tags_; }
    // Null if there is none with just this tag.
    [[nodiscard]] const Language* find(std::string_view tag) const;
    // For a tag, or a list as in Accept-Language. English if nothing is near.
    [[nodiscard]] const Language& best_match(std::string_view wanted) const;

private:
    struct Matcher;

    // A language is read when it is first wanted, as most programs need one.
    struct Entry {
        Patterns operators; // They go before the built-in ones.
        mutable std::once_flag read;
        mutable std::optional<Language> language;
    };

    [[nodiscard]] const Language& language(const std::string& tag) const;

    std::map<std::string, Entry, std::less<>> entries_;
    std::vector<std::string> tags_;
    std::unique_ptr<const Matcher> matcher_;
};

} // namespace tactix::words
