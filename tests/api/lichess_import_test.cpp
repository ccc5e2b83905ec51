#include "api/test_site.hpp"
#include "support/puzzle_server.hpp"
#include "support/run.hpp"

namespace tactix::test {
namespace {

struct LichessImport : testing::Test {
    LichessImport() {
        ada.sign_up("ada");
        site.app.accounts.set_admin("ada", true);
    }

    Json when_ended() {
        Json import;
        EXPECT_TRUE(eventually([&] { return (import = ada.get(path))["state"] != "running"; }));
        return import;
    }

    const std::string path = "/admin/lichess-import";
    PuzzleServer server{lichess_rows(10)};
    int is_set = ::setenv("TACTIX_PUZZLES_URL", server.url().c_str(), 1);
    TestSite site;
    Client ada{site};
};

TEST_F(LichessImport, FillsTheLibraryWithAsManyAsAnAdministratorAsksFor) {
    Client bob(site);
    bob.sign_up("bob");
    EXPECT_EQ(bob.send("POST", path).status, 403);
    EXPECT_EQ(ada.send("POST", path, {{"count", 0}}).status, 400);
    EXPECT_EQ(ada.get(path)["state"], "idle");

    EXPECT_EQ(ada.post(path, {{"count", 4}})["state"], "running");
    const Json some = when_ended();
    EXPECT_EQ(some["state"], "done");
    EXPECT_EQ(some["imported"], 4);
    EXPECT_EQ(bob.get("/status")["puzzles"], 4);

    ada.post(path);
    const Json all = when_ended();
    EXPECT_EQ(all["read"], 10);
    EXPECT_EQ(all["bytes"], all["total_bytes"]);
    EXPECT_EQ(bob.get("/status")["puzzles"], 10);
}

TEST_F(LichessImport, ANewEditionDoesNotForgetWhatWasImported) {
    ada.post(path, {{"count", 4}});
    when_ended();
    ++server.edition;
    ada.post(path, {{"count", 5}});
    const Json both = when_ended();
    EXPECT_EQ(both["read"], 5);
    EXPECT_EQ(both["imported"], 5);
}

TEST_F(LichessImport, SaysWhyItFailedAndGoesOnWhenAskedAgain) {
    server.refuses_from = 0;
    ada.post(path);
    const Json failed = when_ended();
    EXPECT_EQ(failed["state"], "failed");
    EXPECT_EQ(failed["fault"], "refused");
    server.refuses_from = SIZE_MAX;
    EXPECT_FALSE(ada.post(path).contains("fault"));
    EXPECT_EQ(when_ended()["imported"], 10);
}

TEST_F(LichessImport, CanBeStoppedWhileLichessSendsNothing) {
    server.most_bytes_an_answer = 0;
    ada.post(path);
    ASSERT_TRUE(eventually([&] { return !server.requests().empty(); }));
    EXPECT_EQ(ada.post(path + "/stop")["state"], "stopped");
    EXPECT_EQ(ada.get(path)["imported"], 0);
}

TEST_F(LichessImport, GoesOnAfterARestart) {
    ada.post(path, {{"count", 4}});
    when_ended();
    site.execute("UPDATE lichess_import SET state = 'running', count = 7");
    const library::LichessImport restarted(site.app.context);
    EXPECT_EQ(when_ended()["imported"], 7);
}

} // namespace
} // namespace tactix::test
