#include "api/routes.hpp"
#include "api/views.hpp"
#include "chess/notation.hpp"
#include "train/play_on.hpp"

namespace tactix::api {
namespace {

// The fields `fen` and `moves`.
struct GivenLine {
    chess::Position start;
    std::vector<chess::Move> moves;
    chess::Position end;
};

GivenLine given_line(const Input& body) {
    const auto start = chess::Position::from_fen(body.text("fen"));
    if (!start)
        throw train::Refusal(train::Fault::bad_input, "this is no position: {}", start.error());
    GivenLine line{.start = *start, .end = *start};
    if (!body.has("moves")) return line;
    for (const std::string& text : body.texts("moves")) {
        const auto move = chess::Move::from_uci(text) ? chess::parse_uci(line.end, text)
                                                      : chess::parse_san(line.end, text);
        if (!move)
            throw train::Refusal(train::Fault::bad_input, "{} {}", text, move.error().describe());
        line.moves.push_back(*move);
        line.end.play(*move);
    }
    return line;
}

http::Response post_analysis(Call& call) {
    const puzzle::Evaluation found =
        call.trainer.judge.analysis().of(call.visitor, given_line(call.body).end);
    return json_response({{"score", score_json(found.score)}, {"line", moves_json(found.line)}});
}

Json slip_json(const train::Slip& slip) {
    Json json = {{"ply", slip.ply},
                 {"san", slip.san},
                 {"before", score_json(slip.before)},
                 {"after", score_json(slip.after)}};
    if (slip.better) json["better"] = slip.better->uci();
    return json;
}

http::Response post_play_on(Call& call) {
    constexpr std::array<std::string_view, 2> sides{"white", "black"};
    const GivenLine line = given_line(call.body);
    train::PlayedOn game{line.start, line.moves, line.start.turn(), call.body.flag("to_mate")};
    if (call.body.has("side"))
        game.side =
            call.body.choice("side", sides) == 0 ? chess::Color::white : chess::Color::black;
    const train::Answered answered =
        train::play_on(call.trainer.judge.analysis(), call.visitor, game);
    Json json = {{"score", score_json(answered.score)}, {"over", answered.finish.has_value()}};
    if (answered.reply) json["reply"] = answered.reply->uci();
    if (answered.finish) json["finish"] = store::word(*answered.finish);
    if (answered.slip) json["slip"] = slip_json(*answered.slip);
    return json_response(json);
}

} // namespace

Routes analysis_routes() {
    return {
        {"POST", "/api/v1/analysis", post_analysis},
        {"POST", "/api/v1/play-on", post_play_on},
    };
}

} // namespace tactix::api
