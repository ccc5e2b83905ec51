#include "cli/app.hpp"

#include "base/text.hpp"
#include "cli/reference/reference.hpp"

#include <CLI/CLI.hpp>

#include <cstdio>

namespace tactix::cli {
namespace {

constexpr int exit_success = 0;
constexpr int exit_failure = 1;
constexpr int exit_usage = 2;

std::string example_text(const std::vector<std::string>& lines) {
    std::string text = "Examples:";
    for (const std::string& line : lines) text += "\n  " + line;
    return text;
}

// The flags that a subcommand takes from the command above it.
std::vector<const CLI::Option*> inherited_options(const CLI::App& app) {
    const CLI::App* const parent = app.get_parent();
    if (!app.get_fallthrough()) return {};
    return parent->get_options(
        [&](const CLI::Option* option) { return option != parent->get_help_ptr(); });
}

// Gives a flag's default after its help, where CLI11 writes "--db FILE=tactix.db (Env:TACTIX_DB)".
class HelpFormat final : public CLI::Formatter {
public:
    std::string make_subcommands(const CLI::App* app, CLI::AppFormatMode mode) const override {
        const auto inherited = inherited_options(*app);
        return (inherited.empty() ? "" : make_group("Shared options", false, inherited)) +
               Formatter::make_subcommands(app, mode);
    }

    std::string make_option_opts(const CLI::Option* option) const override {
        if (option->get_items_expected_max() == 0 || option->get_positional()) return {};
        return ' ' + option->get_type_name();
    }

    std::string make_option_desc(const CLI::Option* option) const override {
        std::vector<std::string> notes;
        if (option->get_required() && !option->get_positional()) notes.emplace_back("required");
        if (!option->get_envname().empty()) notes.push_back("or $" + option->get_envname());
        if (!option->get_default_str().empty()) {
            notes.push_back("default: " + option->get_default_str());
        }
        const std::string& help = option->get_description();
        return notes.empty() ? help : fmt::format("{} ({})", help, CLI::detail::join(notes, "; "));
    }
};

int report(const std::exception& error, int status) {
    std::fflush(stdout);
    fmt::print(stderr, "tactix: {}\n", error.what());
    if (status == exit_usage) fmt::print(stderr, "Add --help for the usage and examples.\n");
    return status;
}

OptionReference describe_option(const CLI::Option& option) {
    OptionReference described{.help = option.get_description(),
                              .default_value = option.get_default_str(),
                              .environment = option.get_envname(),
                              .required = option.get_required(),
                              .repeats = option.get_items_expected_max() > 1};
    for (const std::string& name : option.get_snames()) described.flags.push_back("-" + name);
    for (const std::string& name : option.get_lnames()) described.flags.push_back("--" + name);
    if (option.get_items_expected_max() == 0) return described;

    const std::string type = option.get_type_name();
    if (type.find('|') != std::string::npos) described.choices = CLI::detail::split(type, '|');
    const bool own_name = option.get_positional() && described.choices.empty();
    described.value = own_name ? option.get_name(true) : type;
    for (const std::string& name : {type, described.value}) {
        described.takes_file |= name == "FILE" || name == "PATH" || name == "INPUT";
    }
    return described;
}

CommandReference describe_command(const CLI::App& app, const std::string& path) {
    CommandReference command{
        .path = path, .name = app.get_name(), .summary = app.get_description()};
    for (const CLI::Option* const option : app.get_options()) {
        command.options.push_back(describe_option(*option));
    }
    for (const CLI::Option* const option : inherited_options(app)) {
        command.options.push_back(describe_option(*option));
    }
    for (const std::string& line : CLI::detail::split(app.get_footer(), '\n')) {
        if (line.starts_with("  ")) command.examples.push_back(line.substr(2));
    }
    for (const CLI::App* const below : app.get_subcommands({})) {
        command.subcommands.push_back(describe_command(*below, path + ' ' + below->get_name()));
    }
    return command;
}

} // namespace

Option Option::required() {
    option_->required();
    return *this;
}

Option Option::range(double least, double most) {
    option_->check([least, most](const std::string& text) {
        char* end = nullptr;
        const double value = std::strtod(text.c_str(), &end);
        const bool fits = !text.empty() && *end == '\0' && value >= least && value <= most;
        return fits ? "" : fmt::format("{} is not a number from {} to {}", text, least, most);
    });
    return *this;
}

Option Option::choices(const std::vector<std::string>& allowed) {
    option_->check(CLI::IsMember(allowed).description(""));
    option_->type_name(CLI::detail::join(allowed, "|"));
    return *this;
}

Option Option::environment(const std::string& variable) {
    option_->envname(variable);
    return *this;
}

Option Option::checked_by(std::function<void(const std::string&)> check) {
    option_->each([check = std::move(check)](const std::string& text) {
        try {
            check(text);
        } catch (const base::Error& error) {
            throw CLI::ValidationError(error.what());
        }
    });
    return *this;
}

Option Command::add_option(std::string_view usage, Target target, const std::string& help) {
    const std::string names(base::take_until(usage, " "));
    const auto add = [&](auto* value) { return app_->add_option(names, *value, help); };
    CLI::Option* const added = std::visit(add, target);
    if (!usage.empty()) added->type_name(std::string(usage));
    if (!std::holds_alternative<std::vector<std::string>*>(target)) added->capture_default_str();
    // A repeatable flag takes one value each time, so that it cannot swallow the inputs.
    if (names.starts_with('-')) added->allow_extra_args(false);
    return Option(added);
}

void Command::flag(const std::string& names, bool& target, const std::string& help) {
    app_->add_flag(names, target, help);
}

void Command::database_option(std::string& path) {
    path = "tactix.db";
    option("--db FILE", path, "The database").environment("TACTIX_DB");
}

void Command::ignored_database_option() {
    app_->add_option("--db", "Ignored: this command uses no database")->type_name("FILE");
}

Command Command::subcommand(const std::string& name, const std::string& summary) {
    app_->require_subcommand(1);
    CLI::App* const added = app_->add_subcommand(name, summary);
    added->require_subcommand(0, 0)->fallthrough()->footer("");
    return Command(added);
}

void Command::examples(const std::vector<std::string>& lines) {
    app_->footer(example_text(lines));
}

void Command::action(std::function<void()> run) {
    app_->callback(std::move(run));
}

App::App()
    : app_(std::make_unique<CLI::App>(
          "Mines chess puzzles from games, trains people on them, and composes positions.",
          "tactix")) {
    app_->formatter(std::make_shared<HelpFormat>());
    app_->set_version_flag("--version", "tactix " TACTIX_VERSION);
    app_->require_subcommand(0, 1);
    app_->footer(example_text({"tactix mine games.pgn    find puzzles in games",
                               "tactix serve             solve them in a browser",
                               "tactix mine --help       a command's flags and examples"}));
}

App::~App() = default;

Command App::command(const std::string& name, const std::string& summary) {
    return Command(app_->add_subcommand(name, summary)->footer(""));
}

CommandReference App::reference() const {
    return describe_command(*app_, app_->get_name());
}

int App::run(int argc, char** argv) {
    try {
        app_->parse(argc, argv);
        if (app_->get_subcommands().empty()) {
            fmt::print(stderr, "{}", app_->help());
            return exit_usage;
        }
        if (std::fflush(stdout) != 0) {
            throw base::Error("cannot write the output: {}", base::system_message(errno));
        }
        return exit_success;
    } catch (const ReportedFailure&) {
        return exit_failure;
    } catch (const CLI::Success& shown) {
        return app_->exit(shown);
    } catch (const CLI::ParseError& error) {
        return report(error, exit_usage);
    } catch (const UsageError& error) {
        return report(error, exit_usage);
    } catch (const std::exception& error) {
        return report(error, exit_failure);
    }
}

} // namespace tactix::cli
