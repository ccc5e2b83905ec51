#include "api/routes.hpp"
#include "api/views.hpp"
#include "train/erasure.hpp"

// What a deletion would lose, for the dialog that asks about it.
namespace tactix::api {
namespace {

Json class_losses_json(const train::ClassLosses& losses) {
    return {{"id", losses.record.id},
            {"name", losses.record.name},
            {"pupils", losses.pupils},
            {"assignments", losses.assignments},
            {"tries", losses.tries},
            {"accounts", losses.accounts},
            {"deck_users", losses.decks.users},
            {"deck_puzzles", losses.decks.puzzles}};
}

http::Response get_deck_losses(Call& call) {
    const auto loss_json = [](const train::DeckLoss& loss) {
        return Json{{"name", loss.name}, {"size", loss.size}, {"lost", loss.lost}};
    };
    const auto losses =
        train::deck_losses(call.context, call.registered_user().id, call.path_id("collection"));
    return json_response({{"decks", list_json(losses, loss_json)}});
}

http::Response get_collection_losses(Call& call) {
    const auto losses = train::collection_losses(call.context, call.registered_user().id,
                                                 call.path_id("collection"));
    return json_response({{"puzzles", losses.puzzles},
                          {"games", losses.games},
                          {"linked_accounts", losses.linked_accounts},
                          {"in_homework", losses.in_homework},
                          {"other_users", losses.others_decks.users},
                          {"others_deck_puzzles", losses.others_decks.puzzles}});
}

http::Response get_class_losses(Call& call) {
    return json_response(class_losses_json(
        train::class_losses(call.context, {call.registered_user().id, call.path_id("class")})));
}

http::Response get_account_losses(Call& call) {
    const auto losses = train::account_losses(call.context, call.user());
    return json_response({{"attempts", losses.attempts},
                          {"decks", losses.decks},
                          {"collections", losses.collections},
                          {"puzzles", losses.puzzles},
                          {"games", losses.games},
                          {"linked_accounts", losses.linked_accounts},
                          {"in_homework", losses.in_homework},
                          {"classes", list_json(losses.classes, class_losses_json)}});
}

} // namespace

Routes loss_routes() {
    return {
        {"GET", "/api/v1/collections/{collection}/decks", get_deck_losses, slow},
        {"GET", "/api/v1/collections/{collection}/losses", get_collection_losses, slow},
        {"GET", "/api/v1/classes/{class}/losses", get_class_losses, slow},
        {"GET", "/api/v1/me/losses", get_account_losses, slow},
    };
}

} // namespace tactix::api
