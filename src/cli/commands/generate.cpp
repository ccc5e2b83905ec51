#include "cli/app.hpp"
#include "cli/reference/reference.hpp"

namespace tactix::cli {

void add_generate_command(App& app) {
    const auto what = std::make_shared<std::string>();
    Command command = app.command("generate", "Print the man page or a shell's completion script");
    command.option("WHAT", *what, "The man page, or completion for that shell")
        .required()
        .choices({"man", "bash", "zsh"});
    command.examples({"tactix generate man | man -l -", "source <(tactix generate bash)"});
    command.action([what, &app] {
        const auto write = *what == "man"    ? man_page
                           : *what == "bash" ? bash_completion
                                             : zsh_completion;
        fmt::print("{}", write(app.reference()));
    });
}

} // namespace tactix::cli
