#include "api/filter_input.hpp"
#include "api/routes.hpp"
#include "api/views.hpp"

namespace tactix::api {
namespace {

http::Response get_decks(Call& call) {
    return json_response(
        {{"decks", list_json(train::list_decks(call.context, call.user().id), deck_json)}});
}

http::Response post_deck(Call& call) {
    constexpr std::array<std::string_view, 2> schedules{"spaced", "woodpecker"};
    const Input& body = call.body;
    train::DeckRequest request{.name = body.text("name"), .size = 50};
    if (body.has("schedule"))
        request.woodpecker = schedules.at(body.choice("schedule", schedules)) == "woodpecker";
    request.filter = filter_in(body);
    if (body.has("copy_of")) request.copy_of = body.text("copy_of");
    if (body.has("size")) request.size = static_cast<int>(body.integer("size"));
    return json_response(deck_json(train::make_deck(call.context, call.stored_user().id, request)));
}

http::Response delete_deck(Call& call) {
    train::discard_deck(call.context, call.user().id, call.path.at("deck"));
    return empty_response();
}

template <bool starred>
http::Response set_star(Call& call) {
    train::set_starred(call.context, call.stored_user().id, call.path.at("id"), starred);
    return empty_response();
}

} // namespace

Routes deck_routes() {
    return {
        {"GET", "/api/v1/decks", get_decks, slow},
        {"POST", "/api/v1/decks", post_deck, slow},
        {"DELETE", "/api/v1/decks/{deck}", delete_deck},
        {"PUT", "/api/v1/puzzles/{id}/star", set_star<true>},
        {"DELETE", "/api/v1/puzzles/{id}/star", set_star<false>},
    };
}

} // namespace tactix::api
