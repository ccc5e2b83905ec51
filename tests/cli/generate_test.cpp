#include "support/run.hpp"

#include <gtest/gtest.h>

#include <set>
#include <sstream>

namespace tactix::test {
namespace {

using WordSet = std::set<std::string>;

WordSet word_set(const std::string& text) {
    std::istringstream stream(text);
    WordSet words;
    for (std::string word; stream >> word;) words.insert(word);
    return words;
}

std::string shell_output(const std::string& shell, const std::string& script) {
    const Outcome outcome =
        Running({"/usr/bin/env", shell, "-c", script, built_path("tactix")}).wait();
    EXPECT_EQ(outcome.status, 0) << script;
    EXPECT_EQ(outcome.err, "") << script;
    return outcome.out;
}

// What bash offers for the last of the words.
WordSet bash_offers(const std::string& words) {
    return word_set(shell_output(
        "bash",
        R"(source <("$0" generate bash); COMP_WORDS=(tactix )" + words +
            R"(); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _tactix; echo "${COMPREPLY[*]}")"));
}

WordSet long_flags_in_help(const std::string& command) {
    return word_set(shell_output("bash", R"sh("$0" )sh" + command +
                                             R"( --help | grep -oP '^  (-.,)?\K--[a-z-]+')"));
}

TEST(Generate, EveryFlagOfEveryCommandIsInAllThree) {
    const std::string man = shell_output("bash", R"("$0" generate man | sed 's/\\-/-/g')");
    const std::string zsh = run_tactix({"generate", "zsh"}).out;
    const WordSet commands = bash_offers("''");
    EXPECT_EQ(commands,
              word_set(shell_output(
                  "bash", R"("$0" --help | sed '/^Examples/,$d' | grep -oP '^  \K[a-z]+')")));
    for (const std::string& command : commands) {
        const WordSet flags = long_flags_in_help(command);
        EXPECT_EQ(bash_offers(command + " --"), flags);
        const std::string section = man.substr(man.find(".SS tactix " + command + '\n'));
        const std::string function = zsh.substr(zsh.find("_tactix_" + command + "()"));
        for (const std::string& flag : flags) {
            EXPECT_LT(function.find(flag), function.find("\n}\n")) << command << flag;
            if (flag == "--help") continue;
            EXPECT_LT(section.find(flag), section.find("\n.S")) << command << flag;
        }
    }
}

TEST(Generate, BashCompletesValues) {
    EXPECT_EQ(bash_offers("ex"), WordSet{"export"});
    EXPECT_EQ(bash_offers("export --format p"), (WordSet{"pdf", "pgn"}));
    EXPECT_EQ(bash_offers("export --paper = ''"), (WordSet{"a4", "letter"}));
    EXPECT_EQ(bash_offers("export --limit ''"), WordSet{});
    EXPECT_EQ(bash_offers("generate z"), WordSet{"zsh"});
}

TEST(Generate, ZshTakesItsScript) {
    // Outside a completion, _arguments is replaced by a function that prints what it is given.
    const std::string given = shell_output(
        "zsh",
        R"sh(_arguments() { print -rl -- "$@" }; eval "$("$0" generate zsh)"; _tactix_export)sh");
    EXPECT_PRED_FORMAT2(testing::IsSubstring,
                        "\n--paper=[The worksheet's paper]:choice:(a4 letter)\n", given);
}

TEST(Generate, TheManPageFormatsWithoutWarnings) {
    const std::string page =
        shell_output("bash", R"("$0" generate man | groff -man -ww -Tascii -P-cbou)");
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "tactix import [OPTION...] INPUT...", page);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "--collection 'Club 2025'", page);
}

} // namespace
} // namespace tactix::test
