#include "all_commands.hpp"

int main(int argc, char** argv) {
    tactix::cli::App app;
    tactix::cli::add_all_commands(app);
    return app.run(argc, argv);
}
