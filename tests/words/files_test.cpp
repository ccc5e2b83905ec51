#include "support/paths.hpp"
#include "words/catalogue.hpp"
#include "words/check.hpp"
#include "words/files.hpp"

#include <gtest/gtest.h>

namespace tactix::words {
namespace {

using Lines = std::vector<std::string>;

TEST(BuiltInLanguages, AreSoundAndComplete) {
    for (const std::string& tag : built_in_tags()) {
        const Patterns patterns = built_in_patterns(tag);
        EXPECT_EQ(faults_in(patterns, english().patterns()), Lines()) << tag;
        EXPECT_EQ(gaps_in(tag, patterns, english().patterns()), Lines()) << tag;
    }
}

TEST(LanguageCheck, FindsWhatWouldMakeAMessageFail) {
    const Patterns model{{"a.b", "{side, select, white {{move}} other {{count, number}}}"}};
    const auto faults = [&](const char* key, const char* pattern) {
        return faults_in({{key, pattern}}, model);
    };
    EXPECT_EQ(faults("a.b", "{count, plural, other {#}} {move__genitive}"), Lines());
    EXPECT_EQ(faults("a.c", "x"), Lines{"a.c: English has no such key"});
    EXPECT_EQ(faults("a.b", "{zug}"), Lines{"a.b: English has no argument {zug}"});
    EXPECT_EQ(faults("a.b", "{side, select, weiss {} other {}}"),
              Lines{"a.b: English has no branch “weiss” of {side}"});
    EXPECT_EQ(faults("a.b", "{side, number}"), Lines{"a.b: {side} is of another type in English"});
    EXPECT_EQ(faults("a.b", "{count, zahl}"),
              Lines{"a.b: ICU does not know a type or style in it"});
    for (const char* broken : {"{move", "{side, select, white {x}}"})
        EXPECT_TRUE(faults("a.b", broken).at(0).starts_with("a.b: ICU cannot parse it")) << broken;
    EXPECT_EQ(
        faults_in({{piece_letters_key, "K D T L L"}, {easy_words_key, "a b"}}, english().patterns())
            .size(),
        2U);
}

TEST(LanguageCheck, FindsWhatATranslationLacks) {
    const Patterns model{{"a.count", "{games, plural, one {a game} other {# games}}"},
                         {"a.missing", "x"},
                         {"a.side", "{side, select, white {{piece}} other {{move}}}"},
                         {"piece.king", "king"},
                         {"piece.rook", "rook"}};
    const Patterns russian{{"a.count", "{games, plural, one {#} few {#} other {#}}"},
                           {"a.side", "{side, select, other {{piece__dative}}}"},
                           {"piece.king", "{form, select, genitive {короля} other {король}}"},
                           {"piece.rook", "ладья"}};
    EXPECT_EQ(gaps_in("ru", russian, model),
              (Lines{"a.missing: the message is missing", "a.side: the argument {move} is missing",
                     "a.side: the branch “white” of {side} is missing",
                     "a.count: the plural category “many” of {games} is missing",
                     "a.side: no term has the form “dative”",
                     "piece.rook: the form “genitive” is missing, which its neighbours have"}));
}

TEST(OperatorsFiles, CorrectOneLanguageAndAddAnother) {
    const test::TempDir folder;
    folder.write("en.json", R"({"sheet.title": "Tactics"})");
    folder.write("sv_FI.json", R"({"sheet.answer_key": "Facit", "sheet.name": ""})");
    const Catalogue catalogue(folder.path());
    const Locale swedish{catalogue.find("sv-FI")};
    ASSERT_NE(swedish.language, nullptr);
    EXPECT_EQ(swedish.text("sheet.answer_key"), "Facit");
    EXPECT_EQ(swedish.text("sheet.title"), "Tactics");
    EXPECT_EQ(swedish.text("sheet.name"), Locale().text("sheet.name"));
    EXPECT_EQ(swedish.language->name(), "sv-FI");
    for (const char* wanted : {"sv", "tlh, sv-SE;q=0.8, en;q=0.5", "en;q=0.1, sv;q=0.9, *;q=0.05"})
        EXPECT_EQ(catalogue.best_match(wanted).tag(), "sv-FI") << wanted;
    for (const char* wanted : {"", "*", "ja", "en-GB,sv;q=0.5", ";;q=x\xff"})
        EXPECT_EQ(catalogue.best_match(wanted).tag(), "en") << wanted;
}

TEST(OperatorsFiles, AreRefusedByFileAndKey) {
    const std::array<const char*, 3> cases[] = {
        {"sv.json", R"({"sheet.footer": "{sida}"})",
         "sheet.footer: English has no argument {sida}"},
        {"sv.json", R"({"sheet": {"title": "x"}})", "sheet: a message must be text"},
        {"sv.json", "[]", "it must be one object"},
        {"sv.json", "{", "it is not valid JSON"},
        {"my words.json", "{}", "its name must be a language tag"}};
    for (const auto& [name, content, fault] : cases) {
        const test::TempDir folder;
        const std::string file = folder.write(name, content);
        try {
            const Catalogue catalogue(folder.path());
            ADD_FAILURE() << content;
        } catch (const BadFile& error) {
            EXPECT_PRED_FORMAT2(testing::IsSubstring, file + ": " + fault, error.what());
        }
    }
    EXPECT_THROW(Catalogue(test::TempDir().path("absent")), BadFile);
}

} // namespace
} // namespace tactix::words
