#include "cli/reference/reference.hpp"

#include <fmt/format.h>

namespace tactix::cli {
namespace {

// The arms of the script's three case statements.
struct BashCases {
    std::string paths;
    std::string values;
    std::string commands;

    void add(const CommandReference& command) {
        std::vector<std::string> flags;
        std::vector<std::string> words;
        bool files = false;
        for (const OptionReference& option : command.options) {
            flags.insert(flags.end(), option.flags.begin(), option.flags.end());
            if (option.flags.empty()) {
                words.insert(words.end(), option.choices.begin(), option.choices.end());
                files = files || option.takes_file;
            }
            if (option.value.empty()) continue;
            for (const std::string& flag : option.flags) {
                values +=
                    fmt::format("    '{} {}') flags='' words='{}' files={} ;;\n", command.path,
                                flag, fmt::join(option.choices, " "), option.takes_file);
            }
        }
        for (const CommandReference& subcommand : command.subcommands) {
            words.push_back(subcommand.name);
            paths += fmt::format("        '{}') path+=\" $word\" ;;\n", subcommand.path);
            add(subcommand);
        }
        commands += fmt::format("    '{}') flags='{}' words='{}' files={} ;;\n", command.path,
                                fmt::join(flags, " "), fmt::join(words, " "), files);
    }
};

} // namespace

std::string bash_completion(const CommandReference& program) {
    BashCases cases;
    cases.add(program);
    return fmt::format(R"sh(# Written by "tactix generate bash".
_tactix() {{
    local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}}
    local path=tactix word flags words files
    # Bash splits --format=csv into three words.
    [[ $current != = ]] || current=''
    [[ $previous != = ]] || previous=${{COMP_WORDS[COMP_CWORD - 2]}}
    for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
        case "$path $word" in
{}        esac
    done
    case $path in
{}    esac
    case "$path $previous" in
{}    esac
    [[ $current != -* ]] || words=$flags
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
    if $files; then compopt -o default 2>/dev/null; fi
    return 0
}}
complete -F _tactix tactix
)sh",
                       cases.paths, cases.commands, cases.values);
}

} // namespace tactix::cli
