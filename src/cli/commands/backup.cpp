#include "store/backup.hpp"
#include "base/interrupt.hpp"
#include "cli/app.hpp"

namespace tactix::cli {

void add_backup_command(App& app) {
    struct Flags {
        std::string database;
        std::string target;
    };
    const auto flags = std::make_shared<Flags>();
    Command command = app.command("backup", "Copy the database, even while it is in use");
    command.option("FILE", flags->target, "The copy, which must not exist yet").required();
    command.database_option(flags->database);
    command.examples({"tactix backup --db club.db club-$(date +%F).db"});
    command.action([flags] {
        base::catch_interrupts();
        store::back_up(flags->database, flags->target);
        fmt::print("Copied {} to {}\n", flags->database, flags->target);
    });
}

} // namespace tactix::cli
