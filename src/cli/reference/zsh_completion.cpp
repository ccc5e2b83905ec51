#include "cli/reference/reference.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tactix::cli {
namespace {

// For a part of an _arguments specification, inside single quotes.
std::string zsh_text(std::string_view text) {
    std::string escaped;
    for (const char symbol : text) {
        if (std::string_view("[]:\\").find(symbol) != std::string_view::npos) escaped += '\\';
        escaped += symbol == '\'' ? std::string("'\\''") : std::string(1, symbol);
    }
    return escaped;
}

std::string zsh_value(const OptionReference& option) {
    if (option.value.empty()) return {};
    if (!option.choices.empty()) return fmt::format(":choice:({})", fmt::join(option.choices, " "));
    return fmt::format(":{}:{}", zsh_text(option.value), option.takes_file ? "_files" : " ");
}

std::string zsh_specifications(const OptionReference& option) {
    const std::string_view repeats = option.repeats ? "*" : "";
    if (option.flags.empty()) return fmt::format(" \\\n        '{}{}'", repeats, zsh_value(option));
    std::string text;
    for (const std::string& flag : option.flags) {
        const bool joins = !option.value.empty() && flag.starts_with("--");
        text += fmt::format(" \\\n        '{}{}{}[{}]{}'", repeats, flag, joins ? "=" : "",
                            zsh_text(option.help), zsh_value(option));
    }
    return text;
}

std::string zsh_function_name(const CommandReference& command) {
    std::string name = '_' + command.path;
    std::ranges::replace(name, ' ', '_');
    return name;
}

std::string zsh_functions(const CommandReference& command) {
    std::string specifications;
    for (const OptionReference& option : command.options) {
        specifications += zsh_specifications(option);
    }
    const std::string name = zsh_function_name(command);
    if (command.subcommands.empty()) {
        return fmt::format("{}() {{\n    _arguments -S{}\n}}\n\n", name, specifications);
    }
    std::string functions;
    std::string described;
    for (const CommandReference& subcommand : command.subcommands) {
        functions += zsh_functions(subcommand);
        described +=
            fmt::format("        '{}:{}'\n", subcommand.name, zsh_text(subcommand.summary));
    }
    return functions + fmt::format(R"sh({0}() {{
    local curcontext=$curcontext state state_descr line
    local -A opt_args
    local -a subcommands=(
{1}    )
    _arguments -C{2} \
        ':command:->command' '*::argument:->argument' && return
    case $state in
    command) _describe command subcommands ;;
    argument) (($+functions[{0}_$line[1]])) && {0}_$line[1] ;;
    esac
}}

)sh",
                                   name, described, specifications);
}

} // namespace

std::string zsh_completion(const CommandReference& program) {
    return "#compdef tactix\n# Written by \"tactix generate zsh\".\n\n" + zsh_functions(program) +
           "_tactix \"$@\"\n";
}

} // namespace tactix::cli
