#include "accounts/accounts.hpp"
#include "cli/app.hpp"
#include "solving/ratings.hpp"
#include "store/backup.hpp"

#include <termios.h>
#include <unistd.h>

#include <cstdio>

namespace tactix::cli {
namespace {

struct UserFlags {
    std::string database;
    std::string name;
    bool revoke = false;
};

// Stops one byte past the limit, which is enough to be refused.
std::string read_password_line() {
    std::string line;
    for (int c = std::getchar();
         c != EOF && c != '\n' && line.size() <= accounts::max_password_length;
         c = std::getchar()) {
        line += static_cast<char>(c);
    }
    if (line.ends_with('\r')) line.pop_back();
    return line;
}

// Never from a flag, where other users of the machine could read it.
std::string ask_password() {
    termios echoing{};
    if (tcgetattr(STDIN_FILENO, &echoing) != 0) return read_password_line();
    termios silent = echoing;
    silent.c_lflag = (silent.c_lflag & ~tcflag_t{ECHO}) | ECHONL;
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &silent);
    std::fputs("New password: ", stderr);
    std::string password = read_password_line();
    std::fputs("Once more: ", stderr);
    const std::string again = read_password_line();
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &echoing);
    if (password != again) throw base::Error("the two passwords differ; nothing was changed");
    return password;
}

struct AccountFile {
    store::Pool pool;
    Context context{.pool = pool};
    accounts::Accounts accounts{context};

    AccountFile(const UserFlags& flags, bool create) : pool(flags.database, {.create = create}) {}
};

void add_user(const UserFlags& flags) {
    AccountFile(flags, true).accounts.create({.name = flags.name, .password = ask_password()});
    fmt::print("Added {}\n", flags.name);
}

void reset_password(const UserFlags& flags) {
    AccountFile(flags, false)
        .accounts.reset_password({.name = flags.name, .password = ask_password()});
    fmt::print("{} has the new password, and is logged out everywhere\n", flags.name);
}

void set_admin(const UserFlags& flags) {
    AccountFile(flags, false).accounts.set_admin(flags.name, !flags.revoke);
    fmt::print("{} is {} an administrator\n", flags.name, flags.revoke ? "no longer" : "now");
}

void list_users(const UserFlags& flags) {
    store::Database database = store::open_to_read(flags.database);
    for (const accounts::User& user : accounts::registered_users(database)) {
        fmt::print("{:<{}} {:>5.0f} {:>7} attempts{}\n", *user.name, accounts::max_name_length,
                   solving::rating_in(database, user.id, solving::Mode::main()).rating,
                   user.attempts, user.admin ? "  administrator" : "");
    }
}

} // namespace

void add_user_command(App& app) {
    const auto flags = std::make_shared<UserFlags>();
    Command command =
        app.command("user", "List and add users, make administrators, and reset passwords");
    command.database_option(flags->database);
    command.examples({"tactix user admin maria",
                      "tactix user password maria    asks for it, or reads a line of input"});
    command.subcommand("list", "List the registered users").action([flags] { list_users(*flags); });

    const auto on_one_user = [&](const char* name, const char* summary,
                                 void (*act)(const UserFlags&)) {
        Command added = command.subcommand(name, summary);
        added.option("NAME", flags->name, "The user's name").required();
        added.action([flags, act] { act(*flags); });
        return added;
    };
    on_one_user("add", "Make an account", add_user);
    on_one_user("password", "Give a user a new password", reset_password);
    on_one_user("admin", "Let a user review reports", set_admin)
        .flag("--revoke", flags->revoke, "Take that right away");
}

} // namespace tactix::cli
