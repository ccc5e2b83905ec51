#pragma once

#include "base/background.hpp"
#include "mine/recheck.hpp"
#include "solving/trainer.hpp"
#include "store/puzzles.hpp"

namespace tactix::appeals {

// Anybody can be many guests, so they may fill only part of the queue.
inline constexpr int max_queued_appeals = 2000;
inline constexpr int max_queued_appeals_for_guests = 1000;
inline constexpr int max_queued_appeals_of_user = 100;

// One that is granted waits for its puzzle's repair, after which it is mended.
BOOST_DEFINE_ENUM_CLASS(AppealStatus, queued, granted, mended, dismissed)

struct Appeal {
    AppealId id{};
    PuzzleNumber puzzle{};
    int revision = 0;
    // From the puzzle's start, through that revision's tree or `defence`, to the move in question.
    std::vector<chess::Move> line;
    puzzle::Defence defence;
    AppealStatus status = AppealStatus::queued;
};
BOOST_DESCRIBE_STRUCT(Appeal, (), (id, puzzle, revision, line, defence, status))

// Takes no notice of the queue's limits.
void queue_appeal(Database& database, const solving::TurnKey& turn, chess::Move move, bool denied);

// Verdicts before repairs, and denied moves before others; then those that most people played.
// One on which the engine has failed goes to the back, and in the end is put off.
std::optional<Appeal> next_appeal(Database& database, std::int64_t now);

// Searches deeply the moves whose verdicts were in doubt. Where a move proves good, it overturns
// the attempts that failed by it, and then repairs or retires the puzzle.
class Appeals final : public solving::AppealDesk {
public:
    // `recheck_nodes` is for a puzzle that has to be solved again.
    Appeals(const Context& context, engines::SearchQueue& searches, engines::Referee& referee,
            std::int64_t recheck_nodes);

    bool lodge(Database& database, UserId user, const solving::TurnKey& turn, chess::Move move,
               bool denied) override;
    std::vector<std::vector<chess::Move>> queued(Database& database, PuzzleNumber puzzle) override;
    std::optional<ReportId> report_on(Database& database, const solving::Asked& attempt) override;

private:
    void hear_all(const std::stop_token& stop);
    void decide(const Appeal& appeal, uci::Engine& engine);
    void mend(const Appeal& appeal, uci::Engine& engine);
    std::optional<mine::Recheck> repair_for(const store::StoredPuzzle& stored, const Appeal& appeal,
                                            uci::Engine& engine);

    const Context& context_;
    engines::SearchQueue& searches_;
    engines::Referee& referee_;
    std::int64_t recheck_nodes_;
    base::Background hearings_;
};

} // namespace tactix::appeals
