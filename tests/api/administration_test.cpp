#include "accounts/secrets.hpp"
#include "api/test_site.hpp"

namespace tactix::test {
namespace {

struct Administration : testing::Test {
    static Answer set_up(Client& client, const std::string& with, const std::string& name) {
        return client.send("POST", "/setup",
                           {{"token", with}, {"name", name}, {"password", Client::password}});
    }
    static int set_open(Client& client, bool open) {
        return client.send("PATCH", "/admin/site", {{"registration_open", open}}).status;
    }

    TestSite site;
    std::string token = site.app.accounts.invite_first_admin().value();
    Client ada{site};
    Client other{site};
};

TEST_F(Administration, TheLinkServesOnceEvenIfItsAdministratorLeaves) {
    EXPECT_EQ(set_up(ada, accounts::new_token(), "ada").status, 403);
    EXPECT_EQ(set_up(ada, "", "ada").status, 403);
    EXPECT_EQ(set_up(ada, token, "no spaces").status, 400);
    EXPECT_EQ(set_up(ada, token, "ada").body["admin"], true);
    EXPECT_EQ(set_up(other, token, "bob").summary(), "409 this site has an administrator already");
    EXPECT_EQ(site.app.accounts.invite_first_admin(), std::nullopt);
    EXPECT_EQ(ada.send("DELETE", "/me", {{"password", Client::password}}).status, 200);
    EXPECT_EQ(set_up(other, token, "bob").status, 403);
}

TEST_F(Administration, AnAdministratorFromTheCommandLineEndsTheLink) {
    ada.sign_up("ada");
    site.app.accounts.set_admin("ada", true);
    EXPECT_EQ(set_up(other, token, "bob").status, 409);
}

TEST_F(Administration, AMemberUsesTheLinkForTheirOwnAccount) {
    EXPECT_EQ(ada.send("POST", "/setup", {{"token", token}}).status, 400);
    ada.sign_up("ada");
    other.post("/login", {{"name", "ada"}, {"password", Client::password}});
    EXPECT_EQ(ada.post("/setup", {{"token", token}})["admin"], true);
    EXPECT_EQ(ada.get("/me")["name"], "ada");
    EXPECT_EQ(other.get("/me")["login_ended"], true);
}

TEST_F(Administration, ClosedRegistrationStopsNeitherGuestsNorMembersNorCoaches) {
    site.add(mate_puzzle("mate"));
    set_up(ada, token, "ada");
    other.sign_up("coach");
    EXPECT_EQ(set_open(other, false), 403);
    EXPECT_EQ(set_open(ada, false), 200);

    Client guest(site);
    const Json bob = {{"name", "bob"}, {"password", Client::password}};
    EXPECT_EQ(guest.get("/me")["registration_open"], false);
    EXPECT_TRUE(
        guest.send("POST", "/register", bob).summary().starts_with("403 registration is closed"));
    EXPECT_EQ(guest.start("blitz")["puzzle"], "mate");
    const std::string path =
        "/classes/" + other.post("/classes", {{"name", "Tuesday"}})["id"].dump();
    const Json login = other.post(path + "/accounts", {{"names", {"Zoe Marsh"}}})["logins"][0];
    EXPECT_EQ(Client(site).post(
                  "/login", {{"name", login["name"]}, {"password", login["password"]}})["guest"],
              false);

    EXPECT_EQ(set_open(ada, true), 200);
    EXPECT_EQ(guest.post("/register", bob)["admin"], false);
}

TEST_F(Administration, TheLinkReopensASiteThatWasLeftClosed) {
    accounts::set_registration_open(site.app.context, false);
    EXPECT_EQ(set_up(ada, token, "ada").body["admin"], true);
}

} // namespace
} // namespace tactix::test
