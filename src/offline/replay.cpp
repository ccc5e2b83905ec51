#include "offline/replay.hpp"

#include "accounts/notices.hpp"
#include "chess/notation.hpp"
#include "classes/assignments.hpp"
#include "offline/turns.hpp"
#include "solving/cards.hpp"
#include "solving/log.hpp"
#include "solving/record.hpp"
#include "solving/start.hpp"
#include "solving/tried_move.hpp"

namespace tactix::offline {
namespace {

using judge::Verdict;
using solving::Attempt;
using solving::TriedMove;

std::optional<Replayed> replayed_before(Database& database, UserId user, const std::string& key) {
    return database.first<Replayed>(
        "SELECT key, attempt, result, NULL AS error, NULL AS code FROM replayed_attempts AS sent"
        " JOIN attempt_log ON id = attempt WHERE sent.user = ? AND key = ?",
        user, key);
}

PackedTask task_of(Database& database, const PackRecord& pack, std::string_view puzzle_id) {
    PackedTask task = found_or_refuse(find_task(database, pack, puzzle_id), "error.not_in_pack");
    if (!task.puzzle) throw Refusal(Fault::not_found, "error.packed_puzzle_erased");
    return task;
}

// Whether it is still the homework or the review that it was packed as. Another device may have
// done it meanwhile, and it must not count twice.
bool is_still_owed(Database& database, const PackedTask& task, const PackRecord& pack,
                   std::int64_t at) {
    if (task.assignment)
        return classes::is_to_do(database, {pack.user, *task.assignment}, *task.puzzle);
    const auto card = find_card(database, attempt_at(task, pack.user, at));
    return !card || card->reviewed_at < pack.made_at || card->due_at <= at;
}

// One attempt, on its way from the device to the log.
class Replay {
public:
    // A device's clock can be wrong, but the attempt was made between the packing and now.
    Replay(solving::Trainer& trainer, const PackRecord& pack, const OfflineAttempt& sent)
        : trainer_(trainer), pack_(pack), sent_(sent), now_(trainer.context.clock()),
          ended_at_(std::min(std::max(sent.at.value_or(now_), pack.made_at), now_)),
          began_at_(ended_at_ - std::min(sent.time_ms, solving::left_after_ms - 1)) {}

    base::Task<Replayed> run() {
        const auto known = trainer_.context.pool.read([&](Database& database) {
            auto found = replayed_before(database, pack_.user, sent_.key);
            if (!found) loaded_ = load_attempt(database, attempt_of(task(database)));
            return found;
        });
        if (known) co_return *known;
        co_await judge_moves();
        const auto commit = [this](Database& database) { return store(database); };
        co_return co_await trainer_.writes.write(commit);
    }

private:
    PackedTask task(Database& database) const { return task_of(database, pack_, sent_.puzzle); }

    [[nodiscard]] Attempt attempt_of(const PackedTask& packed) const {
        return attempt_at(packed, pack_.user, began_at_);
    }

    [[nodiscard]] solving::Event event_of(const TriedMove& tried) const {
        return {tried.as_event(), ended_at_};
    }

    base::Task<void> judge_moves() {
        const puzzle::Puzzle& puzzle = loaded_.met.puzzle;
        Attempt attempt = loaded_.attempt;
        solving::Progress progress(puzzle, loaded_.attempt.course);
        for (const std::string& text : sent_.moves) {
            if (attempt.ending) break;
            TriedMove tried{loaded_, progress,
                            solving::legal_move(progress.place().position, text)};
            co_await tried.rule(trainer_, std::nullopt);
            // The pack has said that it is good, and the solver has gone on.
            const bool was_good = std::ranges::count(known_good_moves(progress), tried.move) > 0;
            if (was_good && tried.ruling.verdict == Verdict::wrong) tried.ruling = {Verdict::good};
            ends_on_unknown_move_ = !was_good && !progress.expects(tried.move);
            attempt = advance(attempt, event_of(tried), puzzle).attempt;
            progress.play(tried.move, tried.ruling.verdict == Verdict::correct);
            tried_.push_back(std::move(tried));
        }
        was_cut_short_ = ends_on_unknown_move_ && !attempt.ending;
    }

    Attempt open(Database& database) const {
        PackedTask packed = task(database);
        if (!is_still_owed(database, packed, pack_, ended_at_)) {
            packed.kind = TaskKind::fresh;
            packed.assignment.reset();
            packed.deck.reset();
        }
        Attempt attempt = attempt_of(packed);
        if (packed.assignment)
            attempt.run =
                classes::homework_run(database, pack_.user, *packed.assignment, began_at_);
        // The same may have been left open on the server when the connection went.
        for (const Attempt& other : solving::open_attempts_of(database, pack_.user)) {
            if (other.puzzle != attempt.puzzle || other.mode != attempt.mode ||
                other.run != attempt.run)
                continue;
            attempt.first = other.first;
            record(database, other, {solving::event::Withdraw{}, now_});
        }
        store_opened(database, attempt);
        return attempt;
    }

    Replayed store(Database& database) {
        if (auto sent_twice = replayed_before(database, pack_.user, sent_.key)) return *sent_twice;
        Attempt attempt = open(database);
        for (TriedMove& tried : tried_) {
            tried.ask_for_checks(trainer_, database);
            solving::Event event = event_of(tried);
            // The device ended it by a move that would have let it go on. That is a failure which
            // is overturned.
            if (was_cut_short_ && &tried == &tried_.back())
                std::get<solving::event::Move>(event.what).verdict = Verdict::wrong;
            attempt = record(database, attempt, event).attempt;
        }
        if (!attempt.ending) record(database, attempt, {solving::event::GiveUp{}, ended_at_});
        if (ends_on_unknown_move_) tell_of_last_move(database, attempt.id);
        database.execute("INSERT INTO replayed_attempts VALUES (?, ?, ?)", pack_.user, sent_.key,
                         attempt.id);
        return replayed_before(database, pack_.user, sent_.key).value();
    }

    // The device has called it "not the solution".
    void tell_of_last_move(Database& database, AttemptId id) const {
        const TriedMove& last = tried_.back();
        const solving::ClearedMove cleared{last.before.line_to(last.move),
                                           last.ruling.verdict == Verdict::correct};
        const Attempt attempt = solving::own_attempt(database, pack_.user, id);
        if (was_cut_short_) {
            put_right(database, attempt, cleared, ended_at_);
        } else if (cleared.correct) {
            const std::string san =
                chess::to_numbered_san(last.before.place().position, {&last.move, 1});
            accounts::add_notice(
                database, pack_.user,
                {.at = now_, .text = solving::news_of_cleared(san, true), .attempt = id});
        }
    }

    solving::Trainer& trainer_;
    const PackRecord& pack_;
    const OfflineAttempt& sent_;
    std::int64_t now_;
    std::int64_t ended_at_;
    std::int64_t began_at_;
    solving::LoadedAttempt loaded_;
    std::vector<TriedMove> tried_; // They point into `loaded_`.
    bool ends_on_unknown_move_ = false;
    bool was_cut_short_ = false;
};

} // namespace

base::Task<ReplayAnswer> replay(solving::Trainer& trainer, UserId user, PackId id,
                                ReplayRequest request) {
    const PackRecord pack =
        trainer.context.pool.read([&](Database& database) { return own_pack(database, user, id); });
    ReplayAnswer answer;
    for (const OfflineAttempt& sent : request.attempts) {
        Replay one(trainer, pack, sent);
        try {
            answer.attempts.push_back(co_await one.run());
        } catch (const Refusal& refusal) {
            // What may pass is for the device to send again.
            if (refusal.fault() == Fault::busy || refusal.fault() == Fault::too_often) throw;
            answer.attempts.push_back({.key = sent.key,
                                       .error = refusal.message(),
                                       .code = std::string(code_of(refusal.message()))});
        }
    }
    co_return answer;
}

} // namespace tactix::offline
