#pragma once

#include "api/test_site.hpp"
#include "judge/three_men.hpp"
#include "library/examples.hpp"
#include "store/collections.hpp"
#include "store/links.hpp"
#include "store/reviews.hpp"

#include <fmt/chrono.h>

namespace tactix::test {

// A member whose games are put there as if they had been mined, and who follows today's plan.
class Trainee : public Client {
public:
    Trainee(TestSite& site, const std::string& name) : Client(site), site_(site) {
        sign_up(name);
        collection = site.pool.write([&](Database& database) {
            return store::ensure_collection(database, accounts::find_user_named(database, name)->id,
                                            "Games");
        });
    }

    // A copy of the worked example of the theme, which has no other theme.
    static puzzle::Puzzle puzzle_on(puzzle::Theme theme, std::string id) {
        puzzle::Puzzle copy =
            std::ranges::find(library::examples(), theme, &library::Example::theme)->puzzle;
        copy.id = std::move(id);
        copy.themes = {};
        copy.themes.add(theme);
        return copy;
    }

    void stock_library(puzzle::Theme theme, int count) {
        for (int made = 0; made < count; ++made)
            site_.add(puzzle_on(theme, fmt::format("{}{}", name(theme), made)));
    }

    // A game that ends now, of 35 moves, with a mistake that allowed each of the motifs.
    void add_game(const std::vector<puzzle::Theme>& allowed) {
        review::Review made = reviewed("", "e4 e5 Nf3", {0, 0, 0, 0}, "1-0");
        made.facts.moves_by_phase = {10, 20, 5};
        for (const puzzle::Theme motif : allowed) {
            const int ply = static_cast<int>(made.facts.slips.size());
            const PuzzleNumber number =
                site_.add(puzzle_on(motif, fmt::format("own{}x{}", games_, ply)), false);
            made.facts.slips.push_back(
                {.ply = ply, .loss = 0.5, .motif = motif, .allowed = true, .puzzle = number});
            site_.pool.write([&](Database& database) {
                store::link_source(database, number,
                                   {.game = made.game,
                                    .ply = ply,
                                    .mark = store::Mark::missed,
                                    .collection = collection});
            });
        }
        save(made);
    }

    // The trainee has White, and the scores are White's, one for each position.
    review::Review reviewed(std::string_view fen, std::string_view moves,
                            const std::vector<int>& scores, const std::string& result) {
        const std::tm now = fmt::gmtime(static_cast<std::time_t>(site_.now / 1000));
        pgn::Game game{.tags = {{"White", "Ada"},
                                {"Black", fmt::format("Rival {}", ++games_)},
                                {"Date", fmt::format("{:%Y.%m.%d}", now)},
                                {"Time", fmt::format("{:%H:%M:%S}", now)},
                                {"Result", result}}};
        if (!fen.empty()) game.start = position_of(fen);
        game.moves = line_of(game.start, moves);
        judge::Scrutiny scrutiny;
        for (const int score : scores)
            scrutiny.scores.push_back(
                chess::Score::centipawns(scrutiny.scores.size() % 2 == 0 ? score : -score));
        return review::review_game(game, chess::Color::white, scrutiny, {});
    }

    void save(const review::Review& game) {
        site_.pool.write(
            [&](Database& database) { store::save_review(database, game, "ada", collection); });
    }

    // As the page does it.
    Json start_next(const Json& plan) {
        const Json& step = plan["steps"].at(0);
        return start(step.contains("deck") ? "memorize" : "practice",
                     {{"puzzle", plan["next"]["puzzle"]}});
    }

    // "10 reviews; 5 mistakes; 5 fork; drill queen_mate".
    static std::string outline(const Json& plan) {
        std::string text;
        for (const Json& step : plan["steps"])
            text += fmt::format("{} {}; ", step["count"].dump(),
                                step.value("theme", step.value("kind", "")));
        return plan.contains("drill") ? text + "drill " + plan["drill"].value("kind", "") : text;
    }

    static std::string path_of(const Json& drill) { return "/drills/" + drill["id"].dump(); }

    static chess::Position position_in(const Json& drill) {
        chess::Position position = position_of(drill["fen"].get<std::string>());
        for (const std::string move : drill["moves"]) position.play(*chess::Move::from_uci(move));
        return position;
    }

    // One of three men, to its end.
    Json play_perfectly(Json drill) {
        while (!drill.contains("result"))
            drill = post(path_of(drill) + "/moves",
                         {{"move", judge::exact_line(position_in(drill)).front().uci()}});
        return drill;
    }

    CollectionId collection{};

private:
    TestSite& site_;
    int games_ = 0;
};

} // namespace tactix::test
