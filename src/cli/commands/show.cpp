#include "base/typed_text.hpp"
#include "cli/app.hpp"
#include "cli/shared_flags.hpp"
#include "formats/terminal.hpp"
#include "store/backup.hpp"
#include "store/records.hpp"

#include <unistd.h>

#include <cstdlib>

namespace tactix::cli {
namespace {

struct ShowOptions {
    std::string database;
    std::string id;
    std::string colour = "auto";
    bool hide_solution = false;
    LanguageFlags language;
};

bool terminal_takes_colour() {
    const auto setting = [](const char* name) {
        const char* const value = std::getenv(name);
        return std::string_view(value == nullptr ? "" : value);
    };
    return isatty(STDOUT_FILENO) != 0 && setting("NO_COLOR").empty() && setting("TERM") != "dumb";
}

void run_show(ShowOptions& options) {
    const words::Locale locale{&options.language.load()};
    store::Database database = store::open_to_read(options.database);
    const std::string_view id = base::id_in_link(options.id);
    const store::Viewer viewer = store::Viewer::owner_of_file();
    auto stored = store::find_puzzle(database, id, viewer);
    if (!stored) {
        throw base::Error("{} has no puzzle \"{}\". `tactix export` lists the ids",
                          options.database, options.id);
    }
    if (stored->retired) fmt::print(stderr, "This puzzle was retired: nobody is asked it.\n");
    const bool colour =
        options.colour == "auto" ? terminal_takes_colour() : options.colour == "always";
    fmt::print("{}", formats::to_terminal(
                         store::load_record(database, *stored, viewer, 1),
                         {.colour = colour, .solution = !options.hide_solution, .locale = locale}));
}

} // namespace

void add_show_command(App& app) {
    const auto options = std::make_shared<ShowOptions>();
    Command command = app.command("show", "Draw a puzzle in the terminal");
    command.option("ID", options->id, "The puzzle's id, or the Lichess id of an imported one")
        .required();
    command.flag("--hide-solution", options->hide_solution,
                 "Leave out the solution and the themes");
    command.option("--color", options->colour, "Coloured squares and chess symbols, or letters")
        .choices({"auto", "always", "never"});
    options->language.add_to(command);
    command.database_option(options->database);
    command.examples({"tactix show k3Jd9aQx71Bm", "tactix show k3Jd9aQx71Bm --hide-solution"});
    command.action([options] { run_show(*options); });
}

} // namespace tactix::cli
