#include "api/routes.hpp"
#include "jobs/linked_accounts.hpp"
#include "library/collections.hpp"
#include "library/games.hpp"
#include "library/insights.hpp"
#include "personal/losses.hpp"

namespace tactix::api {
namespace {

CollectionId collection_id(const Call& call) {
    return call.id<CollectionId>("collection");
}

void add_collection_routes(Routes& routes) {
    using enum Access;
    routes.add("GET /collections", {guests, slow}, [](Call& call) {
        return named("collections", library::visible_collections(call.context, call.user()));
    });
    routes.add("PATCH /collections/{collection}", members,
               [](Call& call, const library::CollectionChange& change) {
                   return change_collection(call.context, call.visitor.user, collection_id(call),
                                            change);
               });
    routes.add("DELETE /collections/{collection}", {members, bulk}, [](Call& call) {
        library::erase_collection(call.context, call.user(), collection_id(call));
    });
    routes.add("DELETE /collections/{collection}/puzzles/{puzzle}", members, [](Call& call) {
        library::remove_puzzle(call.context, call.user(), collection_id(call),
                               call.path.at("puzzle"));
    });
    routes.add("GET /collections/{collection}/decks", {members, slow}, [](Call& call) {
        return named("decks",
                     personal::deck_losses(call.context, call.user(), collection_id(call)));
    });
    routes.add("GET /collections/{collection}/losses", {members, slow}, [](Call& call) {
        return personal::collection_losses(call.context, call.user(), collection_id(call));
    });
    routes.add("POST /imports", {members, upload}, [](Call& call, library::Upload request) {
        return call.app.uploads.add(call.visitor.user, std::move(request));
    });
    routes.add("GET /imports/{import}", members, [](Call& call) {
        return call.app.uploads.result_of(call.user(), call.path.at("import"));
    });
    routes.add("POST /imports/turn", {members, bulk},
               [](Call& call, const library::TurnRequest& request) {
                   return call.app.uploads.turn_round(call.visitor.user, request);
               });
    routes.add("POST /collections/{collection}/mend", {members, bulk},
               [](Call& call, const library::Patience& patience) {
                   return call.app.uploads.mend(call.user(), collection_id(call), patience);
               });
    routes.add("POST /imports/check", {members, bulk},
               [](Call& call, const library::CheckRequest& request) {
                   return call.app.uploads.check(call.visitor.user, request);
               });
}

void add_game_routes(Routes& routes) {
    using enum Access;
    routes.add("GET /me/games", {guests, slow},
               [](Call& call, const library::GamesRequest& request) {
                   return page_of_games(call.context, call.user(), request);
               });
    routes.add("GET /me/games/{game}", guests, [](Call& call) {
        return library::view_game(call.context, call.user(), call.id<ReviewId>("game"));
    });
    routes.add("GET /me/games/{game}/pgn", guests, [](Call& call) {
        const auto game = call.id<ReviewId>("game");
        const std::string pgn =
            library::annotated_game(call.context, call.user(), game, call.language());
        return in_language(
            http::download("application/x-chess-pgn", fmt::format("game-{}.pgn", game), pgn),
            call.language());
    });
    routes.add("GET /me/insights", {guests, slow},
               [](Call& call, const library::InsightsRequest& request) {
                   return insights_for(call.context, call.user(), request);
               });

    routes.add("POST /jobs", {guests, upload}, [](Call& call, const jobs::JobRequest& request) {
        call.app.jobs.admit(call.visitor, request);
        return call.app.jobs.submit(call.stored_user(), request);
    });
    routes.add("GET /jobs", guests, [](Call& call) {
        return named("jobs", jobs::list_jobs(call.context, call.user()));
    });
    routes.add("GET /jobs/{job}", guests, [](Call& call) {
        return jobs::view_job(call.context, call.user(), call.id<JobId>("job"));
    });
    routes.add("POST /jobs/{job}/cancel", guests, [](Call& call) {
        return jobs::cancel_job(call.context, call.user(), call.id<JobId>("job"));
    });
    routes.add("GET /me/accounts", guests, [](Call& call) {
        return named("accounts", jobs::linked_accounts_of(call.context, call.user()));
    });
    routes.add("DELETE /me/accounts/{account}", guests, [](Call& call) {
        jobs::unlink_account(call.context, call.user(), call.id<LinkedAccountId>("account"));
    });
}

} // namespace

void add_library_routes(Routes& routes) {
    using enum Access;
    add_collection_routes(routes);
    add_game_routes(routes);
    routes.add("GET /admin/lichess-import", admins,
               [](Call& call) { return call.app.lichess_import.view(); });
    routes.add("POST /admin/lichess-import", admins,
               [](Call& call, const library::LichessImportRequest& request) {
                   return call.app.lichess_import.start(request);
               });
    routes.add("POST /admin/lichess-import/stop", admins,
               [](Call& call) { return call.app.lichess_import.stop(); });
    routes.add("GET /themes", anyone,
               [](Call& call) { return named("themes", library::list_themes(call.context)); });
    routes.add("GET /puzzles/{id}", guests, [](Call& call) {
        return library::view_puzzle(call.context, call.user(), call.path.at("id"));
    });
    // A guest is stored, so that the solutions stay given should they register.
    routes.add("GET /worksheet", {guests, bulk}, [](Call& call, const library::SampleOrder& order) {
        call.stored_user();
        return file_response(call.app.downloads.sample(call.visitor, order, call.language()));
    });
    routes.add(
        "POST /downloads", {guests, long_list}, [](Call& call, const library::ListOrder& order) {
            call.stored_user();
            return file_response(call.app.downloads.list(call.visitor, order, call.language()));
        });
}

} // namespace tactix::api
