#include "api/routes.hpp"
#include "api/views.hpp"
#include "formats/jsonl.hpp"
#include "rating/blitz.hpp"
#include "store/collections.hpp"
#include "store/personal_data.hpp"
#include "store/records.hpp"
#include "store/selection.hpp"
#include "train/disclosure.hpp"
#include "train/my_games.hpp"
#include "train/profile.hpp"

#include <fmt/format.h>

#include <cmath>

namespace tactix::api {
namespace {

constexpr std::int64_t newest = std::numeric_limits<std::int64_t>::max();

Json history_json(const store::LoggedAttempt& logged) {
    const store::Attempt& attempt = logged.attempt;
    const store::Ending& ending = *attempt.ending;
    Json json = {{"attempt", std::to_string(attempt.id)},
                 {"puzzle", logged.puzzle_id},
                 {"mode", word(attempt.mode)},
                 {"result", word(ending.result)},
                 {"at", ending.at},
                 {"time_ms", attempt.time_ms(ending.at)},
                 {"fen", logged.fen},
                 {"setup", logged.setup},
                 {"moves", moves_json(attempt.moves)},
                 {"revision", attempt.revision},
                 {"puzzle_rating", ending.puzzle.value}};
    if (attempt.was_skipped()) json["skipped"] = true;
    // Between the ratings as they are shown, so that the figures add up.
    if (attempt.moved_rating())
        json["rating_change"] =
            std::lround(ending.user_after.value) - std::lround(ending.user_before);
    return json;
}

// All that the log holds of an attempt.
Json exported_attempt_json(const store::LoggedAttempt& logged) {
    const store::Attempt& attempt = logged.attempt;
    const store::Ending& ending = *attempt.ending;
    Json json = history_json(logged);
    json.update({{"started_at", attempt.started_at},
                 {"rated", attempt.rated},
                 {"hints", attempt.hints},
                 {"score", ending.score},
                 {"puzzle_rd", ending.puzzle.rd},
                 {"rating_before", ending.user_before},
                 {"rating_after", ending.user_after.value},
                 {"rd_after", ending.user_after.rd}});
    if (ending.refunded) json["refunded"] = true;
    if (!ending.overturned_by.empty()) json["overturned_by"] = ending.overturned_by;
    if (attempt.run) json["run"] = std::to_string(*attempt.run);
    if (attempt.cycle)
        json.update({{"deck", std::to_string(*attempt.deck)}, {"cycle", *attempt.cycle}});
    return json;
}

Json schedule_json(const std::pair<std::string, store::Card>& named) {
    const auto& [puzzle, card] = named;
    return {{"puzzle", puzzle},
            {"stability", card.memory.stability},
            {"difficulty", card.memory.difficulty},
            {"reviewed_at", card.reviewed_at},
            {"due_at", card.due_at}};
}

std::vector<store::LoggedAttempt> page_of_history(const Call& call, std::int64_t before,
                                                  int limit) {
    return call.context.pool.read([&](store::Database& database) {
        return store::attempt_log(database, call.user().id, before, limit);
    });
}

http::Response get_history(Call& call) {
    const int limit = static_cast<int>(call.query.integer_if_any("limit").value_or(20));
    auto page =
        page_of_history(call, call.query.integer_if_any("before").value_or(newest), limit + 1);
    Json json;
    if (std::ssize(page) > limit) {
        page.pop_back();
        json["next"] = std::to_string(page.back().attempt.id);
    }
    json["attempts"] = list_json(page, history_json);
    return json_response(json);
}

http::Response get_ratings(Call& call) {
    const auto point_json = [](const store::RatingPoint& point) {
        return Json{{"at", point.at}, {"rating", point.rating.value}, {"rd", point.rating.rd}};
    };
    const store::Mode mode =
        call.query.has("mode") ? call.query.word<store::Mode>("mode") : store::Mode::blitz;
    return json_response(
        {{"points",
          list_json(train::rating_chart(call.context, call.user().id, mode), point_json)}});
}

http::Response get_strengths(Call& call) {
    const auto strengths = train::theme_strengths(call.context, call.user());
    const auto strength_json = [](const train::ThemeStrength& strength) {
        return Json{{"theme", name(strength.theme)},
                    {"attempts", strength.attempts},
                    {"solved", strength.solved},
                    {"performance", strength.performance}};
    };
    Json json = {{"themes", list_json(strengths, strength_json)}};
    if (const auto weakest = train::theme_to_drill(strengths)) json["weakest"] = name(*weakest);
    return json_response(json);
}

http::Response get_leaderboard(Call& call) {
    int rank = 0;
    const auto place_json = [&](const store::User& user) {
        return Json{{"rank", ++rank},
                    {"name", *user.name},
                    {"rating", user.rating.value},
                    {"rd", user.rating.rd},
                    {"attempts", user.attempts}};
    };
    return json_response({{"max_rd", rating::settled_rd},
                          {"users", list_json(train::leaderboard(call.context), place_json)}});
}

http::Response dismiss_notice(Call& call) {
    train::dismiss_notice(call.context, call.user().id, call.path_id("notice"));
    return empty_response();
}

// As a line of JSON Lines has each, with its notes and games. One that is at stake is left out.
std::string collections_text(const Call& call, store::Database& database,
                             train::Disclosure& disclosure) {
    const std::int64_t user = call.user().id;
    const train::Stakes stakes(database, user, call.context.clock());
    std::vector<std::string> collections;
    for (const store::Collection& collection : store::collections_owned_by(database, user)) {
        std::vector<std::string> records;
        for (const std::int64_t number : store::puzzles_of_collection(database, collection.id)) {
            constexpr int most_games = 1000;
            const puzzle::Record record =
                store::load_record(database, store::puzzle_by_number(database, number),
                                   {.user = user}, most_games, collection.id);
            if (stakes.include(record.puzzle)) continue;
            disclosure.add(record.puzzle);
            records.push_back(formats::to_json_line(record));
        }
        collections.push_back(
            fmt::format(R"({{"name":{},"shared":{},"puzzles":{},"records":[{}]}})",
                        json_response(collection.name).body, collection.shared,
                        Json(store::collection_puzzle_ids(database, collection.id)).dump(),
                        fmt::join(records, ",")));
    }
    return fmt::format("[{}]", fmt::join(collections, ","));
}

// Without its closing brace.
std::string belongings_text(const Call& call) {
    const std::int64_t user = call.user().id;
    const auto decks = train::list_decks(call.context, user);
    Json json = {{"user", me_json(call.context, call.user())}};
    train::Disclosure disclosure;
    std::string rest;
    call.context.pool.read([&](store::Database& database) {
        json["reports"] = list_json(call.trainer.reports.of(user), report_json);
        json["games"] = train::annotated_games(database, {.user = user});
        json["linked_accounts"] = list_json(store::linked_accounts_of(database, user),
                                            [](const auto& account) { return account.source; });
        json["schedules"] = list_json(store::cards_of(database, user), schedule_json);
        json["decks"] = list_json(decks, [&](const train::DeckSummary& summary) {
            Json deck = deck_json(summary);
            deck["puzzles"] = store::deck_puzzle_ids(database, summary.deck);
            return deck;
        });
        rest = R"(,"collections":)" + collections_text(call, database, disclosure);
        for (const auto& [name, list] : store::personal_data_of(database, user))
            rest += fmt::format(R"(,"{}":{})", name, list);
    });
    train::disclose(call.context, user, disclosure);
    std::string text = json_response(json).body;
    text.pop_back();
    return text + rest;
}

// Long lists are written as text: as one JSON value, they would take ten times the memory.
http::Response get_export(Call& call) {
    constexpr int page_size = 1000;
    std::string text = belongings_text(call) + R"(,"attempts":[)";
    std::string_view separator;
    for (auto page = page_of_history(call, newest, page_size); !page.empty();
         page = page_of_history(call, page.back().attempt.id, page_size)) {
        for (const store::LoggedAttempt& logged : page) {
            text += std::exchange(separator, ",\n");
            text += exported_attempt_json(logged).dump();
        }
    }
    return http::download("application/json", "tactix-data.json", std::move(text += "]}\n"));
}

} // namespace

Routes profile_routes() {
    return {
        {"GET", "/api/v1/me/attempts", get_history},
        {"GET", "/api/v1/me/ratings", get_ratings, slow},
        {"GET", "/api/v1/me/themes", get_strengths, slow},
        {"GET", "/api/v1/me/export", get_export, slow},
        {"DELETE", "/api/v1/me/notices/{notice}", dismiss_notice},
        {"GET", "/api/v1/leaderboard", get_leaderboard},
    };
}

} // namespace tactix::api
