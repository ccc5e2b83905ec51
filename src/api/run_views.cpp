#include "api/run_views.hpp"

#include "api/attempt_views.hpp"
#include "api/views.hpp"
#include "train/ladder.hpp"

namespace tactix::api {
namespace {

Json run_puzzle_json(const store::LoggedAttempt& logged) {
    const store::Attempt& attempt = logged.attempt;
    return {{"attempt", std::to_string(attempt.id)},
            {"puzzle", logged.puzzle_id},
            {"fen", logged.fen},
            {"setup", logged.setup},
            {"result", word(attempt.ending->result)},
            {"failed", attempt.was_failed()},
            {"excused", attempt.excused},
            {"time_ms", attempt.time_ms(attempt.ending->at)},
            {"rating", attempt.ending->puzzle.value}};
}

} // namespace

Json run_json(const train::RunView& view) {
    const store::Run& run = view.run;
    const train::Tally& tally = view.tally;
    Json json = {{"id", std::to_string(run.id)},   {"kind", word(run.mode)},
                 {"at", run.started_at},           {"score", tally.score},
                 {"over", run.ending.has_value()}, {"length", run.puzzles.size()},
                 {"moves", tally.moves},           {"mistakes", tally.mistakes},
                 {"combo", tally.combo},           {"best_combo", tally.best_combo},
                 {"skips_left", tally.skips_left}};
    json["filter"] = Json::parse(run.filter);
    if (tally.clock_ms) json["clock_ms"] = *tally.clock_ms;
    if (std::ssize(run.puzzles) < train::short_run) {
        json["short_reason"] = fmt::format(
            "This run is short, as there {} to choose from. A wider choice, or more games, would "
            "make it longer.",
            run.puzzles.size() == 1 ? "is only one puzzle"
                                    : fmt::format("are only {} puzzles", run.puzzles.size()));
    }
    if (run.ending) {
        json.update({{"ending", word(*run.ending)},
                     {"best_before", view.best_before},
                     {"puzzles", list_json(view.attempts, run_puzzle_json)}});
    }
    return json;
}

Json with_run(Json answer, const train::Context& context, const store::Attempt& attempt) {
    if (train::rules_of(attempt.mode).run == nullptr) return answer;
    const train::RunView view = train::view_run(context, {attempt.user, *attempt.run});
    answer["run"] = run_json(view);
    if (view.open_attempt && view.open_attempt != attempt.id)
        answer["next"] =
            attempt_json(train::view_attempt(context, {attempt.user, *view.open_attempt}));
    return answer;
}

} // namespace tactix::api
