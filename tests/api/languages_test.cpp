#include "api/class_site.hpp"
#include "support/pdf.hpp"
#include "support/pseudo_language.hpp"

namespace tactix::test {
namespace {

struct Languages : testing::Test {
    Languages() {
        site.add(mate_puzzle("p1"));
        site.add(sacrifice_puzzle("p2"));
        for (Client* client : {&coach, &pupil})
            client->headers["accept-language"] = "bg-BG,en;q=0.5";
        enrol(site, coach, "Тренер");
    }

    // A text with a space or a capital is for people, unless its field holds moves or a position.
    static void expect_translated(const Json& value, const std::string& field = "") {
        if (value.is_structured()) {
            for (const auto& part : value.items())
                expect_translated(part.value(), value.is_object() ? part.key() : field);
        } else if (value.is_string() && field != "fen" && field != "code" && field != "id") {
            const std::string text = value;
            if (text.find(' ') == std::string::npos &&
                std::isupper(static_cast<unsigned char>(text[0])) == 0)
                return;
            EXPECT_EQ(latin_words_in(text), "") << field << ": " << text;
        }
    }

    static std::string comments_in(std::string_view pgn) {
        std::string comments;
        while (!pgn.empty()) {
            base::take_until(pgn, "{");
            comments += base::take_until(pgn, "}");
        }
        return comments;
    }

    Json make_class() { return coach.post("/classes", {{"name", "Юниоры"}}); }

    TempDir locales;
    const words::Catalogue catalogue{write_pseudo_language(locales)};
    TestSite site{std::nullopt, "", std::chrono::minutes(2), catalogue};
    Client coach{site};
    Client pupil{site};
};

TEST_F(Languages, AreChosenByTheSettingThenTheBrowser) {
    const auto language = [](Client& client) {
        const Answer answer = client.send("GET", "/themes");
        EXPECT_EQ(client.get("/messages")["language"], answer.header("Content-Language"));
        EXPECT_EQ(client.send("GET", "/nothing").header("Content-Language"),
                  answer.header("Content-Language"));
        return answer.header("Content-Language");
    };
    Client plain(site);
    EXPECT_EQ(language(plain), "en");
    EXPECT_EQ(language(coach), pseudo_tag);
    EXPECT_EQ(coach.send("PATCH", "/me/settings", {{"language", "en"}}).body["language"], "en");
    coach.send("PATCH", "/me/settings", {{"sound", false}});
    EXPECT_EQ(language(coach), "en");
    EXPECT_EQ(coach.send("PATCH", "/me/settings", {{"language", "tlh"}}).body["code"], "bad_field");
    EXPECT_EQ(coach.send("PATCH", "/me/settings", {{"language", nullptr}}).body["language"],
              nullptr);
    EXPECT_EQ(language(coach), pseudo_tag);
}

TEST_F(Languages, GiveThePagesOnlyTheirOwnMessagesOnce) {
    const Answer first = pupil.send("GET", "/messages");
    EXPECT_EQ(first.body["messages"]["page.piece_letters"], "Кр Ф Л С К");
    EXPECT_FALSE(first.body["messages"].contains("sheet.title"));
    EXPECT_EQ(first.body["languages"][0], (Json{{"tag", "en"}, {"name", "English"}}));
    EXPECT_EQ(pupil.get("/messages", {{"language", "en"}})["language"], "en");
    pupil.headers["if-none-match"] = first.header("ETag");
    EXPECT_EQ(pupil.send("GET", "/messages").status, 304);
    pupil.headers["accept-language"] = "en";
    EXPECT_EQ(pupil.send("GET", "/messages").status, 200);
}

TEST_F(Languages, ChangeTheWordsOfEveryRoutesErrorsButNotTheirCodes) {
    Client english(site);
    enrol(site, english, "Coach");
    int errors = 0;
    for (const api::Route& route : api::Routes().all) {
        if (route.terms.allowance.lane == http::Lane::password ||
            route.pattern.ends_with("/logout"))
            continue;
        const http::Request request{.method = std::string(route.method),
                                    .path = route.pattern,
                                    .headers = {{"content-type", "application/json"}}};
        const Answer original = english.send_raw(request);
        const Answer translated = coach.send_raw(request);
        if (original.status < 400) continue;
        ++errors;
        EXPECT_EQ(translated.body["code"], original.body["code"]) << route.pattern;
        EXPECT_NE(original.body["code"], "other") << route.pattern;
        // A program's field keeps its name.
        const std::string text = translated.body["error"];
        EXPECT_EQ(latin_words_in(text.substr(text.rfind('"') + 1)), "") << route.pattern;
    }
    EXPECT_GT(errors, 50);
    const http::Response busy = site.site.refusal(
        {.headers = coach.headers}, http::Status::unavailable, words::Message("error.busy"));
    EXPECT_EQ(Json::parse(busy.body)["code"], "busy");
    expect_translated(Json::parse(busy.body));
}

TEST_F(Languages, LeaveNoEnglishInSolving) {
    expect_translated(pupil.get("/themes"));
    expect_translated(pupil.start("practice", {{"puzzle", "p1"}}));
    expect_translated(pupil.post(pupil.attempt + "/hint"));
    const Json solved = pupil.solve();
    expect_translated(solved);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "6.Сxf7+",
                        solved["solution"]["explanation"].get<std::string>());
    pupil.headers["tactix-notation"] = "figurines";
    const Json again = pupil.get(pupil.attempt)["solution"];
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "6.♗xf7+", again["explanation"].get<std::string>());
    EXPECT_EQ(again["now"]["san"], "6.Bxf7+ Ke7 7.Nd5#");
    expect_translated(pupil.start("blitz", {{"puzzle", "p2"}}));
    expect_translated(pupil.give_up());
    expect_translated(pupil.post("/runs", {{"kind", "storm"}}));
    for (const char* path : {"/decks", "/me/today", "/me/insights"})
        expect_translated(pupil.get(path));
}

TEST_F(Languages, ShowWhatIsStoredInEachReadersOwn) {
    coach.start("practice", {{"puzzle", "p1"}});
    coach.give_up();
    const Json report = coach.post("/reports", {{"puzzle", "p1"}, {"mode", "practice"}});
    Client admin(site);
    site.execute("UPDATE users SET admin = 1 WHERE id = ?", enrol(site, admin, "Admin"));
    EXPECT_EQ(admin.post("/admin/reports/" + report["id"].dump(), {{"action", "retire"}})["reason"],
              "An administrator retired the puzzle.");
    ASSERT_EQ(coach.get("/me")["notices"].size(), 1U);
    for (const char* path : {"/me", "/reports", "/me/export"}) expect_translated(coach.get(path));

    site.execute("UPDATE notices SET text = 'As an earlier release wrote it.'");
    EXPECT_EQ(coach.get("/me")["notices"][0]["text"], "As an earlier release wrote it.");
}

TEST_F(Languages, TellAnUploadsProblemsWithCodes) {
    const std::string fen = "[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\"]\n";
    const Json result = coach.post(
        "/imports",
        {{"text", fen + "1. Ra8# *\n\n" + fen + "1. Rb8 *\n\n[FEN \"8/8 w\"]\n1. e4 *\n"}});
    EXPECT_EQ(result["problem_codes"], Json::array({"illegal_move", "bad_fen"}));
    expect_translated(result);
    expect_translated(coach.get("/collections"));
    const std::string path = "/collections/" + result["collection"].dump();
    coach.headers.erase("accept-language");
    EXPECT_EQ(coach.get("/collections")["collections"][0]["name"], "My puzzles");
    EXPECT_EQ(coach.send("PATCH", path, {{"name", "Mine"}}).body["name"], "Mine");
}

TEST_F(Languages, OfAClassAreThoseOfItsLoginsAndSheets) {
    const Json group = make_class();
    EXPECT_EQ(group["language"], pseudo_tag);
    const std::string path = "/classes/" + group["id"].dump();
    const Json login = coach.post(path + "/accounts", {{"names", {"ИВАНОВ Олег"}}})["logins"][0];
    EXPECT_TRUE(login["name"].get<std::string>().starts_with("олег")) << login;
    EXPECT_EQ(login["password"].get<std::string>().find_first_of("aeiou"), std::string::npos);
    Client oleg(site);
    EXPECT_EQ(oleg.post("/login", login)["settings"]["language"], pseudo_tag);

    const Json homework = coach.post(
        path + "/assignments", {{"name", "Неделя"}, {"puzzles", Json::array({"p1", "p2"})}})["id"];
    const std::string assignment = "/assignments/" + homework.dump();
    expect_translated(oleg.start("homework", {{"assignment", homework}}));
    expect_translated(oleg.solve());
    EXPECT_EQ(latin_words_in(coach.send("GET", assignment + "/results.csv").raw.body), "");

    coach.headers.clear();
    const auto sheet = [&] {
        return fmt::to_string(
            fmt::join(page_texts(coach.send("POST", assignment + "/download").raw.body), " "));
    };
    const std::string with_figurines = sheet();
    EXPECT_EQ(latin_words_in(with_figurines), "");
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "♗xf7+", with_figurines);
    coach.send("PATCH", "/me/settings", {{"notation", "letters"}});
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "Крe7", sheet());
    const std::string pgn =
        coach.send("POST", assignment + "/download", {{"format", "pgn"}}).raw.body;
    EXPECT_EQ(latin_words_in(comments_in(pgn)), "");
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "Ke7", pgn);

    EXPECT_EQ(coach.send("PATCH", path, {{"language", "en"}}).body["name"], "Юниоры");
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "Answer key", sheet());
    EXPECT_EQ(coach.send("PATCH", path, {{"language", "tlh"}}).status, 400);
}

TEST(LoginNames, TakeAnyScriptButNoLookAlike) {
    TestSite site;
    const auto sign_up = [&](const char* name) {
        return Client(site).send("POST", "/register",
                                 {{"name", name}, {"password", Client::password}});
    };
    Client oleg(site);
    enrol(site, oleg, "Олег");
    for (const char* name : {"Bob", "coco", "Zoë"}) enrol(site, oleg, name);
    for (const char* name : {"ОЛЕГ", "Oлег", "Вob", "сосо", "ZOE\u0308", "ｂｏｂ"})
        EXPECT_EQ(sign_up(name).body["code"], "name_taken") << name;
    for (const char* name : {"a\u200Db", "a b", "\u0301ab", "я", "♞♞", "a\u3164"})
        EXPECT_EQ(sign_up(name).body["code"], "bad_name") << name;
    EXPECT_EQ(sign_up("Пётр").status, 200);
    EXPECT_EQ(sign_up("петр").body["code"], "name_taken");
    EXPECT_EQ(oleg.post("/login", {{"name", "петр"}, {"password", Client::password}})["name"],
              "Пётр");
    EXPECT_EQ(oleg.post("/login", {{"name", "пeтp"}, {"password", Client::password}})["name"],
              "Пётр"); // with a Latin e and p
    EXPECT_EQ(sign_up("Ия").status, 200);
    oleg.post("/login", {{"name", "иЯ"}, {"password", Client::password}});
    oleg.headers["tactix-user"] = "%D0%98%D1%8F";
    EXPECT_EQ(oleg.get("/me")["login_ended"], false);
}

struct LoginCards : ClassSite {
    int status_of(const Json& login) {
        return zoe.send("POST", "/login/card", {{"key", login["login_key"]}}).status;
    }

    const Json first = coach.post(path + "/accounts", {{"names", {"Zoë"}}})["logins"][0];
    const std::string member = path + "/members/" + first["id"].dump();
    Client zoe{site};
};

TEST_F(LoginCards, WorkUntilThePasswordChanges) {
    EXPECT_EQ(status_of({{"login_key", ""}}), 401);
    EXPECT_EQ(status_of(first), 200);
    EXPECT_EQ(status_of(first), 200);
    EXPECT_EQ(zoe.get("/me")["name"], first["name"]);
    EXPECT_EQ(coach.get(member)["password_unused"], false);
    EXPECT_EQ(site.value<int>("SELECT count(*) FROM login_cards WHERE instr(key_hash, ?)",
                              first["login_key"].get<std::string>()),
              0);
    const Json second = coach.post(member + "/password");
    EXPECT_EQ(status_of(first), 401);
    EXPECT_EQ(status_of(second), 200);
    zoe.post("/me/password",
             {{"password", second["password"]}, {"new_password", Client::password}});
    EXPECT_EQ(status_of(second), 401);
}

TEST_F(LoginCards, EndWithTheCoachsControl) {
    site.execute("UPDATE users SET admin = 1 WHERE id = ?", first["id"].get<int>());
    EXPECT_EQ(status_of(first), 401);
    site.execute("UPDATE users SET admin = 0");
    ASSERT_EQ(status_of(first), 200);
    coach.send("DELETE", member);
    join(zoe);
    EXPECT_EQ(status_of(first), 401);
}

TEST_F(LoginCards, CountAsLogins) {
    int status = 401;
    for (int tries = 0; tries <= 120 && status == 401; ++tries)
        status = status_of({{"login_key", "x"}});
    EXPECT_EQ(status, 429);
}

} // namespace
} // namespace tactix::test
