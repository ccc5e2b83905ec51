#include "api/attempt_views.hpp"
#include "api/filter_input.hpp"
#include "api/routes.hpp"
#include "api/run_views.hpp"
#include "api/settings.hpp"
#include "puzzle/solution_text.hpp"
#include "train/access.hpp"

#include <nlohmann/json.hpp>

namespace tactix::api {
namespace {

train::AttemptKey attempt_key(const Call& call) {
    return {.user = call.user().id, .attempt = call.path_id("attempt")};
}

http::Response attempt_response(const Call& call, const train::AttemptView& view,
                                bool resumed = false) {
    return json_response(with_run(attempt_json(view, resumed), call.context, view.attempt));
}

http::Response get_puzzle(Call& call) {
    return call.context.pool.read([&](store::Database& database) {
        const store::StoredPuzzle stored =
            train::visible_puzzle(database, call.path.at("id"), call.user().id);
        const puzzle::Puzzle& puzzle = stored.puzzle;
        return json_response(
            {{"id", puzzle.id},
             {"fen", puzzle.before.fen()},
             {"setup", puzzle.setup.uci()},
             {"rating", puzzle.rating},
             {"rd", puzzle.rd},
             {"retired", stored.retired},
             {"starred", store::is_starred(database, call.user().id, stored.number)}});
    });
}

http::Response post_attempt(Call& call) {
    const Input& body = call.body;
    train::AttemptRequest request{.mode = body.word<store::Mode>("mode")};
    if (body.has("puzzle")) request.puzzle = body.puzzle_id("puzzle");
    request.filter = filter_in(body);
    if (body.has("deck")) request.deck = body.text("deck");
    request.run = body.integer_if_any("run");
    request.assignment = body.integer_if_any("assignment");
    request.difficulty = body.has("difficulty") ? body.word<train::Difficulty>("difficulty")
                                                : preferred_difficulty(call.user());
    request.mix_saves = prefers_mixed_saves(call.user());
    const store::User& user = call.stored_user();
    const train::Started started = train::start_attempt(call.context, user, request);
    return attempt_response(
        call, train::view_attempt(call.context, {.user = user.id, .attempt = started.attempt}),
        started.resumed);
}

http::Response get_attempt(Call& call) {
    return attempt_response(call, train::view_attempt(call.context, attempt_key(call)));
}

http::Response post_move(Call& call) {
    const train::AttemptKey key = attempt_key(call);
    const train::MoveRequest request{.text = call.body.text("move"),
                                     .elapsed_ms = call.body.integer_if_any("elapsed_ms"),
                                     .moves_made = call.body.integer_if_any("moves_made")};
    const train::Played played =
        train::play_move(call.context, call.trainer.judge, call.trainer.appeals, key, request);
    return json_response(with_run(verdict_json(played), call.context, played.view.attempt));
}

http::Response post_retry(Call& call) {
    const auto moves = call.body.texts("moves");
    return json_response(retry_json(train::retry(call.context, call.trainer.judge,
                                                 call.trainer.appeals, attempt_key(call), moves)));
}

http::Response post_give_up(Call& call) {
    return attempt_response(call, train::give_up(call.context, attempt_key(call)));
}

http::Response post_hint(Call& call) {
    return json_response(hint_json(train::take_hint(call.context, attempt_key(call))));
}

http::Response post_pause(Call& call) {
    const std::int64_t idle_ms = call.body.integer_if_any("idle_ms").value_or(0);
    return json_response(attempt_json(train::pause(call.context, attempt_key(call), idle_ms)));
}

http::Response post_resume(Call& call) {
    const bool was_thinking = call.body.flag("was_thinking");
    return json_response(
        attempt_json(train::resume(call.context, attempt_key(call), was_thinking)));
}

http::Response get_refutation(Call& call) {
    return json_response(refutation_json(
        train::refute_attempt(call.context, call.trainer.judge, attempt_key(call))));
}

} // namespace

// A request that waits for the engine holds up no other, so none of these counts as slow.
Routes attempt_routes() {
    return {
        {"POST", "/api/v1/attempts/{attempt}/moves", post_move},
        {"POST", "/api/v1/attempts", post_attempt},
        {"GET", "/api/v1/attempts/{attempt}", get_attempt},
        {"POST", "/api/v1/attempts/{attempt}/give-up", post_give_up},
        {"POST", "/api/v1/attempts/{attempt}/hint", post_hint},
        {"POST", "/api/v1/attempts/{attempt}/pause", post_pause},
        {"POST", "/api/v1/attempts/{attempt}/resume", post_resume},
        {"POST", "/api/v1/attempts/{attempt}/retry", post_retry},
        {"GET", "/api/v1/attempts/{attempt}/refutation", get_refutation},
        {"GET", "/api/v1/puzzles/{id}", get_puzzle},
    };
}

} // namespace tactix::api
