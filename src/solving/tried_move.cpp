#include "solving/tried_move.hpp"

namespace tactix::solving {
namespace {

TurnKey turn_of(const TriedMove& tried) {
    const auto& branching = tried.before.branching();
    return {tried.loaded.attempt.puzzle, tried.loaded.attempt.revision, tried.before.played(),
            branching ? *branching->defence : puzzle::Defence{}};
}

base::Task<engines::Ruling> ruling_on(Trainer& trainer, const TriedMove& tried,
                                      const puzzle::Puzzle& asked, std::optional<UserId> waiting) {
    engines::MoveInPuzzle question{asked, tried.before.place(), tried.move,
                                   tried.loaded.met.retired};
    if (!tried.before.expects(tried.move)) {
        question.evidence = trainer.context.pool.read(
            [&](Database& database) { return evidence_on(database, turn_of(tried)); });
    }
    if (waiting) co_return co_await trainer.referee.rule(question, *waiting);
    co_return co_await trainer.referee.rule_on_retry(question);
}

} // namespace

base::Task<void> TriedMove::rule(Trainer& trainer, std::optional<UserId> waiting) {
    using judge::Verdict;
    ruling = co_await ruling_on(trainer, *this, before.asked(), waiting);
    if (ruling.verdict != Verdict::wrong || before.asked().goal != puzzle::Goal::mate ||
        announces_mates(loaded.attempt.mode))
        co_return;
    // Nobody has asked for the fastest mate, so a slower win is good.
    puzzle::Puzzle as_win = before.asked();
    as_win.goal = puzzle::Goal::win;
    const engines::Ruling second = co_await ruling_on(trainer, *this, as_win, waiting);
    if (second.verdict != Verdict::wrong) ruling.verdict = Verdict::good;
    ruling.provisional = ruling.provisional || second.provisional;
}

void TriedMove::lodge_appeal(Trainer& trainer, Database& database) {
    ruling.appealable =
        ruling.appealable && trainer.appeals.lodge(database, loaded.attempt.user, turn_of(*this),
                                                   move, ruling.verdict != judge::Verdict::correct);
}

void TriedMove::ask_for_checks(Trainer& trainer, Database& database) {
    const bool is_doubted_failure = ruling.appealable && ruling.verdict == judge::Verdict::wrong;
    lodge_appeal(trainer, database);
    if (ruling.awaits_check || (is_doubted_failure && !ruling.appealable))
        await_check(database, turn_of(*this), move);
}

tl::expected<chess::Move, chess::MoveError> read_move(const chess::Position& position,
                                                      std::string_view text) {
    return chess::Move::from_uci(text) ? chess::parse_uci(position, text)
                                       : chess::parse_san(position, text);
}

chess::Move legal_move(const chess::Position& position, std::string_view text) {
    const auto move = read_move(position, text);
    if (!move) throw Refusal(Fault::bad_input, move.error().describe(text));
    return *move;
}

} // namespace tactix::solving
