#include "api/routes.hpp"
#include "offline/replay.hpp"
#include "solving/play.hpp"
#include "solving/profile.hpp"

namespace tactix::api {
namespace {

namespace event = solving::event;

solving::AttemptKey attempt_key(const Call& call) {
    return {call.user(), call.id<AttemptId>("attempt")};
}

template <typename What>
solving::AttemptAnswer apply(Call& call, const What& what) {
    return apply_event(call.app.trainer, attempt_key(call), what);
}

template <void (*change)(const Context&, solving::RunKey) = nullptr>
solving::RunView run_after(Call& call) {
    const solving::RunKey key{call.user(), call.id<RunId>("run")};
    if constexpr (change != nullptr) change(call.context, key);
    return view_run(call.context, key);
}

template <bool Starred>
void set_star(Call& call) {
    solving::set_starred(call.context, call.stored_user(), call.path.at("id"), Starred);
}

// A request that waits for a search holds no thread, so none of these counts as slow.
void add_attempt_routes(Routes& routes) {
    using enum Access;
    routes.add("POST /attempts/{attempt}/moves", guests,
               [](Call& call, const solving::MoveRequest& request) {
                   return play_move(call.app.trainer, attempt_key(call), request);
               });
    routes.add("POST /attempts", guests, [](Call& call, const solving::AttemptRequest& request) {
        call.stored_user();
        return begin_attempt(call.app.trainer, call.visitor.user, request);
    });
    routes.add("GET /attempts/{attempt}", guests,
               [](Call& call) { return view_attempt(call.app.trainer, attempt_key(call)); });
    routes.add("POST /attempts/{attempt}/give-up", guests,
               [](Call& call) { return apply(call, event::GiveUp{}); });
    routes.add("POST /attempts/{attempt}/pause", guests, apply<event::Pause>);
    routes.add("POST /attempts/{attempt}/resume", guests, apply<event::Resume>);
    routes.add("POST /attempts/{attempt}/hint", guests,
               [](Call& call) { return take_hint(call.app.trainer, attempt_key(call)); });
    routes.add("POST /attempts/{attempt}/retry", guests,
               [](Call& call, const solving::RetryRequest& request) {
                   return retry(call.app.trainer, attempt_key(call), request);
               });
    routes.add("GET /attempts/{attempt}/refutation", guests,
               [](Call& call) { return refute_attempt(call.app.trainer, attempt_key(call)); });
    routes.add("POST /analysis", guests, [](Call& call, const solving::LineRequest& request) {
        return call.app.analysis.analyse(call.visitor, request);
    });
    routes.add("POST /play-on", guests, [](Call& call, const solving::PlayOnRequest& request) {
        return call.app.analysis.play_on(call.visitor, request);
    });
}

void add_run_and_deck_routes(Routes& routes) {
    using enum Access;
    routes.add("POST /runs", {guests, slow}, [](Call& call, const solving::RunRequest& request) {
        return view_run(call.context, start_run(call.context, call.stored_user(), request));
    });
    routes.add("GET /runs", guests, [](Call& call, const solving::RecordsRequest& request) {
        return records_of(call.context, call.user(), request);
    });
    routes.add("GET /runs/{run}", guests, run_after<>);
    routes.add("POST /runs/{run}/skip", guests, run_after<solving::skip_puzzle>);
    routes.add("POST /runs/{run}/stop", guests, run_after<solving::stop_run>);
    routes.add("POST /runs/{run}/memorize", guests, run_after<solving::keep_failures>);

    routes.add("GET /decks", {guests, slow}, [](Call& call) {
        return named("decks", solving::list_decks(call.context, call.user()));
    });
    routes.add("POST /decks", {guests, bulk}, [](Call& call, const solving::DeckRequest& request) {
        return make_deck(call.context, call.stored_user(), request);
    });
    routes.add("DELETE /decks/{deck}", guests, [](Call& call) {
        solving::discard_deck(call.context, call.user(), call.path.at("deck"));
    });
    routes.add("PUT /puzzles/{id}/star", guests, set_star<true>);
    routes.add("DELETE /puzzles/{id}/star", guests, set_star<false>);
}

void add_pack_routes(Routes& routes) {
    using enum Access;
    routes.add("POST /packs", {guests, slow}, [](Call& call, const offline::PackRequest& request) {
        call.stored_user();
        return call.app.packs.make(call.visitor.user, request);
    });
    // Its body has room for a pack's thousand attempts.
    constexpr http::Allowance many_attempts{http::Lane::slow, std::size_t{512} * 1024};
    routes.add("POST /packs/{pack}/attempts", {guests, many_attempts},
               [](Call& call, const offline::ReplayRequest& request) {
                   return replay(call.app.trainer, call.user(), call.id<PackId>("pack"), request);
               });
}

} // namespace

void add_solving_routes(Routes& routes) {
    using enum Access;
    add_attempt_routes(routes);
    add_run_and_deck_routes(routes);
    add_pack_routes(routes);
    routes.add("GET /me/attempts", guests, [](Call& call, const solving::HistoryRequest& request) {
        return history_of(call.context, call.user(), request);
    });
    routes.add("GET /me/ratings", {guests, slow},
               [](Call& call, const solving::ChartRequest& request) {
                   return named("points", chart_of(call.context, call.user(), request));
               });
    routes.add("GET /me/themes", {guests, slow},
               [](Call& call) { return solving::strengths_of(call.context, call.user()); });
    routes.add("GET /leaderboard", anyone,
               [](Call& call) { return solving::leaderboard(call.context); });
}

} // namespace tactix::api
