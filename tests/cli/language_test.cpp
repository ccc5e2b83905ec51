#include "support/pseudo_language.hpp"
#include "support/run.hpp"

#include <gtest/gtest.h>

namespace tactix::test {
namespace {

TEST(LanguageFlag, TranslatesTheTextAboutPuzzlesAndGames) {
    const TempDir locales;
    const TempDir folder;
    const std::string database = folder.path("test.db");
    const RunOptions with_locales{
        .environment = {"TACTIX_LOCALES=" + write_pseudo_language(locales)}};
    const std::string file =
        folder.write("a.csv", "p1,6k1/p4ppp/8/8/8/8/8/1R2K3 b - - 0 1,a7a6 b1b8,900,80,1,1,,,\n");
    ASSERT_EQ(run_tactix({"import", file, "--db", database}).status, 0);
    const std::string task = in_cyrillic("White to mate in 1");
    for (std::vector<std::string> command :
         {std::vector<std::string>{"show", "p1"}, {"export", "--format", "pgn"}}) {
        command.insert(command.end(), {"--db", database, "--language", pseudo_tag});
        EXPECT_PRED_FORMAT2(testing::IsSubstring, task, run_tactix(command, with_locales).out);
        EXPECT_EQ(run_tactix(command).status, 2);
    }
    EXPECT_PRED_FORMAT2(
        testing::IsSubstring, in_cyrillic("is illegal"),
        run_tactix({"games", folder.write("a.pgn", "1. e5 *"), "--language", pseudo_tag},
                   with_locales)
            .err);
}

TEST(TranslationCommand, ListsWhatAFileLacks) {
    const TempDir folder;
    write_pseudo_language(folder);
    EXPECT_EQ(run_tactix({"translation", folder.path("bg.json")}).status, 0);
    const std::string file = folder.write("sv.json", R"({"sheet.footer": "{sida}"})");
    const Outcome outcome = run_tactix({"translation", file});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, file + ": sheet.title: the message is missing",
                        outcome.out);
    EXPECT_PRED_FORMAT2(testing::IsSubstring,
                        file + ": sheet.footer: English has no argument {sida}",
                        run_tactix({"serve", "--port", "0", "--no-engine", "--db",
                                    folder.path("a.db"), "--locales", folder.path()})
                            .err);
}

} // namespace
} // namespace tactix::test
