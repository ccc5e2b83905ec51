#pragma once

#include "chess/notation.hpp"
#include "judge/three_men.hpp"
#include "routes/session.hpp"

// What has to be there before a route can succeed. None of it is timed.
namespace tactix::bench {

// An attempt that is open would be resumed, and nothing drawn.
inline void close_attempts(Session& session) {
    session.execute("DELETE FROM open_attempts WHERE user = ?", session.user);
}

// Gives the attempt, its puzzle as "id", and the first move of that and another one.
inline void start(Session& session, std::string_view fields) {
    close_attempts(session);
    const Json started = session.call("POST /attempts", fields);
    session.values["attempt"] = started.at("attempt");
    session.values["id"] = started.at("puzzle");
    const puzzle::Puzzle puzzle = session.pool.read([&](Database& database) {
        return store::find_puzzle(database, started.at("puzzle").get<std::string>(), {session.user})
            .value()
            .puzzle;
    });
    session.values["fen"] = puzzle.start().fen();
    session.values["good"] = puzzle.solution.branches.front().move.uci();
    for (const chess::Move move : puzzle.start().legal_moves()) {
        if (puzzle.solution.find(move) == nullptr) session.values["bad"] = move.uci();
    }
}

inline void start_blitz(Session& session) {
    start(session, R"({"mode": "blitz"})");
}

inline void start_practice(Session& session) {
    start(session, R"({"mode": "practice"})");
}

inline void start_one_mover(Session& session) {
    start(session, R"({"mode": "blitz", "filter": {"max_moves": 1}})");
}

inline void start_review(Session& session) {
    start(session, R"({"mode": "memorize", "deck": "failed"})");
}

inline void pause_practice(Session& session) {
    start_practice(session);
    session.call("POST /attempts/{attempt}/pause");
}

inline void fail_blitz(Session& session) {
    // A move outside the solution may be a good one, which is taken back.
    do {
        start_one_mover(session);
    } while (session.call("POST /attempts/{attempt}/moves", R"({"move": "$bad"})").at("verdict") !=
             "wrong");
}

inline void start_run(Session& session, const std::string& kind) {
    session.values["kind"] = kind;
    close_attempts(session);
    session.values["run"] = session.call("POST /runs", R"({"kind": "$kind"})").at("id");
    start(session, R"({"mode": "$kind", "run": "$run"})");
}

inline void start_storm(Session& session) {
    start_run(session, "storm");
}

inline void start_streak(Session& session) {
    start_run(session, "streak");
}

inline void lose_streak(Session& session) {
    start_streak(session);
    session.call("POST /attempts/{attempt}/give-up");
}

inline void discard_decks(Session& session) {
    session.execute("DELETE FROM decks WHERE kind IN ('spaced', 'woodpecker')");
}

inline void make_pack(Session& session) {
    const Json pack = session.call("POST /packs", R"({"count": 1})");
    const Json& packed = pack["puzzles"][0];
    session.values["pack"] = pack["id"];
    session.values["offline"] = {{"key", session.values["fresh"]},
                                 {"puzzle", packed["puzzle"]},
                                 {"moves", {packed["solution"]["line"][0]}}};
}

inline void begin_lesson(Session& session) {
    session.values["lesson"] = session.call("POST /classes/{class}/lessons")["id"];
}

inline void ask_class(Session& session) {
    begin_lesson(session);
    session.call("POST /lessons/{lesson}/questions", R"({"puzzle": "$id"})");
    const Json revealed = session.call("POST /lessons/{lesson}/reveal");
    session.values["move"] = revealed["solution"]["line"][0];
}

inline void ask_player(Session& session) {
    session.become("coach");
    ask_class(session);
    session.call("POST /lessons/{lesson}/questions", R"({"puzzle": "$id"})");
    session.become("player");
}

inline void start_race(Session& session) {
    session.become("coach");
    begin_lesson(session);
    session.call("POST /lessons/{lesson}/races", R"({"own_levels": true})");
    session.become("player");
}

inline void make_deck(Session& session) {
    discard_decks(session);
    session.values["deck"] =
        session.call("POST /decks", R"({"name": "Deck", "size": 50})").at("id");
}

inline void star(Session& session) {
    session.call("PUT /puzzles/{id}/star");
}

inline void choose_theme(Session& session) {
    session.values["theme"] = "fork";
}

inline void start_drill(Session& session) {
    session.execute("DELETE FROM drills");
    const Json drill = session.call("POST /drills", R"({"kind": "rook_mate"})");
    session.values["drill"] = drill["id"];
    const auto start = chess::Position::from_fen(drill["fen"].get<std::string>());
    session.values["good"] = judge::exact_line(start.value()).front().uci();
}

inline void add_notice(Session& session) {
    session.execute("INSERT INTO notices (user, at, text) VALUES (?, 0, 'News')", session.user);
    session.values["notice"] = session.value("SELECT max(id) FROM notices");
}

inline void link_account(Session& session) {
    session.execute("INSERT INTO linked_accounts (user, source, collection, asked_at)"
                    " VALUES (?, 'lichess:orla', ?, ?)",
                    session.user, session.values.at("collection").get<std::int64_t>(),
                    session.now - hour_ms);
    session.values["account"] = session.value("SELECT max(id) FROM linked_accounts");
}

inline void invite_admin(Session& session) {
    session.execute("UPDATE users SET admin = 0 WHERE admin");
    session.values["token"] = session.app.accounts.invite_first_admin().value();
}

inline void be_admin(Session& session) {
    session.execute("UPDATE users SET admin = 1 WHERE id = ?", session.user);
}

inline void choose_much_played(Session& session) {
    be_admin(session);
    session.values["id"] = session.value<std::string>(
        "SELECT p.id FROM assigned_puzzles JOIN puzzles AS p ON number = puzzle WHERE NOT retired");
}

inline void be_newcomer(Session& session) {
    session.become(session.values.at("fresh").get<std::string>());
}

// Leaves the class as it was made.
inline void withdraw_new_homework(Session& session) {
    session.execute("DELETE FROM assignments WHERE name != 'Homework'");
}

inline void set_homework(Session& session) {
    withdraw_new_homework(session);
    session.become("coach");
    session.values["assignment"] =
        session.call("POST /classes/{class}/assignments", R"({"name": "New", "count": 20})")
            .at("id");
    session.become("player");
    close_attempts(session);
}

inline void choose_oldest_homework(Session& session) {
    session.values["assignment"] = session.value("SELECT min(id) FROM assignments");
}

inline void choose_pupil(Session& session) {
    session.values["member"] = session.value("SELECT max(user) FROM class_members JOIN users"
                                             " ON id = user WHERE name LIKE 'pupil%'");
}

inline void found_class(Session& session) {
    be_newcomer(session);
    session.values["class"] = session.call("POST /classes", R"({"name": "New"})").at("id");
}

inline void make_account(Session& session) {
    found_class(session);
    const Json made = session.call("POST /classes/{class}/accounts", R"({"names": ["$fresh"]})");
    session.values["key"] = made.at("logins").at(0).at("login_key");
    session.values["member"] = session.value("SELECT max(id) FROM users");
}

inline void hold_card(Session& session) {
    make_account(session);
    session.become("");
}

inline void share_games(Session& session) {
    session.values["collection"] = session.values["games"];
}

template <int Count>
void pick_ids(Session& session) {
    withdraw_new_homework(session);
    session.values["ids"] = session.pool.read([](Database& database) {
        return database.all<std::string>(
            "SELECT id FROM puzzles WHERE in_library AND NOT retired ORDER BY id LIMIT ?", Count);
    });
}

// In Lichess's form, by a member who has none yet.
template <std::size_t Count>
void write_puzzles(Session& session) {
    be_newcomer(session);
    std::string text;
    for (const puzzle::Puzzle& puzzle : std::span(session.models).first(Count)) {
        text += fmt::format("{},{},{} {},1500,,,,,\n", puzzle.id, puzzle.before.fen(),
                            puzzle.setup.uci(), chess::to_uci(main_line(puzzle.solution)));
    }
    session.values["text"] = text;
}

inline void write_exercise(Session& session) {
    be_newcomer(session);
    session.values["text"] = "[FEN \"3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1\"]\n\n"
                             "1. Kf1 Kf8 2. Rxd8+ *\n";
}

inline void upload_text(Session& session) {
    const Json result = session.call("POST /imports", R"({"text": "$text"})");
    session.values["collection"] = result.at("collection");
    session.values["puzzle"] = result.at("puzzles").at(0).at("id");
}

inline void upload_puzzles(Session& session) {
    write_puzzles<100>(session);
    upload_text(session);
}

inline void upload_exercise(Session& session) {
    write_exercise(session);
    upload_text(session);
}

// An upload that is done at once leaves nothing to ask for.
inline void begin_upload(Session& session) {
    be_newcomer(session);
    session.values["text"] = "[FEN \"3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1\"]\n\n*\n";
    Json result;
    while (!result.contains("pending") || result["pending"].is_null())
        result = session.call("POST /imports", R"({"text": "$text", "wait_seconds": 0})");
    session.values["import"] = result["pending"].at("id");
}

inline void write_game(Session& session) {
    be_newcomer(session);
    session.values["pgn"] = fmt::format("[White \"{}\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 "
                                        "4. Qxf7# 1-0\n",
                                        session.values.at("fresh").get<std::string>());
}

inline void submit_job(Session& session) {
    write_game(session);
    session.values["job"] = session.call("POST /jobs", R"({"pgn": "$pgn"})").at("id");
}

} // namespace tactix::bench
