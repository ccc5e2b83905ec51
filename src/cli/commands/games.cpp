#include "cli/shared_flags.hpp"
#include "pipeline/game_inputs.hpp"

#include <nlohmann/json.hpp>

namespace tactix::cli {
namespace {

struct GamesFlags {
    std::vector<std::string> inputs;
    std::string encoding;
    bool json = false;
    LanguageFlags language;
};

std::string game_as_json(const pipeline::InputEntry& input, const words::Locale& locale) {
    using Json = nlohmann::ordered_json;
    const pgn::Entry& entry = input.entry;
    const Json line = {{"ok", entry.ok()},
                       {"plies", entry.ok() ? Json(entry.game.moves.size()) : Json()},
                       {"fen", entry.ok() ? Json(entry.final_position.fen()) : Json()},
                       {"white", entry.game.tag("White")},
                       {"black", entry.game.tag("Black")},
                       {"error", entry.ok() ? Json() : Json(locale.text(entry.problem))},
                       {"file", input.source},
                       {"game", entry.number},
                       {"line", entry.line}};
    // A file's name need not be UTF-8.
    return line.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void list_games(GamesFlags& flags) {
    const words::Locale locale{&flags.language.load()};
    std::size_t read = 0;
    std::size_t skipped = 0;
    std::size_t cut_short = 0;
    std::size_t plies = 0;
    pipeline::GameInputs inputs(flags.inputs, flags.encoding);
    while (const auto input = inputs.next()) {
        const pgn::Entry& entry = input->entry;
        if (!entry.ok()) fmt::print(stderr, "{}\n", locale.text(input->describe()));
        if (!entry.is_game()) continue;
        ++(entry.ok() ? read : entry.cut_short ? cut_short : skipped);
        if (entry.ok()) plies += entry.game.moves.size();
        if (flags.json) fmt::print("{}\n", game_as_json(*input, locale));
    }
    if (!flags.json) {
        fmt::print("{} {} read, {} {}, {} skipped{}\n", read, read == 1 ? "game" : "games", plies,
                   plies == 1 ? "ply" : "plies", skipped,
                   cut_short > 0 ? fmt::format(", {} cut short", cut_short) : "");
    }
    if (read == 0) throw ReportedFailure();
}

} // namespace

void add_games_command(App& app) {
    const auto flags = std::make_shared<GamesFlags>();
    Command command =
        app.command("games", "Check games: replay them with no engine, and report problems");
    command
        .option("inputs INPUT", flags->inputs,
                "PGN files (plain, .zst, .gz, .bz2, .xz, .zip or .7z), folders, or - for standard "
                "input")
        .required();
    add_encoding_flag(command, flags->encoding);
    command.flag("--json", flags->json, "Print a line of JSON for each game");
    flags->language.add_to(command);
    command.ignored_database_option();
    command.examples({"tactix games club.pgn", "tactix games archive/ 2024-08.pgn.zst",
                      "cat *.pgn | tactix games - --json"});
    command.action([flags] { list_games(*flags); });
}

} // namespace tactix::cli
