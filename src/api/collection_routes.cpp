#include "api/routes.hpp"
#include "api/views.hpp"
#include "train/collections.hpp"
#include "train/erasure.hpp"

namespace tactix::api {
namespace {

Json collection_json(store::Database& database, const store::Collection& collection,
                     std::int64_t viewer) {
    const store::MarkCounts counts = store::count_marks(database, collection.id);
    const auto owner =
        collection.owner ? store::find_user(database, *collection.owner) : std::nullopt;
    return {{"id", collection.id},
            {"name", collection.name},
            {"owner", owner ? nullable(owner->name) : Json()},
            {"mine", collection.owner == viewer},
            {"shared", collection.shared},
            {"puzzles", collection.puzzles},
            {"counts",
             {{"mistakes", counts.mistakes}, {"missed", counts.missed}, {"found", counts.found}}}};
}

http::Response get_collections(Call& call) {
    const std::int64_t user = call.user().id;
    return call.context.pool.read([&](store::Database& database) {
        const auto view = [&](const store::Collection& collection) {
            return collection_json(database, collection, user);
        };
        return json_response(
            {{"collections", list_json(store::list_collections(database, {.user = user}), view)}});
    });
}

http::Response patch_collection(Call& call) {
    const std::int64_t user = call.registered_user().id;
    train::CollectionChange change{.add_to_library = call.body.flag("add_to_library")};
    if (call.body.has("name")) change.name = call.body.text("name");
    if (call.body.has("shared")) change.shared = call.body.boolean("shared");
    return call.context.pool.write([&](store::Database& database) {
        const auto changed = train::change_collection(database, call.path_id("collection"),
                                                      call.user(), change, call.context.clock());
        return json_response(collection_json(database, changed, user));
    });
}

http::Response delete_own_collection(Call& call) {
    train::erase_collection(call.context, call.registered_user().id, call.path_id("collection"));
    return empty_response();
}

} // namespace

Routes collection_routes() {
    return {
        {"GET", "/api/v1/collections", get_collections, slow},
        {"PATCH", "/api/v1/collections/{collection}", patch_collection},
        {"DELETE", "/api/v1/collections/{collection}", delete_own_collection, slow},
    };
}

} // namespace tactix::api
