#include "offline/task.hpp"

#include "classes/assignments.hpp"
#include "solving/start.hpp"

namespace tactix::offline {
namespace {

struct PackedSince {
    PackId since_pack{};
};
BOOST_DESCRIBE_STRUCT(PackedSince, (), (since_pack))

auto terms_of(const PackedTask& task) {
    return std::tie(task.puzzle, task.kind, task.assignment, task.deck, task.drawn_from.collection,
                    task.drawn_from.mark, task.revision, task.course.first_defence,
                    task.course.later_defences);
}

solving::Mode mode_of(TaskKind kind) {
    static const auto homework = solving::Mode::named(classes::homework_mode);
    static const auto review = solving::Mode::with(&solving::ModeRules::reviews).at(0);
    static const auto other = solving::Mode::named(offline_mode);
    if (kind == TaskKind::homework) return homework;
    return kind == TaskKind::fresh ? other : review;
}

} // namespace

PackId save_pack(Database& database, const PackRecord& pack, const std::vector<PackedTask>& tasks) {
    const PackRecord saved{database.insert<PackId>("packs", pack), pack.user};
    for (const PackedTask& task : tasks) {
        const auto known = find_task(database, saved, task.puzzle_id);
        if (known && terms_of(*known) == terms_of(task)) continue;
        // It may have been erased since it was chosen.
        if (database.any("puzzles WHERE number = ?", task.puzzle))
            database.insert("packed_puzzles", store::OfUser{pack.user}, PackedSince{saved.id},
                            task);
    }
    return saved.id;
}

PackRecord own_pack(Database& database, UserId user, PackId id) {
    return found_or_refuse(
        database.first<PackRecord>("SELECT * FROM packs WHERE id = ? AND user = ?", id, user),
        "error.no_such_pack");
}

std::optional<PackedTask> find_task(Database& database, const PackRecord& pack,
                                    std::string_view puzzle_id) {
    return database.first<PackedTask>(
        "SELECT * FROM packed_puzzles WHERE user = ? AND puzzle_id = ?"
        " AND since_pack <= ? ORDER BY since_pack DESC",
        pack.user, puzzle_id, pack.id);
}

solving::Attempt attempt_at(const PackedTask& task, UserId user, std::int64_t now) {
    solving::Attempt attempt = solving::new_attempt(user, mode_of(task.kind), "", now);
    attempt.puzzle = task.puzzle.value();
    attempt.revision = task.revision;
    attempt.deck = task.deck;
    attempt.drawn_from = task.drawn_from;
    attempt.course = task.course;
    return attempt;
}

} // namespace tactix::offline
