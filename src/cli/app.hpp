#pragma once

#include "base/error.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
class Option;
} // namespace CLI

// The commands' view of CLI11, which takes ten seconds to compile in each file that includes it.
namespace tactix::cli {

inline constexpr int exit_success = 0;
inline constexpr int exit_failure = 1;
inline constexpr int exit_usage = 2;

// Flags that make no sense: reported like a parse error, with exit status 2.
class UsageError : public base::Error {
public:
    using Error::Error;
};

class Option {
public:
    explicit Option(CLI::Option* option) : option_(option) {}

    Option required();
    Option range(double least, double most);
    Option choices(const std::vector<std::string>& allowed);
    Option environment(const std::string& variable);
    // What --help calls the value: "FILE".
    Option value_name(const std::string& name);

private:
    CLI::Option* option_;
};

// Targets must outlive parsing: keep them in a shared_ptr that the action holds.
class Command {
public:
    explicit Command(CLI::App* app) : app_(app) {}

    // "--jobs" or "-o,--output"; a name without dashes is positional. A target's first value is
    // the default. Value is std::string, int, std::int64_t, std::uint64_t or double, a
    // std::optional of one of those, or std::vector<std::string>.
    template <typename Value>
    Option option(const std::string& names, Value& target, const std::string& help);
    void flag(const std::string& names, bool& target, const std::string& help);
    // --db, with its default and $TACTIX_DB.
    void database_option(std::string& path);
    // Every command takes --db, so that a script can always pass it.
    void ignored_database_option();

    Command subcommand(const std::string& name, const std::string& summary);
    // Lines for the end of --help.
    void examples(const std::vector<std::string>& lines);
    // Returns the exit status. An exception is reported and gives 1, or 2 if it is a UsageError.
    void action(std::function<int()> run);

private:
    CLI::App* app_;
};

struct CommandReference;

class App {
public:
    App();
    ~App();

    Command command(const std::string& name, const std::string& summary);
    // Every command and flag that has been added.
    [[nodiscard]] CommandReference reference() const;
    int run(int argc, char** argv);

private:
    std::unique_ptr<CLI::App> app_;
};

} // namespace tactix::cli
