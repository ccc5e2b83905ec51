#pragma once

#include <string>
#include <vector>

// The man page and the shell completions. They are written from the definitions that parse the
// command line, so they cannot drift from it.
namespace tactix::cli {

struct OptionReference {
    // "-o" and "--output"; none for a positional argument.
    std::vector<std::string> flags;
    // "FILE" or "a4|letter"; empty for a flag that takes no value.
    std::string value;
    std::vector<std::string> choices;
    std::string help;
    std::string default_value;
    std::string environment;
    bool required = false;
    bool repeats = false;
    bool takes_file = false;
};

struct CommandReference {
    // "tactix user add".
    std::string path;
    std::string name;
    std::string summary;
    // With those that it inherits from the command above it.
    std::vector<OptionReference> options;
    std::vector<std::string> examples;
    std::vector<CommandReference> subcommands;
};

std::string man_page(const CommandReference& program);
std::string bash_completion(const CommandReference& program);
std::string zsh_completion(const CommandReference& program);

} // namespace tactix::cli
