#pragma once

#include "base/error.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace CLI {
class App;
class Option;
} // namespace CLI

// The commands' view of CLI11, which takes ten seconds to compile in each file that includes it.
namespace tactix::cli {

// Flags that make no sense: reported like a parse error, with exit status 2.
class UsageError : public base::Error {
public:
    using Error::Error;
};

// Ends a command with exit status 1 and no message, because its output already says what failed.
struct ReportedFailure {};

// Runs `read` on a command's flags, and makes any base::Error of its a UsageError.
auto as_usage(const auto& read) {
    try {
        return read();
    } catch (const base::Error& error) {
        throw UsageError(error.what());
    }
}

class Option {
public:
    explicit Option(CLI::Option* option) : option_(option) {}

    Option required();
    Option range(double least, double most);
    Option choices(const std::vector<std::string>& allowed);
    Option environment(const std::string& variable);
    // `check` throws base::Error for a bad value, which is reported after the flag's name.
    Option checked_by(std::function<void(const std::string&)> check);

private:
    CLI::Option* option_;
};

// Targets must outlive parsing: keep them in a shared_ptr that the action holds.
class Command {
public:
    explicit Command(CLI::App* app) : app_(app) {}

    // `usage` is "--seed", or with what --help calls the value, "-o,--output FILE". A name without
    // dashes is positional. A target's first value is the default.
    template <typename Value>
    Option option(const std::string& usage, Value& target, const std::string& help) {
        return add_option(usage, &target, help);
    }
    void flag(const std::string& names, bool& target, const std::string& help);
    // --db, with its default and $TACTIX_DB.
    void database_option(std::string& path);
    // Every command takes --db, so that a script can always pass it.
    void ignored_database_option();

    Command subcommand(const std::string& name, const std::string& summary);
    // Lines for the end of --help.
    void examples(const std::vector<std::string>& lines);
    // An exception is reported and gives exit status 1, or 2 if it is a UsageError.
    void action(std::function<void()> run);

private:
    template <typename... Values>
    using TargetOf = std::variant<Values*..., std::optional<Values>*..., std::vector<std::string>*>;
    using Target = TargetOf<std::string, int, std::int64_t, std::uint64_t, double>;

    Option add_option(std::string_view usage, Target target, const std::string& help);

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
