#include "api/class_site.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <regex>

namespace tactix::test {
namespace {

class Classes : public ClassSite {
protected:
    int logs_in(const Json& login) {
        const Json body = {{"name", login["name"]}, {"password", login["password"]}};
        return Client(site).send("POST", "/login", body).status;
    }

    Json make_account(const std::string& name) {
        return coach.post(path + "/accounts", {{"names", Json::array({name})}})["logins"][0];
    }
};

TEST_F(Classes, AreJoinedByACodeHoweverItIsTypedUntilItChanges) {
    Client cy(site);
    const std::string code = group["code"];
    EXPECT_EQ(cy.get("/invitations/" + code)["coaches"], Json::array({"Coach"}));
    EXPECT_EQ(cy.send("POST", "/classes/join", {{"code", code}}).status, 401);
    enrol(site, cy, "Cy");
    for (const std::string& typed :
         {" " + base::lower_case(code.substr(0, 5)) + " \u2013 " + code.substr(5) + "\n",
          "https://club.example/join/" + code + "?from=mail"}) {
        const Json joined = cy.post("/classes/join", {{"code", typed}});
        EXPECT_EQ(joined["pupils"], 3);
        EXPECT_EQ(joined["members"].size(), 2U) << "a pupil sees the coach and themselves";
        EXPECT_FALSE(joined.contains("code"));
    }
    EXPECT_NE(coach.post(path + "/code")["code"], code);
    EXPECT_EQ(cy.send("POST", "/classes/join", {{"code", code}}).status, 404);
    EXPECT_EQ(cy.get("/classes")["classes"].size(), 1U);
}

// Every route that names a class or homework is found here, so a new one cannot be forgotten.
TEST_F(Classes, RefuseEveryRouteToThoseWhoHaveNoRightToIt) {
    const Json homework = set({{"collection", own}});
    Client guest(site);
    Client stranger(site);
    Client rival(site);
    Client former(site);
    enrol(site, stranger, "Stranger");
    enrol(site, rival, "Rival");
    ada.post("/classes/join", {{"code", rival.post("/classes", {{"name", "Other"}})["code"]}});
    const UserId former_id = enrol(site, former, "Former");
    join(former);
    next(former, homework);
    former.solve();
    next(former, homework);
    ASSERT_EQ(former.send("DELETE", member_path(former_id)).status, 200);
    ada.send("PATCH", member_path(ada_id), {{"shows_insights", true}});

    const Json body = {
        {"name", "New"}, {"names", Json::array({"Dee"})}, {"count", 1}, {"role", "coach"}};
    const std::set<std::string> open_to_pupils{"GET /api/v1/classes/{class}",
                                               "GET /api/v1/assignments/{assignment}",
                                               "POST /api/v1/assignments/{assignment}/download"};
    const Json before = coach.get(path);
    int routes = 0;
    for (const api::Route& route : api::Routes().all) {
        const std::string pattern(route.pattern);
        if (!std::regex_search(pattern, std::regex("\\{(class|assignment)\\}"))) continue;
        ++routes;
        const std::string method(route.method);
        const std::string target = fmt::format(
            fmt::runtime(pattern.substr(std::string_view("/api/v1").size())),
            fmt::arg("class", group["id"].dump()), fmt::arg("assignment", homework.dump()),
            fmt::arg("member", ada_id), fmt::arg("collection", own));
        const std::string name = fmt::format("{} {}", method, pattern);
        EXPECT_EQ(guest.send(method, target, body).status, 401) << name;
        for (Client* outsider : {&stranger, &rival, &former})
            EXPECT_EQ(outsider->send(method, target, body).status, 404) << name;
        EXPECT_EQ(bob.send(method, target, body).status, open_to_pupils.contains(name) ? 200 : 403)
            << name;
    }
    EXPECT_GE(routes, 19);
    for (Client* outsider : {&guest, &stranger, &rival, &former}) {
        const Json request = {{"mode", "homework"}, {"assignment", homework}};
        EXPECT_EQ(outsider->send("POST", "/attempts", request).summary(),
                  "404 there is no such homework");
        EXPECT_EQ(outsider->send("GET", "/puzzles/own1").status, 404);
        EXPECT_EQ(outsider->get("/me/homework")["assignments"], Json::array());
    }
    EXPECT_EQ(coach.send("GET", member_path(former_id)).status, 404);
    EXPECT_EQ(results(homework)["pupils"].size(), 2U);
    EXPECT_EQ(coach.get(path), before);
}

TEST_F(Classes, MakeAccountsFromNamesAndResetOnlyThose) {
    const Json names = {"Zoë Müller", "Борис Ильин"};
    const Json logins = coach.post(path + "/accounts", {{"names", names}})["logins"];
    EXPECT_TRUE(std::regex_match(logins[0]["name"].get<std::string>(), std::regex("zoe\\d+")));
    EXPECT_EQ(logins[1]["full_name"], names[1]);
    EXPECT_EQ(logs_in(logins[1]), 200);
    EXPECT_EQ(coach.send("POST", path + "/accounts", {{"names", {"Dee", "muller, zoe"}}}).status,
              409);
    EXPECT_EQ(coach.get(path)["pupils"], 4);

    const Json renewed = coach.post(member_path(logins[0]["id"]) + "/password");
    EXPECT_EQ(logs_in(logins[0]), 401);
    EXPECT_EQ(logs_in(renewed), 200);
    EXPECT_EQ(coach.send("POST", member_path(ada_id) + "/password").status, 403);
}

TEST_F(Classes, LoseTheRightToAPasswordWhoseAccountOutgrowsThem) {
    const Json login = make_account("Dee");
    const std::string member = member_path(login["id"]);
    const auto reset = [&] { return coach.send("POST", member + "/password").status; };
    site.app.accounts.set_admin(login["name"].get<std::string>(), true);
    EXPECT_EQ(reset(), 403);
    site.app.accounts.set_admin(login["name"].get<std::string>(), false);

    Client dee(site);
    dee.post("/login", {{"name", login["name"]}, {"password", login["password"]}});
    const Json hers = dee.post("/classes", {{"name", "Dee's"}});
    EXPECT_EQ(coach.get(member)["resettable"], true);
    coach.post("/classes/join", {{"code", hers["code"]}});
    EXPECT_EQ(reset(), 403);
    dee.send("DELETE", "/classes/" + hers["id"].dump());
    dee.send("DELETE", member);
    EXPECT_EQ(reset(), 404);
    join(dee);
    EXPECT_EQ(coach.get(member)["full_name"], login["full_name"]);
    EXPECT_EQ(reset(), 200) << "who comes back is the pupil that they were";
}

TEST_F(Classes, CanHaveASecondCoachButNeverNone) {
    EXPECT_EQ(coach.send("DELETE", member_path(coach_id)).status, 409);
    EXPECT_EQ(coach.send("PATCH", member_path(coach_id), {{"role", "pupil"}}).status, 409);
    EXPECT_EQ(ada.send("PATCH", member_path(ada_id), {{"role", "coach"}}).status, 403);
    EXPECT_EQ(ada.send("PATCH", member_path(ada_id), {{"full_name", "Bob"}}).status, 403);
    ASSERT_EQ(coach.send("PATCH", member_path(ada_id), {{"role", "coach"}}).status, 200);
    EXPECT_EQ(ada.get(homework_path(set({{"count", 2}})) + "/results")["pupils"].size(), 1U);
    EXPECT_EQ(ada.send("DELETE", member_path(coach_id)).status, 403);
    EXPECT_EQ(ada.send("DELETE", path).status, 403);
    EXPECT_EQ(coach.send("DELETE", member_path(coach_id)).status, 200);
    EXPECT_EQ(ada.send("DELETE", path).status, 200);
    EXPECT_EQ(bob.get("/classes")["classes"], Json::array());
}

TEST_F(Classes, GoWithTheAccountOfTheirLastCoach) {
    const Json homework = set({{"collection", own}});
    next(ada, homework);
    ada.solve();
    site.pool.write([&](Database& database) { accounts::delete_user(database, coach_id); });
    EXPECT_EQ(ada.get("/classes")["classes"], Json::array());
    EXPECT_EQ(ada.get("/me/attempts")["attempts"].size(), 1U);
}

TEST_F(Classes, SeeASharedCollectionForAsLongAsItIsSharedAndTheyAreIn) {
    const std::string share = path + "/collections/" + fmt::to_string(own);
    const auto sees = [](Client& client) {
        const bool listed = !client.get("/collections")["collections"].empty();
        EXPECT_EQ(client.send("GET", "/puzzles/own0").status, listed ? 200 : 404);
        return listed;
    };
    EXPECT_FALSE(sees(ada));
    ASSERT_EQ(coach.send("PUT", share).status, 200);
    EXPECT_TRUE(sees(ada));
    EXPECT_EQ(ada.send("DELETE", "/collections/" + fmt::to_string(own)).status, 403);
    const std::string hers = "/classes/" + ada.post("/classes", {{"name", "Ada's"}})["id"].dump();
    EXPECT_EQ(ada.send("PUT", hers + "/collections/" + fmt::to_string(own)).status, 403);
    const Json lent = {{"name", "Lent"}, {"puzzles", Json::array({"own0"})}};
    EXPECT_EQ(ada.send("POST", hers + "/assignments", lent).status, 403);

    bob.send("DELETE", member_path(bob_id));
    EXPECT_FALSE(sees(bob));
    coach.send("DELETE", share);
    EXPECT_FALSE(sees(ada));
}

TEST_F(Classes, ShowInsightsOnlyByThePupilsLeave) {
    const std::string member = member_path(ada_id);
    EXPECT_EQ(coach.get(member)["rating"], ada.get("/me")["rating"]);
    EXPECT_EQ(coach.send("PATCH", member, {{"shows_insights", true}}).status, 403);
    EXPECT_EQ(coach.send("GET", member + "/insights").status, 403);
    ada.send("PATCH", member, {{"shows_insights", true}});
    EXPECT_EQ(coach.send("GET", member + "/insights").status, 200);
    ada.send("PATCH", member, {{"shows_insights", false}});
    EXPECT_EQ(coach.send("GET", member + "/insights").status, 403);
}

TEST_F(Classes, OfThirtyBehindOneAddressMeetNoLimit) {
    const Json homework = set({{"count", 1}});
    for (int number = 0; number < 30; ++number) {
        Client pupil(site);
        for (const char* taken : {"Ada", "Bob"}) {
            const Json wish = {{"name", taken}, {"password", Client::password}};
            ASSERT_EQ(pupil.send("POST", "/register", wish).status, 409);
        }
        const std::string name = fmt::format("pupil{}", number);
        pupil.sign_up(name);
        join(pupil);
        ASSERT_EQ(logs_in({{"name", "mistyped"}, {"password", Client::password}}), 401);
        ASSERT_EQ(logs_in({{"name", name}, {"password", Client::password}}), 200);
        next(pupil, homework);
        pupil.solve();
        for (int sheet = 0; sheet < 2; ++sheet) pupil.get("/worksheet", {{"count", "1"}});
        pupil.post(homework_path(homework) + "/download");
    }
    EXPECT_EQ(results(homework)["assignment"]["finished"], 30);
}

TEST_F(Classes, ALoginHasTheGivenNameAndNeverTheSurname) {
    const Json logins =
        coach.post(path + "/accounts",
                   {{"names",
                     {"Novák, Tomáš", "DUBOIS Zoë", "Anna Berg", "LI WEI", "Kim,Min", "Brandt;Lea",
                      "Dr. Eva Braun", "John Smith, Jr.", "Ida Weber, 5b"}}})["logins"];
    std::vector<std::string> stems;
    for (const Json& login : logins) {
        const std::string name = login["name"];
        stems.push_back(name.substr(0, name.find_first_of("0123456789")));
    }
    EXPECT_EQ(stems, (std::vector<std::string>{"tomas", "zoe", "anna", "li", "min", "lea", "eva",
                                               "john", "ida"}));
}

TEST_F(Classes, ALostSheetOfPasswordsCanBeMadeAgainForThoseWhoHaveNotUsedIt) {
    const Json lost = coach.post(path + "/accounts", {{"names", {"Cy", "Dee"}}})["logins"];
    const auto log_in = [&](const Json& login) {
        return Client(site)
            .send("POST", "/login", {{"name", login["name"]}, {"password", login["password"]}})
            .status;
    };
    EXPECT_EQ(log_in(lost[0]), 200);
    EXPECT_EQ(ada.send("POST", path + "/passwords").status, 403);
    const Json again = coach.post(path + "/passwords")["logins"];
    ASSERT_EQ(again.size(), 1);
    EXPECT_EQ(again[0]["name"], lost[1]["name"]);
    EXPECT_EQ(log_in(again[0]), 200);
    EXPECT_EQ(log_in(lost[0]), 200);
    EXPECT_TRUE(coach.post(path + "/passwords")["logins"].empty());
}

} // namespace
} // namespace tactix::test
