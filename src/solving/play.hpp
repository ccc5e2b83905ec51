#pragma once

#include "solving/attempt_view.hpp"
#include "solving/machine.hpp"
#include "solving/request.hpp"
#include "solving/tried_move.hpp"

// Playing an attempt: each request becomes an event, and is answered with what came of it.
namespace tactix::solving {

struct AttemptAnswer : AttemptView, InRun {};
BOOST_DESCRIBE_STRUCT(AttemptAnswer, (AttemptView, InRun), ())

base::Task<AttemptAnswer> begin_attempt(Trainer& trainer, accounts::User user,
                                        AttemptRequest request);
AttemptAnswer view_attempt(Trainer& trainer, AttemptKey key);

// For giving up, pausing and resuming. An attempt that is over stays as it is: the answer shows
// that.
AttemptAnswer apply_event(Trainer& trainer, AttemptKey key, decltype(Event::what) what);
HintView take_hint(Trainer& trainer, AttemptKey key);

// The most that a slow connection gets back for one move, besides the time that it was cut.
inline constexpr std::int64_t max_lag_ms = 10'000;

struct MoveRequest {
    std::string move; // UCI or SAN
    // Where time is limited, the move counts as made when the solver's own clock showed this.
    std::optional<std::int64_t> elapsed_ms;
    // How many moves the solver knows to have been made. Without it, the last move is never new.
    std::optional<std::int64_t> moves_made;
    std::int64_t waited_ms = 0; // for an answer, since it was first sent
};
BOOST_DESCRIBE_STRUCT(MoveRequest, (), (move, elapsed_ms, moves_made, waited_ms))

struct RefutationView : engines::Refutation {
    std::optional<explanation::Explanation> reasons; // if it is available
};
BOOST_DESCRIBE_STRUCT(RefutationView, (engines::Refutation), (reasons))

struct MoveAnswer : Aftermath, InRun {
    judge::Verdict verdict{};
    chess::Move move;
    std::optional<chess::Move> reply;
    std::optional<DefenceView> defence;
    base::Flag provisional;
    base::Flag appeal;
    base::Flag unsearched;
    std::optional<std::size_t> moves_made;
    std::optional<std::int64_t> elapsed_ms;
    std::optional<RefutationView> refutation; // of a retry that is not correct
};
BOOST_DESCRIBE_STRUCT(MoveAnswer, (Aftermath, InRun),
                      (verdict, move, reply, defence, provisional, appeal, unsearched, moves_made,
                       elapsed_ms, refutation))

// The attempt's last move, sent again, changes nothing.
base::Task<MoveAnswer> play_move(Trainer& trainer, AttemptKey key, MoveRequest request);

struct RetryRequest {
    std::vector<std::string> moves; // the solver's, of which all but the last are correct ones
};
BOOST_DESCRIBE_STRUCT(RetryRequest, (), (moves))

// The verdict on a move in another try at an attempt that is over. The attempt stays as it is.
base::Task<MoveAnswer> retry(Trainer& trainer, AttemptKey key, RetryRequest request);

// Why the move that ended the attempt fails, if the engine can say.
base::Task<RefutationView> refute_attempt(Trainer& trainer, AttemptKey key);

} // namespace tactix::solving
