#pragma once

#include "routes/preparations.hpp"

// The requests that are timed.
namespace tactix::bench {

enum class Kind {
    plain,
    draw,     // It is timed with each of `filters` as its "$filter".
    unbound,  // A password, or a download of own data. It has no target, and is timed once.
    one_shot, // It destroys what the others need, so it comes last and is timed once.
};

struct Case {
    std::string_view route;
    std::string_view label;
    std::string_view caller = "player"; // Empty: a new guest.
    std::string_view fields = "{}";
    void (*prepare)(Session&) = nullptr;
    Kind kind = Kind::plain;
};

struct NamedFilter {
    std::string_view label;
    std::string_view fields;
    bool matches_nothing = false; // The request must then be refused, with that cause.
};

inline constexpr NamedFilter filters[] = {
    {"any", "{}"},
    {"theme", R"({"themes": ["fork"]})"},
    {"theme and rating", R"({"themes": ["pin"], "min_rating": 1400, "max_rating": 1600})"},
    {"one rating", R"({"min_rating": 1500, "max_rating": 1503})"},
    {"rare themes", R"({"themes": ["fork", "pin", "endgame"], "min_moves": 2})"},
    {"no match", R"({"themes": ["endgame", "middlegame"]})", true},
    {"site's collection", R"({"collection": "$classics"})"},
    {"rare in it", R"({"collection": "$classics", "themes": ["doubleCheck", "mate"]})"},
    {"own games", R"({"collection": "$games", "mark": "missed"})"},
};

// clang-format off
inline constexpr Case cases[] = {
    {"GET /healthz", "", ""},
    {"GET /openapi.json", "", ""},
    {"GET /status", "", ""},
    {"GET /themes", "", ""},
    {"GET /messages", "", ""},
    {"GET /leaderboard", "", ""},

    {"GET /me"},
    {"GET /me/today"},
    {"GET /me/progress"},
    {"GET /me/notes"},
    {"GET /path"},
    {"GET /path/{theme}", "", "player", "{}", choose_theme},
    {"GET /drills"},
    {"POST /drills", "an ending", "player", R"({"kind": "rook_mate"})"},
    {"POST /drills", "an own game", "player", R"({"kind": "save"})"},
    {"POST /drills/{drill}/moves", "", "player", R"({"move": "$good"})", start_drill},
    {"POST /drills/{drill}/give-up", "", "player", "{}", start_drill},
    {"PUT /puzzles/{id}/note", "", "player", R"({"text": "$fresh"})"},
    {"GET /me/losses"},
    {"GET /me/losses", "coach", "coach"},
    {"GET /me/attempts", "100", "player", R"({"limit": 100})"},
    {"GET /me/ratings"},
    {"GET /me/themes"},
    {"GET /me/games", "100", "player", R"({"limit": 100})"},
    {"GET /me/games/{game}"},
    {"GET /me/games/{game}/pgn"},
    {"GET /me/insights"},
    {"GET /me/accounts"},
    {"GET /me/homework"},
    {"GET /decks"},
    {"GET /runs", "", "player", R"({"kind": "storm"})"},
    {"GET /reports"},
    {"GET /puzzles/{id}"},
    {"GET /collections"},
    {"GET /collections/{collection}/decks"},
    {"GET /collections/{collection}/losses"},
    {"PATCH /collections/{collection}", "", "player", R"({"name": "$fresh"})"},
    {"PATCH /me/settings", "", "player", R"({"board": "blue"})"},
    {"DELETE /me/notices/{notice}", "", "player", "{}", add_notice},
    {"DELETE /me/accounts/{account}", "", "player", "{}", link_account},
    {"POST /logout"},

    {"GET /classes", "", "coach"},
    {"GET /invitations/{code}"},
    {"GET /classes/{class}", "coach", "coach"},
    {"GET /classes/{class}", "pupil"},
    {"PATCH /classes/{class}", "", "coach", R"({"name": "$fresh"})"},
    {"GET /classes/{class}/losses", "", "coach"},
    {"GET /classes/{class}/members/{member}", "", "coach"},
    {"GET /classes/{class}/members/{member}/insights", "", "coach"},
    {"PATCH /classes/{class}/members/{member}", "", "coach", R"({"full_name": "$fresh"})"},
    {"PUT /classes/{class}/collections/{collection}", "", "coach", "{}", share_games},
    {"DELETE /classes/{class}/collections/{collection}", "", "coach", "{}", share_games},
    {"GET /assignments/{assignment}", "", "coach"},
    {"PATCH /assignments/{assignment}", "", "coach", R"({"due": 1800000000000})"},
    {"GET /assignments/{assignment}/results", "", "coach"},
    {"GET /assignments/{assignment}/results.csv", "", "coach"},
    {"POST /assignments/{assignment}/download", "", "coach"},

    {"POST /attempts", "Blitz", "player", R"({"mode": "blitz", "filter": "$filter"})", close_attempts, Kind::draw},
    {"POST /attempts", "Practice", "player", R"({"mode": "practice", "filter": "$filter"})", close_attempts, Kind::draw},
    {"POST /runs", "Storm", "player", R"({"kind": "storm", "filter": "$filter"})", nullptr, Kind::draw},
    {"POST /decks", "50", "player", R"({"name": "Deck", "size": 50, "filter": "$filter"})", discard_decks, Kind::draw},
    {"GET /worksheet", "12", "player", R"({"count": 12, "filter": "$filter"})", nullptr, Kind::draw},
    {"POST /classes/{class}/candidates", "20", "coach", R"({"count": 20, "filter": "$filter"})", nullptr, Kind::draw},
    {"POST /classes/{class}/assignments", "20", "coach", R"({"name": "New", "count": 20, "filter": "$filter"})", withdraw_new_homework, Kind::draw},
    {"POST /classes/{class}/assignments", "10 each, at their level", "coach", R"({"name": "New", "personal": "level"})", withdraw_new_homework},
    {"POST /classes/{class}/assignments", "10 each, of rare themes", "coach", R"({"name": "New", "personal": "level", "filter": {"themes": ["fork", "pin", "endgame"]}})", withdraw_new_homework},
    {"POST /classes/{class}/assignments", "10 each, of their mistakes", "coach", R"({"name": "New", "personal": "mistakes"})", withdraw_new_homework},
    {"POST /classes/{class}/assignments", "500 by hand", "coach", R"({"name": "New", "puzzles": "$ids"})", pick_ids<500>},
    {"POST /runs", "Streak", "player", R"({"kind": "streak"})"},
    {"POST /decks", "1,000", "player", R"({"name": "Deck", "size": 1000})", discard_decks},
    {"POST /decks", "a copy", "player", R"({"name": "Deck", "copy_of": "failed"})", discard_decks},
    {"GET /worksheet", "12, for a guest", ""},
    {"GET /worksheet", "120", "player", R"({"count": 120})"},
    {"POST /downloads", "100 as PGN", "player", R"({"puzzles": "$ids", "format": "pgn"})", pick_ids<100>},
    {"POST /downloads", "100 for Anki", "player", R"({"puzzles": "$ids", "format": "apkg"})", pick_ids<100>},
    {"POST /downloads", "1,000 as PDF", "player", R"({"puzzles": "$ids"})", pick_ids<1000>},
    {"POST /downloads", "a deck of 50", "player", R"({"deck": "$deck"})", make_deck},
    {"GET /classes/{class}/weeks", "", "coach"},
    {"GET /classes/{class}/members/{member}/report", "", "coach"},
    {"POST /classes/{class}/lessons", "", "coach"},
    {"GET /lessons/{lesson}/suggestions", "", "coach", "{}", begin_lesson},
    {"POST /lessons/{lesson}/questions", "", "coach", R"({"puzzle": "$id"})", begin_lesson},
    {"POST /lessons/{lesson}/answers", "", "player", R"({"move": "$move"})", ask_player},
    {"GET /lessons/{lesson}", "", "player", "{}", ask_player},
    {"GET /lessons/{lesson}/events", "", "player", "{}", ask_player},
    {"POST /lessons/{lesson}/reveal", "", "coach", "{}", ask_class},
    {"POST /lessons/{lesson}/line", "", "coach", R"({"line": ["$move"]})", ask_class},
    {"GET /lessons/{lesson}/results", "", "coach", "{}", ask_class},
    {"POST /lessons/{lesson}/races", "", "coach", "{}", begin_lesson},
    {"POST /lessons/{lesson}/racers", "", "player", "{}", start_race},
    {"PATCH /lessons/{lesson}", "", "coach", R"({"end": true})", ask_class},
    {"DELETE /lessons/{lesson}", "", "coach", "{}", ask_class},
    {"GET /classes/{class}/lessons", "", "coach"},
    {"GET /me/lessons"},
    {"POST /packs", "200"},
    {"POST /packs/{pack}/attempts", "one", "player", R"({"attempts": ["$offline"]})", make_pack},
    {"DELETE /decks/{deck}", "", "player", "{}", make_deck},
    {"PUT /puzzles/{id}/star"},
    {"DELETE /puzzles/{id}/star", "", "player", "{}", star},

    {"POST /attempts", "a new guest", "", R"({"mode": "blitz"})"},
    {"POST /attempts", "failed puzzles", "player", R"({"mode": "memorize", "deck": "failed"})", close_attempts},
    {"POST /attempts", "own mistakes", "player", R"({"mode": "memorize", "deck": "mistakes"})", close_attempts},
    {"POST /attempts", "homework", "player", R"({"mode": "homework", "assignment": "$assignment"})", set_homework},
    {"GET /attempts/{attempt}", "", "player", "{}", start_blitz},
    {"POST /attempts/{attempt}/moves", "solves", "player", R"({"move": "$good"})", start_one_mover},
    {"POST /attempts/{attempt}/moves", "wrong", "player", R"({"move": "$bad"})", start_blitz},
    {"POST /attempts/{attempt}/moves", "in a Storm", "player", R"({"move": "$good"})", start_storm},
    {"POST /attempts/{attempt}/give-up", "", "player", "{}", start_review},
    {"POST /attempts/{attempt}/pause", "", "player", "{}", start_practice},
    {"POST /attempts/{attempt}/resume", "", "player", "{}", pause_practice},
    {"POST /attempts/{attempt}/hint", "", "player", "{}", start_practice},
    {"POST /attempts/{attempt}/retry", "", "player", R"({"moves": ["$good"]})", fail_blitz},
    {"GET /attempts/{attempt}/refutation", "", "player", "{}", fail_blitz},
    {"POST /analysis", "", "player", R"({"fen": "$fen"})", fail_blitz},
    {"POST /play-on", "", "player", R"({"fen": "$fen", "moves": ["$bad"]})", fail_blitz},
    {"GET /runs/{run}", "", "player", "{}", start_storm},
    {"POST /runs/{run}/skip", "", "player", "{}", start_streak},
    {"POST /runs/{run}/stop", "", "player", "{}", start_storm},
    {"POST /runs/{run}/memorize", "", "player", "{}", lose_streak},

    {"POST /reports", "", "player", R"({"puzzle": "$id", "mode": "blitz"})", fail_blitz},
    {"GET /admin/reports", "", "admin", "{}", be_admin},
    {"POST /admin/reports/{report}", "", "admin", R"({"action": "uphold"})", be_admin},
    {"GET /admin/puzzles/{id}", "", "admin", "{}", choose_much_played},
    {"POST /admin/puzzles/{id}", "", "admin", R"({"action": "retire"})", choose_much_played},
    {"GET /admin/lichess-import", "", "admin", "{}", be_admin},
    {"POST /admin/lichess-import", "", "admin", R"({"count": 1})", be_admin},
    {"POST /admin/lichess-import/stop", "", "admin", "{}", be_admin},
    {"PATCH /admin/site", "", "admin", R"({"registration_open": true})", be_admin},

    {"POST /imports", "100", "", R"({"text": "$text"})", write_puzzles<100>},
    {"POST /imports", "2,000", "", R"({"text": "$text"})", write_puzzles<2000>},
    {"POST /imports", "an exercise", "", R"({"text": "$text"})", write_exercise},
    {"POST /imports/check", "", "", R"({"puzzle": "$puzzle", "collection": "$collection"})", upload_exercise},
    {"POST /imports/turn", "", "", R"({"puzzle": "$puzzle", "collection": "$collection"})", upload_exercise},
    {"POST /collections/{collection}/mend", "an exercise", "", "{}", upload_exercise},
    {"DELETE /collections/{collection}/puzzles/{puzzle}", "", "", "{}", upload_puzzles},
    {"DELETE /collections/{collection}", "100 puzzles", "", "{}", upload_puzzles},
    {"GET /imports/{import}", "", "", "{}", begin_upload},
    {"POST /jobs", "a game", "", R"({"pgn": "$pgn"})", write_game},
    {"GET /jobs", "", "", "{}", submit_job},
    {"GET /jobs/{job}", "", "", "{}", submit_job},
    {"POST /jobs/{job}/cancel", "", "", "{}", submit_job},

    {"POST /classes", "", "", R"({"name": "New"})", be_newcomer},
    {"POST /classes/join", "", "", R"({"code": "$code"})", be_newcomer},
    {"POST /classes/{class}/code", "", "coach"},
    {"DELETE /classes/{class}/members/{member}", "", "coach", "{}", choose_pupil},
    {"DELETE /assignments/{assignment}", "", "coach", "{}", choose_oldest_homework},

    {"GET /me/export", "", "player", "{}", nullptr, Kind::unbound},
    {"POST /register", "", "", R"({"name": "$fresh", "password": "$password"})", nullptr, Kind::unbound},
    {"POST /setup", "", "", R"({"token": "$token", "name": "$fresh", "password": "$password"})", invite_admin, Kind::unbound},
    {"POST /login", "", "", R"({"name": "player", "password": "$password"})", nullptr, Kind::unbound},
    {"POST /login/card", "", "", R"({"key": "$key"})", hold_card, Kind::unbound},
    {"POST /me/password", "", "player", R"({"password": "$password", "new_password": "$password"})", nullptr, Kind::unbound},
    {"POST /classes/{class}/accounts", "one", "", R"({"names": ["$fresh"]})", found_class, Kind::unbound},
    {"POST /classes/{class}/passwords", "one", "", "{}", make_account, Kind::unbound},
    {"POST /classes/{class}/members/{member}/password", "", "", "{}", make_account, Kind::unbound},

    {"DELETE /classes/{class}", "", "coach", "{}", nullptr, Kind::one_shot},
    {"DELETE /collections/{collection}", "all own games", "player", "{}", nullptr, Kind::one_shot},
    {"DELETE /me", "", "player", R"({"password": "$password"})", nullptr, Kind::unbound},
};
// clang-format on

consteval bool is_timed(std::string_view route) {
    return std::ranges::count(cases, route, &Case::route) > 0;
}

#include "every_route_is_timed.inc"

} // namespace tactix::bench
