#include "cli/reference/reference.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tactix::cli {
namespace {

std::string roff(std::string_view text) {
    // A dot at the start of a line would be a request.
    std::string escaped = text.starts_with('.') ? "\\&" : "";
    for (const char symbol : text) {
        switch (symbol) {
        case '\\': escaped += "\\e"; break;
        case '-': escaped += "\\-"; break;
        case '\'': escaped += "\\(aq"; break;
        case '`': escaped += "\\(ga"; break;
        default: escaped += symbol;
        }
    }
    return escaped;
}

std::string man_synopsis(const CommandReference& command) {
    std::string text = fmt::format("\\fB{}\\fR", roff(command.path));
    if (!command.subcommands.empty()) text += " \\fICOMMAND\\fR";
    text += " [\\fIOPTION\\fR...]";
    for (const OptionReference& option : command.options) {
        if (!option.flags.empty()) continue;
        const auto value =
            fmt::format("\\fI{}\\fR{}", roff(option.value), option.repeats ? "..." : "");
        text += option.required ? ' ' + value : " [" + value + ']';
    }
    return text + '\n';
}

std::string man_option(const OptionReference& option) {
    std::string text = ".TP\n";
    if (!option.flags.empty()) {
        text += fmt::format("\\fB{}\\fR ", roff(fmt::to_string(fmt::join(option.flags, ", "))));
    }
    text += fmt::format("\\fI{}\\fR\n{}.", roff(option.value), roff(option.help));
    if (!option.default_value.empty()) {
        text += fmt::format(" Default: {}.", roff(option.default_value));
    }
    if (!option.environment.empty()) text += fmt::format(" Also \\fB${}\\fR.", option.environment);
    return text + '\n';
}

std::string man_examples(const CommandReference& command) {
    if (command.examples.empty()) return {};
    std::string text = ".PP\nExamples:\n.RS\n.EX\n";
    for (const std::string& line : command.examples) text += roff(line) + '\n';
    return text + ".EE\n.RE\n";
}

std::string man_commands(const CommandReference& parent) {
    std::string text;
    for (const CommandReference& command : parent.subcommands) {
        text += fmt::format(".SS {}\n{}.PP\n{}.\n", roff(command.path), man_synopsis(command),
                            roff(command.summary));
        for (const OptionReference& option : command.options) {
            if (std::ranges::count(option.flags, "--help") == 0) text += man_option(option);
        }
        text += man_examples(command) + man_commands(command);
    }
    return text;
}

} // namespace

std::string man_page(const CommandReference& program) {
    std::string options;
    for (const OptionReference& option : program.options) options += man_option(option);
    return fmt::format(R"(.TH TACTIX 1 "" "Tactix {}" "User Commands"
.nh
.ad l
.SH NAME
tactix \- chess tactics miner, trainer and composer
.SH SYNOPSIS
{}.SH DESCRIPTION
{}
Results go to standard output; progress and warnings go to standard error.
{}.SH OPTIONS
{}.SH COMMANDS
{}.SH EXIT STATUS
0 on success, even where part of the input was skipped.
1 on failure, or when no input was usable.
2 on wrong usage.
.SH SEE ALSO
The full manual is in \fIshare/doc/tactix\fR, under \fI/usr\fR or wherever Tactix was installed.
)",
                       TACTIX_VERSION, man_synopsis(program), roff(program.summary),
                       man_examples(program), options, man_commands(program));
}

} // namespace tactix::cli
