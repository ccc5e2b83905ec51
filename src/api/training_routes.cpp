#include "api/routes.hpp"
#include "library/path.hpp"
#include "personal/progress.hpp"
#include "solving/own_notes.hpp"

namespace tactix::api {
namespace {

void add_drill_routes(Routes& routes) {
    using enum Access;
    routes.add("GET /drills", {guests, slow}, [](Call& call) {
        return named("kinds", drills::list_kinds(call.context, call.user()));
    });
    routes.add("POST /drills", {guests, slow}, [](Call& call, const drills::DrillRequest& request) {
        call.stored_user();
        return call.app.drills.start(call.visitor, request);
    });
    routes.add(
        "POST /drills/{drill}/moves", guests, [](Call& call, const drills::DrillMove& request) {
            return call.app.drills.move(call.visitor, call.id<drills::DrillId>("drill"), request);
        });
    routes.add("POST /drills/{drill}/give-up", guests, [](Call& call) {
        return call.app.drills.give_up(call.user(), call.id<drills::DrillId>("drill"));
    });
}

} // namespace

void add_training_routes(Routes& routes) {
    using enum Access;
    add_drill_routes(routes);
    routes.add("GET /me/progress", {guests, slow},
               [](Call& call, const personal::ProgressRequest& request) {
                   return view_progress(call.context, call.user(), request);
               });
    routes.add("GET /path", {guests, slow},
               [](Call& call) { return library::path_for(call.context, call.user()); });
    routes.add("GET /path/{theme}", guests, [](Call& call) {
        return library::example_of(call.context, call.stored_user(), call.path.at("theme"));
    });
    routes.add("GET /me/notes", {guests, slow}, [](Call& call) {
        return named("notes", solving::list_own_notes(call.context, call.user()));
    });
    routes.add("PUT /puzzles/{id}/note", guests,
               [](Call& call, const solving::OwnNoteRequest& request) {
                   write_own_note(call.context, call.stored_user(), call.path.at("id"), request);
               });
}

} // namespace tactix::api
