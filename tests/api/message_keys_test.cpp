#include "api/schema.hpp"
#include "api/test_site.hpp"
#include "drills/kinds.hpp"
#include "exercises/assumptions.hpp"
#include "review/motif.hpp"
#include "solving/decks.hpp"

#include <sstream>

namespace tactix::test {
namespace {

using KeySet = std::set<std::string>;

// Those that the code puts together from the name of a value.
KeySet computed_keys() {
    KeySet keys;
    const auto add = [&](std::string_view family, std::string_view name) {
        keys.insert(std::string(family).append(name));
    };
    const auto add_all = [&]<typename Enum>(std::string_view family, Enum /*any*/) {
        boost::mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>(
            [&](auto value) { add(family, value.name); });
    };
    for (int number = 0; number < puzzle::theme_count; ++number) {
        keys.insert(display_name(static_cast<puzzle::Theme>(number)).key);
        keys.insert(description(static_cast<puzzle::Theme>(number)).key);
    }
    for (const puzzle::Theme motif : review::motifs) {
        add("finding.allowed.", name(motif));
        add("finding.missed.", name(motif));
        add("weakness.allowed.", name(motif));
        add("weakness.missed.", name(motif));
    }
    for (const drills::Kind& kind : drills::all_kinds())
        keys.insert({kind.title().key, kind.method().key});
    for (const std::string mode : api_description()["components"]["schemas"]["Mode"]["enum"])
        keys.insert(solving::Mode::named(mode).title().key);
    for (const auto kind :
         {solving::DeckKind::failed, solving::DeckKind::starred, solving::DeckKind::mistakes})
        keys.insert(solving::Deck{.kind = kind}.shown_name().key);
    add_all("unrated.", solving::Unrated{});
    add_all("assumed.", exercises::Assumption{});
    return keys;
}

// Every quoted word with a dot that begins as some key does.
KeySet keys_in_sources(const KeySet& families) {
    const KeySet file_names{"results.csv", "collection.anki2"};
    // These files name the ends of keys, as ".pins", each of which two families have.
    std::map<std::string, KeySet> families_of_ends{{"effects.cpp", {"purpose", "drawback"}},
                                                   {"causes.cpp", {"allows", "setup"}}};
    KeySet keys;
    for (const auto& file : std::filesystem::recursive_directory_iterator(source_path("src"))) {
        const std::string extension = file.path().extension();
        if (extension != ".cpp" && extension != ".hpp" && extension != ".sql" &&
            file.path().filename() != "openapi.json")
            continue;
        std::istringstream source(read_file(file));
        for (std::string line; std::getline(source, line);) {
            line.resize(std::min(line.size(), line.find("// ")));
            for (std::string_view rest = line; !rest.empty();) {
                const std::string text(base::take_until(rest, "\""));
                if (text.find_first_of(" (),;") != std::string::npos || text.ends_with('.'))
                    continue;
                const std::size_t dot = text.find('.');
                if (dot == 0) {
                    for (const std::string& family : families_of_ends[file.path().filename()])
                        keys.insert(family + text);
                }
                if (dot != std::string::npos && families.contains(text.substr(0, dot)) &&
                    !file_names.contains(text))
                    keys.insert(text);
            }
        }
    }
    return keys;
}

TEST(MessageKeys, InTheCodeAreJustThoseOfEnglish) {
    const words::Patterns& english = words::english().patterns();
    KeySet families;
    for (const auto& [key, pattern] : english) families.insert(key.substr(0, key.find('.')));
    KeySet used = keys_in_sources(families);
    used.merge(computed_keys());
    for (const std::string& key : used)
        EXPECT_TRUE(english.contains(key)) << "English lacks " << key;
    for (const auto& [key, pattern] : english)
        EXPECT_TRUE(key.starts_with(words::page_prefix) || used.contains(key))
            << "nothing uses " << key;
}

} // namespace
} // namespace tactix::test
