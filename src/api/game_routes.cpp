#include "api/routes.hpp"
#include "api/views.hpp"
#include "pgn/notation.hpp"
#include "puzzle/explanation.hpp"
#include "review/annotated_pgn.hpp"
#include "train/my_games.hpp"

#include <cmath>

namespace tactix::api {
namespace {

Json white_score_json(const review::Review& review, std::size_t plies) {
    const chess::Score score = review.white_score(plies);
    return {{"score", score.is_mate() ? Json{{"mate", score.mate_moves()}}
                                      : Json{{"pawns", score.value() / 100.0}}},
            {"chances", std::round(1000 * score.chances()) / 1000}};
}

Json tally_json(const review::Review& review, chess::Color side) {
    std::array<int, 3> counts{};
    for (std::size_t ply = 0; ply < review.game.moves.size(); ++ply) {
        const auto judgement = review.judgement(ply);
        if (judgement && review.mover(ply) == side)
            ++counts.at(static_cast<std::size_t>(*judgement));
    }
    const auto [inaccuracies, mistakes, blunders] = counts;
    return {{"accuracy", std::round(10 * review.accuracy(side)) / 10},
            {"inaccuracies", inaccuracies},
            {"mistakes", mistakes + blunders},
            {"blunders", blunders}};
}

Json game_summary_json(const store::StoredReview& stored) {
    const review::Review& review = stored.review;
    const review::Facts& facts = review.facts;
    const auto player = [&](std::string_view tag) {
        return review.game.tag(tag).empty() ? "?" : review.game.tag(tag);
    };
    Json json = tally_json(review, facts.side);
    json.update({{"id", std::to_string(stored.id)},
                 {"white", player("White")},
                 {"black", player("Black")},
                 {"result", pgn::as_result(review.game.tag("Result")).value_or("*")},
                 {"side", facts.side == chess::Color::white ? "white" : "black"}});
    if (!facts.played_at.starts_with("0000")) json["date"] = facts.played_at.substr(0, 10);
    if (!facts.opening.empty()) json["opening"] = facts.opening;
    return json;
}

Json reviewed_move_json(const train::GameInReview& game, std::size_t ply) {
    const review::Review& review = game.stored.review;
    Json json = white_score_json(review, ply + 1);
    json["move"] = review.game.moves[ply].uci();
    if (const auto judgement = review.judgement(ply)) json["judgement"] = name(*judgement);
    if (ply < review.game.clocks.size() && review.game.clocks[ply])
        json["clock"] = *review.game.clocks[ply];
    for (const review::Lesson& lesson : game.lessons) {
        if (lesson.ply != static_cast<int>(ply)) continue;
        json["puzzle"] = lesson.puzzle.id;
        if (!lesson.mistake) continue;
        json["cost"] = puzzle::explain_mistake(lesson.puzzle, *lesson.mistake);
        json["refutation"] = moves_json(lesson.mistake->continuation);
    }
    return json;
}

http::Response get_games(Call& call) {
    const Input& query = call.query;
    const train::GamesPage page = train::page_of_games(
        call.context, call.user().id, query.text_or_blank("player"), query.integer_if_any("before"),
        static_cast<int>(query.integer_if_any("limit").value_or(20)));
    Json json = {{"games", list_json(page.games, game_summary_json)}};
    if (page.more && !page.games.empty()) json["next"] = std::to_string(page.games.back().id);
    return json_response(json);
}

http::Response get_game(Call& call) {
    const auto game = train::game_in_review(call.context, call.user().id, call.path_id("game"));
    const review::Review& review = game.stored.review;
    Json json = game_summary_json(game.stored);
    json.update(white_score_json(review, 0));
    json.update({{"fen", review.game.start.fen()},
                 {"collection", game.stored.collection.value()},
                 {"opponent", tally_json(review, ~review.facts.side)},
                 {"moves", Json::array()}});
    for (std::size_t ply = 0; ply < review.game.moves.size(); ++ply)
        json["moves"].push_back(reviewed_move_json(game, ply));
    if (const auto ply = review.turning_point()) json["turning_point"] = *ply;
    return json_response(json);
}

http::Response get_game_pgn(Call& call) {
    const auto game = train::game_in_review(call.context, call.user().id, call.path_id("game"));
    return http::download("application/x-chess-pgn", fmt::format("game-{}.pgn", game.stored.id),
                          annotated_pgn(game.stored.review, game.lessons));
}

} // namespace

Routes game_routes() {
    return {
        {"GET", "/api/v1/me/games", get_games, slow},
        {"GET", "/api/v1/me/games/{game}", get_game},
        {"GET", "/api/v1/me/games/{game}/pgn", get_game_pgn},
    };
}

} // namespace tactix::api
