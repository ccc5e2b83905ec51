#include "all_commands.hpp"

#include <csignal>

int main(int argc, char** argv) {
    // A limit on file size then shows as a failed write, which is reported like a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    tactix::cli::App app;
    tactix::cli::add_all_commands(app);
    return app.run(argc, argv);
}
