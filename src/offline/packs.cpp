#include "offline/packs.hpp"

#include "accounts/settings.hpp"
#include "classes/homework_draw.hpp"
#include "classes/levels.hpp"
#include "offline/contents.hpp"
#include "solving/disclosure.hpp"
#include "solving/record.hpp"
#include "solving/start.hpp"

namespace tactix::offline {
namespace {

constexpr int usual_count = 200;
// Unless the user has asked for a number, a small library is not used up behind their back.
constexpr int usually_left_for_rated_play = 100;

// A pupil's part of personal homework is otherwise drawn only when they begin it.
void deal_all(const Context& context, const Wishes& wishes) {
    for (const classes::HomeworkView& homework : wishes.homework) {
        if (!homework.personal) continue;
        context.pool.write([&](Database& database) {
            deal_homework(database,
                          classes::visible_assignment(database, {wishes.user, homework.id}),
                          wishes.user, context);
        });
    }
}

// Completes the choice's task. Nothing for a puzzle that cannot go into a pack.
std::optional<PackedPuzzle> pack_one(Database& database, Choice& choice, const PackRecord& pack,
                                     const accounts::Settings& settings,
                                     solving::Disclosure& disclosure) {
    PackedTask& task = choice.task;
    const store::StoredPuzzle stored = store::puzzle_by_number(database, *task.puzzle);
    task.puzzle_id = stored.puzzle.id;
    task.revision = stored.revision;
    solving::Attempt attempt = attempt_at(task, pack.user, pack.made_at);
    task.course = attempt.course = course_for(database, attempt, stored.puzzle);
    auto turns = turns_of(stored.puzzle, task.course);
    if (!turns) return std::nullopt;
    // Homework that has been opened stays open, and would otherwise never get into a pack.
    if (task.kind == TaskKind::homework) {
        disclosure.add(stored.puzzle);
    } else if (!disclosure.may_show_solution(stored.puzzle)) {
        return std::nullopt;
    }

    solving::Question question = question_of(attempt, meet(database, attempt, stored));
    question.lead_in = lead_in_for(database, attempt, settings);
    attempt.ending.emplace();
    const solving::MetPuzzle met = solving::meet(database, attempt, stored);
    return PackedPuzzle{
        solving::diagram_of(stored.puzzle),
        std::move(question),
        task.puzzle_id,
        task.kind,
        choice.in_plan,
        task.assignment,
        choice.due_at,
        *std::move(turns),
        lasting_solution_view(met, solving::cleared_first_moves(database, met.number))};
}

} // namespace

Pack Packs::make(const accounts::User& user, const PackRequest& request) {
    refills_.take(user.id, context_.clock());
    const accounts::Settings settings = settings_of(user);
    const std::optional<int> count = request.count ? request.count : settings.offline_puzzles;
    const auto level = classes::level_to_train_at(context_, user.id);
    const Wishes wishes{.user = user.id,
                        .count = count.value_or(usual_count),
                        .left_for_rated_play = count ? 0 : usually_left_for_rated_play,
                        .homework = classes::homework_to_do(context_, user.id),
                        .plan = solving::plan_for_today(context_, user, false, level),
                        .level = level};
    deal_all(context_, wishes);

    Pack pack{{.user = user.id, .made_at = context_.clock()}};
    for (const classes::HomeworkView& homework : wishes.homework)
        pack.homework.push_back({homework.id, homework.name, homework.due});
    std::vector<PackedTask> tasks;
    solving::Disclosure disclosure(context_, user.id);
    context_.pool.read([&](Database& database) {
        for (Choice& choice : choose_contents(context_, database, wishes)) {
            auto packed = pack_one(database, choice, pack, settings, disclosure);
            if (!packed) continue;
            pack.puzzles.push_back(*std::move(packed));
            tasks.push_back(std::move(choice.task));
        }
    });
    pack.id = context_.pool.write([&](Database& database) {
        disclosure.save_in(database);
        return save_pack(database, pack, tasks);
    });
    return pack;
}

} // namespace tactix::offline
