#pragma once

#include "api/test_site.hpp"
#include "store/collections.hpp"
#include "store/links.hpp"
#include "support/members.hpp"

namespace tactix::test {

inline UserId enrol(TestSite& site, Client& client, const std::string& name) {
    const LoggedIn member =
        site.pool.write([&](Database& database) { return add_member(database, name, site.now); });
    client.cookie = member.cookie;
    return member.user.id;
}

// A coach's class, with Ada and Bob in it. The library has p0 to p9, rated 1000 to 1900, and the
// coach's private collection has own0 to own2, each easier than the one before.
class ClassSite : public testing::Test {
protected:
    ClassSite() {
        for (int at = 0; at < 10; ++at)
            site.add(mate_puzzle("p" + std::to_string(at), 1000 + (100 * at)));
        for (int at = 0; at < 3; ++at) {
            const auto number =
                site.add(sacrifice_puzzle("own" + std::to_string(at), 1500 - (100 * at)), false);
            site.pool.write(
                [&](Database& database) { store::place_puzzle(database, number, own); });
        }
        join(ada);
        join(bob);
    }

    void join(Client& client) { client.post("/classes/join", {{"code", group["code"]}}); }

    [[nodiscard]] std::string member_path(UserId id) const {
        return fmt::format("{}/members/{}", path, id);
    }

    Json set(Json request) {
        request["name"] = "Week 1";
        return coach.post(path + "/assignments", request)["id"];
    }

    static std::string homework_path(const Json& id) { return "/assignments/" + id.dump(); }
    Json results(const Json& id) { return coach.get(homework_path(id) + "/results"); }
    Json assigned(const Json& id, int pupil = 0) {
        return results(id)["pupils"][pupil]["assigned"];
    }

    static Json next(Client& pupil, const Json& id) {
        return pupil.start("homework", {{"assignment", id}});
    }

    TestSite site;
    Client coach{site};
    Client ada{site};
    Client bob{site};
    const UserId coach_id = enrol(site, coach, "Coach");
    const UserId ada_id = enrol(site, ada, "Ada");
    const UserId bob_id = enrol(site, bob, "Bob");
    const CollectionId own = site.pool.write([this](Database& database) {
        return store::ensure_collection(database, coach_id, "Lessons");
    });
    const Json group = coach.post("/classes", {{"name", "Juniors"}});
    const std::string path = "/classes/" + group["id"].dump();
};

} // namespace tactix::test
