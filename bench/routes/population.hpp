#pragma once

#include "classes/class_view.hpp"
#include "classes/classes.hpp"
#include "classes/homework.hpp"
#include "large_library.hpp"
#include "puzzle/digest.hpp"
#include "review/motif.hpp"
#include "solving/log.hpp"
#include "solving/record.hpp"
#include "solving/runs.hpp"
#include "solving/start.hpp"
#include "store/collections.hpp"
#include "store/links.hpp"
#include "store/reviews.hpp"

// The site on which routes are timed, at any multiple of its usual size.
namespace tactix::bench {

inline constexpr std::int64_t populated_at = 1'700'000'000'000;

struct SiteSize {
    int times = 1;
    int library = 100'000 * times; // Half of it is also in the site's collection, "Classics".
    int members = 1000 * times;    // A tenth of them have 100 private puzzles each.
    int attempts = 2000 * times;   // of the member "player", as are the next three
    int games = 200 * times;
    int runs = 50 * times;
    int reports = 20 * times;
    int pupils = std::min(30 * times, 290); // of the member "coach". A class has 300 places.
};

class Population {
public:
    Population(const std::string& path, const std::vector<puzzle::Puzzle>& models, SiteSize size)
        : models_(models), size_(size), pool_(path, {.durable = false}) {}

    // The file must have its library.
    void add_everybody() {
        pool_.write([&](Database& database) {
            database.execute_script("PRAGMA cache_size = -400000");
            database.execute("INSERT INTO links (puzzle, collection) SELECT number, ? FROM puzzles"
                             " WHERE number % 2",
                             store::ensure_collection(database, {}, "Classics"));
            for (int made = 0; made < size_.members; ++made) add_bystander(database, made);
        });
        const UserId player = add_member("player");
        const UserId coach = add_member("coach");
        add_member("admin");
        add_history(player);
        add_games(player, size_.games);
        add_games(coach, 20);
        hold_class(coach, player);
    }

private:
    UserId add_member(const std::string& name) {
        return pool_.write(
            [&](Database& database) { return accounts::add_user(database, {.name = name}).id; });
    }

    PuzzleNumber any_in_library() { return PuzzleNumber{1 + below(size_.library)}; }
    int below(std::size_t limit) { return static_cast<int>(random_() % limit); }

    void add_bystander(Database& database, int place) {
        const UserId user =
            accounts::add_user(database, {.name = fmt::format("member{}", place)}).id;
        for (int made = 0; made < 10; ++made) play(database, blitz(user, any_in_library()));
        database.execute("UPDATE ratings SET rd = 60 WHERE user = ?", user);
        if (place % 10 != 0) return;
        const CollectionId own = store::ensure_collection(database, user, "My puzzles");
        for (int made = 0; made < 100; ++made) {
            puzzle::Puzzle copy = models_[below(models_.size())];
            copy.id = puzzle::id_digest(std::to_string(random_()));
            store::place_puzzle(database, store::insert_puzzle(database, copy, {}, false).value(),
                                own);
        }
    }

    static solving::Attempt blitz(UserId user, PuzzleNumber puzzle,
                                  std::int64_t at = populated_at - day_ms) {
        solving::Attempt attempt = solving::new_attempt(user, solving::Mode::main(), "rated", at);
        attempt.puzzle = puzzle;
        return attempt;
    }

    // A third fail by a random move.
    void play(Database& database, solving::Attempt attempt) {
        open_chosen(database, attempt);
        const puzzle::Puzzle puzzle = puzzle_of(database, attempt).puzzle;
        const auto legal = puzzle.start().legal_moves();
        const chess::Move guess = legal[below(legal.size())];
        const auto make = [&](chess::Move move, judge::Verdict verdict) {
            attempt = record(database, attempt,
                             {solving::event::Move{move, verdict}, attempt.started_at + 9000})
                          .attempt;
        };
        if (below(3) == 0 && puzzle.solution.find(guess) == nullptr)
            make(guess, judge::Verdict::wrong);
        for (const auto& accepted : puzzle::accepted_on_main_line(puzzle.solution))
            make(accepted.front(), judge::Verdict::correct);
    }

    void add_history(UserId player) {
        pool_.write([&](Database& database) {
            std::int64_t at = populated_at - (size_.attempts * hour_ms);
            for (const PuzzleNumber puzzle : database.all<PuzzleNumber>(
                     "SELECT number FROM puzzles WHERE in_library AND rating BETWEEN 1400 AND 1700"
                     " ORDER BY id LIMIT ?",
                     size_.attempts)) {
                play(database, blitz(player, puzzle, at));
                at += hour_ms;
            }
            for (int made = 0; made < size_.runs; ++made) {
                database.insert("runs", solving::Run{.user = player,
                                                     .mode = solving::Mode::named("storm"),
                                                     .started_at = at - (made * day_ms),
                                                     .puzzles = {any_in_library()},
                                                     .served = 1,
                                                     .score = below(40),
                                                     .ending = solving::RunEnding::time});
            }
            database.execute(
                "INSERT INTO reports (user, puzzle, revision, mode, solution, score, program,"
                " seconds, next_best_score, comment, created_at, status, reason)"
                " SELECT user, puzzle, revision, mode, '', '', '', 0, '', 'Is this right?',"
                " finished_at, 'upheld', 'It is.' FROM attempts WHERE user = ? LIMIT ?",
                player, size_.reports);
        });
    }

    void add_games(UserId user, int count) {
        pool_.write([&](Database& database) {
            const CollectionId collection = store::ensure_collection(database, user, "Games");
            const MiningConfigId config = store::ensure_config(database, {"Engine", "", "orla"});
            for (int made = 0; made < count; ++made) add_game(database, collection, config);
        });
    }

    // Random moves and scores, and four mistakes: two missed wins, and two exercises.
    void add_game(Database& database, CollectionId collection, MiningConfigId config) {
        pgn::Game game{.tags = {{"White", "Orla"},
                                {"Black", fmt::format("Rival {}", below(900))},
                                {"Result", below(2) == 0 ? "1-0" : "0-1"},
                                {"Date", fmt::format("202{}.{:02}.10", below(3), 1 + below(12))},
                                {"Opening", fmt::format("Opening {}", below(40))},
                                {"TimeControl", std::to_string(60 << below(5))}}};
        std::vector<chess::Score> scores(1);
        std::vector<review::Lesson> lessons;
        chess::Position before;
        chess::Position position;
        for (int ply = 0; ply < 80 && !position.legal_moves().empty(); ++ply) {
            const chess::MoveList moves = position.legal_moves();
            const chess::Move move = moves[below(moves.size())];
            if (ply % 20 == 10 && move != moves[0]) {
                const puzzle::Puzzle found{
                    .id = puzzle::id_of(position),
                    .before = before,
                    .setup = game.moves.back(),
                    .solution = {.branches = {{.move = moves[0], .score = chess::Score()}}},
                    .rating = models_[below(models_.size())].rating,
                    .goal = ply % 40 == 10 ? puzzle::Goal::avoid : puzzle::Goal::win,
                    .mistake =
                        puzzle::Mistake{.move = move, .score = chess::Score::centipawns(-250)}};
                if (const auto number = store::insert_puzzle(database, found, config, false))
                    lessons.push_back({ply, *number, found, found.mistake});
            }
            before = position;
            position.play(game.moves.emplace_back(move));
            game.clocks.emplace_back(300 - (3 * ply) - below(60));
            scores.push_back(chess::Score::centipawns(below(60) - 30));
        }
        for (const review::Lesson& lesson : lessons) {
            store::link_source(
                database, lesson.number,
                {game, lesson.ply - 1, store::Mark::missed, config, collection, lesson.mistake});
        }
        review::Review reviewed = review::review_game(
            game, chess::Color::white, {scores, review::comparisons_in(lessons)}, lessons);
        for (review::Slip& slip : reviewed.facts.slips) {
            slip.motif = review::motifs.at(below(review::motifs.size()));
            slip.allowed = below(2) == 0;
        }
        store::save_review(database, reviewed, "orla", collection);
    }

    // Everybody has done 19 pieces of homework of 10 puzzles, and the last one, of 50.
    void hold_class(UserId coach, UserId player) {
        const classes::ClassKey key = classes::found_class(context_, coach, "Class", "en");
        const std::string code = *view_class(context_, key).code;
        std::vector<UserId> pupils{player};
        while (std::ssize(pupils) < size_.pupils)
            pupils.push_back(add_member(fmt::format("pupil{}", pupils.size())));
        for (const UserId pupil : pupils) classes::join_class(context_, pupil, code);
        classes::change_member(context_, {player, key.class_id}, player, {.shows_insights = true});
        for (int week = 1; week <= 20; ++week) {
            const classes::AssignmentKey homework =
                set_homework(context_, key, {{.count = week < 20 ? 10 : 50}, "Homework"});
            pool_.write([&](Database& database) {
                const classes::Assignment assignment = visible_assignment(database, homework);
                for (const UserId pupil : pupils) do_homework(database, assignment, pupil);
            });
        }
    }

    void do_homework(Database& database, const classes::Assignment& assignment, UserId pupil) {
        solving::Attempt attempt =
            solving::new_attempt(pupil, solving::Mode::named(classes::homework_mode),
                                 classes::homework_scope(assignment.id), populated_at - hour_ms);
        attempt.run = solving::run_of(
            database, {pupil, attempt.mode, format_as(assignment.id), 1, attempt.started_at});
        for (const classes::Exercise& exercise : exercises_of(database, assignment, pupil)) {
            attempt.puzzle = exercise.puzzle;
            play(database, attempt);
        }
    }

    const std::vector<puzzle::Puzzle>& models_;
    const SiteSize size_;
    std::mt19937_64 random_{2};
    store::Pool pool_;
    const Context context_{.pool = pool_,
                           .clock = [] { return populated_at - day_ms; },
                           .random = [this] { return random_(); }};
};

inline void make_site(const std::string& path, const std::vector<puzzle::Puzzle>& models,
                      SiteSize size) {
    make_library(path, models, size.library);
    Population(path, models, size).add_everybody();
    // Or the idle search for reasons would run, and count as the routes' time.
    Database(path).execute("UPDATE puzzles SET reasons = 'achieves position ' ||"
                           " substr(solution, 1, 4 + (solution GLOB '????[nbrq]*'))"
                           " WHERE reasons = ''");
}

} // namespace tactix::bench
