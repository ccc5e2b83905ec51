#include "drills/play.hpp"

#include "drills/choice.hpp"
#include "solving/play.hpp"

namespace tactix::drills {
namespace {

chess::Position start_of(const Drill& drill) {
    return chess::Position::from_fen(drill.fen).value();
}

bool goes_to_mate(const Drill& drill) {
    const chess::Position start = start_of(drill);
    return kind_named(drill.kind).goal == judge::PlayOnGoal::win &&
           judge::must_be_mated(start, start.turn());
}

solving::PlayOnRequest as_play_on(const Drill& drill) {
    return {{drill.fen, base::transformed(drill.moves, &chess::Move::uci)},
            std::nullopt,
            goes_to_mate(drill),
            kind_named(drill.kind).goal};
}

std::optional<Drill> open_drill_on(Database& database, UserId user, const Subject& subject) {
    return database.first<Drill>(
        "SELECT * FROM drills WHERE user = ? AND kind = ? AND review IS ? AND result IS NULL", user,
        subject.kind, subject.review);
}

// The one under way, or a new one, which has no id yet.
Drill drill_for(Database& database, UserId user, const DrillRequest& request, std::int64_t now) {
    const Kind& kind = kind_named(request.kind);
    if (auto open = open_drill_on(database, user, {request.kind, request.game}))
        return *std::move(open);
    const Choice choice(database, user, now);
    const Offer offer = request.game
                            ? choice.of_game(kind, *request.game)
                            : found_or_refuse(choice.next_of(kind), "error.no_such_drill.games");
    if (auto open = open_drill_on(database, user, offer)) return *std::move(open);
    Drill drill{offer};
    drill.user = user;
    drill.repeated = card_of(database, user, offer).has_value();
    drill.fen = offer.position.fen();
    drill.started_at = now;
    return drill;
}

[[noreturn]] void refuse_stale_move(const Drill& drill) {
    throw Refusal(Fault::conflict, drill.result ? "error.drill_over" : "error.drill_moved_on");
}

} // namespace

base::Task<DrillView> Drills::start(const accounts::Visitor& visitor, DrillRequest request) {
    const UserId user = visitor.user.id;
    Drill drill = context_.pool.read(
        [&](Database& database) { return drill_for(database, user, request, context_.clock()); });
    // Nothing is stored unless the engine answers. A drill under way is judged as it was after the
    // player's last move, as a search of the reply's position might end it with no move made.
    Drill asked = drill;
    if (!asked.moves.empty()) asked.moves.pop_back();
    solving::PlayOnAnswer standing = co_await analysis_.play_on(visitor, as_play_on(asked));
    const bool is_unsound = standing.over && drill.moves.empty();
    if (!is_unsound) standing = {.score = standing.score, .moves_to_hold = standing.moves_to_hold};
    co_return context_.pool.write([&](Database& database) {
        if (const auto open = open_drill_on(database, user, drill)) {
            drill = *open;
        } else if (drill.id == DrillId{}) {
            drill.id = database.insert<DrillId>("drills", drill);
        } else {
            refuse_stale_move(own_drill(database, user, drill.id));
        }
        if (is_unsound) finish_drill(database, drill, DrillResult::unsound, context_.clock());
        return view_of(database, drill, standing);
    });
}

base::Task<DrillView> Drills::move(const accounts::Visitor& visitor, DrillId id,
                                   DrillMove request) {
    const UserId user = visitor.user.id;
    Drill asked =
        context_.pool.read([&](Database& database) { return own_drill(database, user, id); });
    const std::size_t ply = request.ply.value_or(asked.moves.size());
    const bool is_next = !asked.result && ply == asked.moves.size();
    const bool may_be_last =
        ply % 2 == 0 && ply < asked.moves.size() && asked.moves.size() - ply <= 2;
    if (!is_next && !may_be_last) refuse_stale_move(asked);
    asked.moves.resize(ply);
    const chess::Move move = solving::legal_move(start_of(asked).after(asked.moves), request.move);
    asked.moves.push_back(move);
    solving::PlayOnAnswer standing = co_await analysis_.play_on(visitor, as_play_on(asked));
    co_return context_.pool.write([&](Database& database) {
        Drill drill = own_drill(database, user, id);
        if (drill.moves.size() > ply && drill.moves[ply] == move) {
            // It was sent twice, and the first reply stands.
            if (drill.moves.size() > ply + 1) standing.reply = drill.moves[ply + 1];
            return view_of(database, drill, standing);
        }
        if (drill.result || drill.moves.size() != ply) refuse_stale_move(drill);
        drill.moves.push_back(move);
        if (standing.reply) drill.moves.push_back(*standing.reply);
        if (standing.finish) {
            finish_drill(database, drill,
                         reaches_goal(*standing.finish) ? DrillResult::passed : DrillResult::failed,
                         context_.clock());
        } else {
            database.update("drills", id, drill);
        }
        return view_of(database, drill, standing);
    });
}

DrillView Drills::give_up(UserId user, DrillId id) {
    return context_.pool.write([&](Database& database) {
        Drill drill = own_drill(database, user, id);
        if (!drill.result) finish_drill(database, drill, DrillResult::failed, context_.clock());
        return view_of(database, drill, std::nullopt);
    });
}

DrillView Drills::view_of(Database& database, const Drill& drill,
                          std::optional<solving::PlayOnAnswer> standing) const {
    const Kind& kind = kind_named(drill.kind);
    DrillView view{drill.id,      kind.id,   kind.goal,   kind.title(),
                   kind.method(), drill.fen, drill.moves, goes_to_mate(drill)};
    view.standing = std::move(standing);
    view.result = drill.result;
    if (drill.review) {
        const pgn::Game game =
            store::find_review(database, {.user = drill.user}, *drill.review).value().review.game;
        view.game = {*drill.review, std::string(game.tag("White")), std::string(game.tag("Black"))};
    }
    const auto card = card_of(database, drill.user, drill);
    if (card && drill.result && drill.result != DrillResult::unsound)
        view.due_in_ms = card->due_at - context_.clock();
    return view;
}

} // namespace tactix::drills
