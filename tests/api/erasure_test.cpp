// What a deletion says that it will lose, and that it then leaves nothing behind.
#include "api/class_site.hpp"
#include "api/job_site.hpp"

namespace tactix::test {
namespace {

using Losses = ClassSite;

TEST_F(Losses, ACollectionNamesWhatGoesAndWhatStays) {
    const std::string collection = "/collections/" + fmt::to_string(own);
    coach.send("PUT", path + collection);
    set({{"puzzles", {"own0"}}});
    for (const char* id : {"own0", "own1", "own2", "p0"})
        ada.send("PUT", std::string("/puzzles/") + id + "/star");
    EXPECT_EQ(coach.get(collection + "/losses"), (Json{{"puzzles", 3},
                                                       {"games", 0},
                                                       {"linked_accounts", Json::array()},
                                                       {"in_homework", 1},
                                                       {"other_users", 1},
                                                       {"others_deck_puzzles", 2}}));
    EXPECT_EQ(ada.send("GET", collection + "/losses").status, 403);
    coach.send("DELETE", collection);
    EXPECT_EQ(ada.get("/decks")["decks"][1]["size"], 2);
}

TEST_F(Losses, AClassNamesWhatGoes) {
    coach.post(path + "/accounts", {{"names", {"Cy"}}});
    const Json id = set({{"puzzles", {"own0", "p0"}}});
    for (int puzzle = 0; puzzle < 2; ++puzzle) {
        next(ada, id);
        ada.give_up();
    }
    EXPECT_EQ(coach.get(path + "/losses"), (Json{{"id", group["id"]},
                                                 {"name", "Juniors"},
                                                 {"pupils", 3},
                                                 {"assignments", 1},
                                                 {"tries", 2},
                                                 {"accounts", 1},
                                                 {"deck_users", 1},
                                                 {"deck_puzzles", 1}}));
    EXPECT_EQ(ada.send("GET", path + "/losses").status, 403);
    coach.send("DELETE", path);
    EXPECT_EQ(ada.get("/decks")["decks"][0]["size"], 1);
}

TEST_F(Losses, ASoleCoachMustHandTheClassOverOrSayThatItGoes) {
    const Json id = set({{"puzzles", {"own0"}}});
    site.app.accounts.reset_password({"Coach", Client::password});
    const Json password{{"password", Client::password}};
    coach.post("/login", {{"name", "Coach"}, {"password", Client::password}});
    EXPECT_EQ(coach.get("/me/losses")["classes"][0]["pupils"], 2);
    EXPECT_EQ(coach.send("DELETE", "/me", password).status, 409);
    EXPECT_EQ(ada.get(path)["name"], "Juniors");

    coach.send("PATCH", member_path(bob_id), {{"role", "coach"}});
    const Json losses = coach.get("/me/losses");
    EXPECT_TRUE(losses["classes"].empty());
    EXPECT_EQ(losses["in_homework"], 1);
    EXPECT_EQ(coach.send("DELETE", "/me", password).status, 200);
    EXPECT_EQ(next(ada, id)["puzzle"], "own0");
}

// Where "Download my data" has each table's rows.
const std::map<std::string, std::string> exported_as{
    {"appeals", "/appeals/0"},
    {"appellants", "/appeals/0"},
    {"assigned_puzzles", "/homework/0/puzzles/0"},
    {"assignments", "/homework/0"},
    {"attempts", "/attempts/0"},
    {"cards", "/schedules/0"},
    {"class_collections", "/classes/1/shared_collections/0"},
    {"class_members", "/classes/0/role"},
    {"classes", "/classes/0/name"},
    {"collections", "/collections/0"},
    {"deck_puzzles", "/decks/0/puzzles/0"},
    {"decks", "/decks/0"},
    {"disclosures", "/solutions_given/0"},
    {"drill_cards", "/drill_schedules/0"},
    {"drills", "/drills/0"},
    {"former_members", "/former_classes/0"},
    {"games", "/games/0"},
    {"jobs", "/jobs/0"},
    {"lesson_answers", "/lessons/0/questions/0/answer"},
    {"lesson_questions", "/lessons/0/questions/0/fen"},
    {"lesson_verdicts", "/lessons/0/questions/0/verdict"},
    {"lessons", "/lessons/0"},
    {"linked_accounts", "/linked_accounts/0"},
    {"links", "/collections/0/records/0/sources/0"},
    {"notes", "/collections/1/records/0/author/title"},
    {"notices", "/notices/0"},
    {"open_attempts", "/open_attempts/0"},
    {"overturns", "/attempts/0/overturned_by"},
    {"own_notes", "/notes/0/text"},
    {"packed_puzzles", "/packed_puzzles/0"},
    {"packs", "/packs/0"},
    {"practice_rounds", "/practice_sets/0"},
    {"puzzles", "/collections/1/records/0/solution"},
    {"racers", "/lessons/1/races/0"},
    {"races", "/lessons/1/races"},
    {"ratings", "/user/standard"},
    {"recipes", "/collections/0/records/0/mined_with/player"},
    {"refunds", "/attempts/0/refunded"},
    {"replayed_attempts", "/made_offline/0"},
    {"report_events", "/reports/0/history/0"},
    {"reports", "/reports/0"},
    {"reviews", "/games/0"},
    {"runs", "/runs/0"},
    {"slips", "/games/0"},
    {"trained_motifs", "/trained_motifs/0"},
    {"users", "/user/name"}};

// Secrets, and the server's own book-keeping.
const std::set<std::string> never_exported{"login_cards",    "cursors",          "ended_logins",
                                           "job_uploads",    "logins",           "mined",
                                           "puzzle_changes", "puzzles_to_erase", "turns"};

// These hold only what the operator has put there.
const std::set<std::string> sites_tables{"lichess_file",     "lichess_import", "rule_checks",
                                         "cleared_moves",    "listings",       "other_themes",
                                         "puzzle_revisions", "retirements",    "site"};

// Ada uses every part of the site.
struct PersonalData : JobSite {
    PersonalData() {
        site.add(mate_puzzle("public"));
        site.add(sacrifice_puzzle("other"));
        const Json bobs = bob.post("/classes", {{"name", "Bob's"}});
        const auto lesson_in = [](Client& coach, const Json& group) {
            return "/lessons/" +
                   coach.post("/classes/" + group["id"].dump() + "/lessons")["id"].dump();
        };
        const Json question{{"fen", mate_puzzle("").start().fen()}};
        const Json racing = bob.post("/classes", {{"name", "Bob's racers"}});
        const std::string bobs_lesson = lesson_in(bob, bobs);
        const std::string bobs_race = lesson_in(bob, racing);
        bob.post(bobs_lesson + "/questions", question);
        bob.post(bobs_race + "/races");
        rows_before = rows_by_table();

        mined(ada, {{"site", "lichess"}, {"username", "ada"}});
        const Json own = ada.post(
            "/imports", {{"text", "[Title \"Ada's study\"]\n[FEN \"6k1/5pp1/7p/8/8/7P/5PP1/"
                                  "R2qR1K1 w - - 0 1\"]\n1. Raxd1 {Her comment.}"}});
        const Json adas = ada.post("/classes", {{"name", "Ada's"}});
        const std::string group = "/classes/" + adas["id"].dump();
        const std::string lesson = lesson_in(ada, adas);
        ada.post(lesson + "/races");
        ada.post(lesson + "/questions", question);
        ada.post("/classes/join", {{"code", racing["code"]}});
        ada.post(bobs_race + "/racers");
        ada.send("PUT", group + "/collections/" + own["collection"].dump());
        ada.post(group + "/assignments", {{"name", "Week 1"}, {"collection", own["collection"]}});
        const Json me = ada.post("/classes/join", {{"code", bobs["code"]}})["me"];
        ada.post(bobs_lesson + "/answers", {{"move", "Bxf7+"}});
        bob.post(bobs_lesson + "/reveal");
        ada.send("DELETE", "/classes/" + bobs["id"].dump() + "/members/" + me["id"].dump());

        const std::string id = own["puzzles"][0]["id"];
        ada.start("practice", {{"puzzle", id}});
        ada.give_up();
        ada.send("PUT", "/puzzles/" + id + "/note", {{"text", "Her note."}});
        const Json drill = ada.post("/drills", {{"kind", "rook_mate"}});
        ada.post("/drills/" + drill["id"].dump() + "/give-up");
        ada.post("/reports", {{"puzzle", id}, {"mode", "practice"}});
        EXPECT_TRUE(eventually([&] { return !ada.get("/me")["notices"].empty(); }));
        ada.post("/runs", {{"kind", "streak"}});
        ada.start("practice", {{"filter", {{"collection", own["collection"]}}}});
        ada.start("standard");
        ada.give_up();
        const Json pack = ada.post("/packs", {{"count", 1}});
        const Json given_up{
            {"key", "1"}, {"puzzle", pack["puzzles"][0]["puzzle"]}, {"moves", Json::array()}};
        ada.post("/packs/" + pack["id"].dump() + "/attempts", {{"attempts", {given_up}}});
        site.pool.write([&](Database& database) {
            database.execute_script(
                "INSERT INTO overturns SELECT max(id), 0, '1.e4', 'playable' FROM attempts;"
                "INSERT INTO refunds SELECT max(id), 0, 1500, 350 FROM attempts;"
                "INSERT INTO appeals (puzzle, line, revision, status, denied)"
                " SELECT max(number), 'e1d1', 1, 'dismissed', 1 FROM puzzles;"
                "INSERT INTO appellants SELECT appeals.id, users.id FROM appeals, users"
                " WHERE name = 'Ada'");
        });
    }

    std::vector<std::string> column(const std::string& sql) {
        return site.pool.read([&](Database& database) {
            std::vector<std::string> values;
            for (auto rows = database.query(sql); rows.next();)
                values.push_back(rows.get<std::string>(0));
            return values;
        });
    }

    std::map<std::string, int> rows_by_table() {
        std::map<std::string, int> rows;
        for (const std::string& table : column("SELECT name FROM sqlite_schema WHERE type = 'table'"
                                               " AND name NOT LIKE 'sqlite%'")) {
            rows[table] = std::stoi(column("SELECT count(*) FROM " + table).front());
        }
        return rows;
    }

    std::map<std::string, int> rows_before;
};

TEST_F(PersonalData, TheDownloadCoversEveryTable) {
    const Json data = ada.get("/me/export");
    for (const auto& [table, rows] : rows_by_table()) {
        if (never_exported.contains(table)) continue;
        if (sites_tables.contains(table)) {
            EXPECT_EQ(rows, rows_before[table]) << table;
            continue;
        }
        ASSERT_TRUE(exported_as.contains(table)) << "say where the download has " << table;
        EXPECT_GT(rows, table == "users" ? 1 : rows_before[table]) << "Ada is to use " << table;
        EXPECT_TRUE(data.contains(Json::json_pointer(exported_as.at(table)))) << table;
    }
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "Her comment.", data["collections"].dump());
}

TEST_F(PersonalData, TheDeletionCoversEveryTable) {
    const Json losses = ada.get("/me/losses");
    EXPECT_EQ(losses["games"], 1);
    EXPECT_EQ(losses["collections"], 2);
    EXPECT_EQ(losses["linked_accounts"], Json{"lichess:ada"});
    EXPECT_EQ(ada.send("DELETE", "/me", {{"password", Client::password}}).summary(), "200");

    std::map<std::string, int> expected = rows_before;
    --expected["users"];
    --expected["logins"];
    ++expected["ended_logins"]; // a hash, so that her browser is told
    ++expected["recipes"];      // an engine and its settings, without her name
    // The numbers of erased puzzles stay there, for other processes to read.
    expected["puzzle_changes"] = rows_by_table()["puzzle_changes"];
    EXPECT_EQ(rows_by_table(), expected);
    EXPECT_EQ(column("SELECT player FROM recipes"), std::vector<std::string>{"(erased 1)"});
}

TEST_F(PersonalData, ADeletedCollectionLeavesOnlyThePuzzlesThatSomethingHolds) {
    const Json listed = ada.get("/collections");
    for (const Json& collection : listed["collections"])
        ada.send("DELETE", "/collections/" + collection["id"].dump());
    std::map<std::string, int> rows = rows_by_table();
    EXPECT_EQ(rows["puzzles"], rows_before["puzzles"] + 1) << "the one that is tried and set";
    EXPECT_EQ(rows["games"] + rows["mined"] + rows["notes"] + rows["cursors"], 0);
    EXPECT_EQ(ada.get("/status")["puzzles"], 2);
}

} // namespace
} // namespace tactix::test
