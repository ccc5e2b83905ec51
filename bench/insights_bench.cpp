// Uses: library
// The CPU time of the list of games, the insights and today's plan, for members with 200 and 2,000
// generated games. Usage: insights_bench NEW.db

#include "accounts/users.hpp"
#include "library/games.hpp"
#include "library/insights.hpp"
#include "review/motif.hpp"
#include "solving/json.hpp"
#include "solving/plan.hpp"
#include "store/collections.hpp"
#include "store/links.hpp"
#include "store/puzzles.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <ctime>
#include <random>

namespace {

using namespace tactix;

// Random moves and scores, and four mistakes, each with its exercise.
void add_game(store::Database& database, CollectionId collection, std::mt19937& random) {
    pgn::Game game{
        .tags = {{"White", "Orla"},
                 {"Black", fmt::format("Rival {}", random() % 900)},
                 {"Result", random() % 2 == 0 ? "1-0" : "0-1"},
                 {"Date", fmt::format("202{}.{:02}.10", random() % 3, 1 + (random() % 12))},
                 {"Opening", fmt::format("Opening {}", random() % 40)},
                 {"TimeControl", std::to_string(60 << (random() % 5))}}};
    std::vector<chess::Score> scores(1);
    std::vector<review::Lesson> lessons;
    chess::Position before;
    chess::Position position;
    for (int ply = 0; ply < 80 && !position.legal_moves().empty(); ++ply) {
        const chess::MoveList moves = position.legal_moves();
        const chess::Move move = moves[random() % moves.size()];
        if (ply % 20 == 10) {
            const puzzle::Puzzle exercise{
                .id = puzzle::id_of(position),
                .before = before,
                .setup = game.moves.back(),
                .solution = {.branches = {{.move = moves[0], .score = chess::Score()}}},
                .goal = puzzle::Goal::avoid,
                .mistake = puzzle::Mistake{.move = move, .score = chess::Score::centipawns(-250)}};
            if (const auto number = store::insert_puzzle(database, exercise, {}, false))
                lessons.push_back({ply, *number, exercise, exercise.mistake});
        }
        before = position;
        position.play(game.moves.emplace_back(move));
        game.clocks.emplace_back(300 - (3 * ply) - static_cast<int>(random() % 60));
        scores.push_back(chess::Score::centipawns(static_cast<int>(random() % 60) - 30));
    }
    for (const review::Lesson& lesson : lessons) {
        store::link_source(
            database, lesson.number,
            {game, lesson.ply - 1, store::Mark::missed, {}, collection, lesson.mistake});
    }
    review::Review reviewed = review::review_game(
        game, chess::Color::white, {scores, review::comparisons_in(lessons)}, lessons);
    for (review::Slip& slip : reviewed.facts.slips) {
        slip.motif = review::motifs.at(random() % review::motifs.size()).theme;
        slip.allowed = random() % 2 == 0;
    }
    store::save_review(database, reviewed, "orla", collection);
}

template <typename Work>
double cpu_ms(const Work& work) {
    constexpr int rounds = 5;
    const std::clock_t start = std::clock();
    for (int round = 0; round < rounds; ++round) work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / rounds;
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2 || std::filesystem::exists(argv[1])) {
        fmt::print(stderr, "Usage: insights_bench NEW.db\n");
        return 2;
    }
    store::Pool pool(argv[1], {.durable = false});
    const Context context{.pool = pool};
    std::mt19937 random(1);
    fmt::print("games  list ms  insights ms  today ms\n");
    for (const int games : {200, 2000}) {
        const UserId user = pool.write([&](store::Database& database) {
            const UserId made = accounts::add_user(database, {}).id;
            const CollectionId collection = store::ensure_collection(database, made, "Games");
            for (int game = 0; game < games; ++game) add_game(database, collection, random);
            return made;
        });
        fmt::print("{:5} {:8.1f} {:12.1f} {:9.1f}\n", library::insights_for(context, user).games,
                   cpu_ms([&] { return library::page_of_games(context, user, {}); }), cpu_ms([&] {
                       return base::to_json(library::insights_for(context, user)).dump();
                   }),
                   cpu_ms([&] { return solving::plan_for_today(context, user, false); }));
    }
}
