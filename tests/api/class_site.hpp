#pragma once

#include "api/test_site.hpp"
#include "store/collections.hpp"
#include "store/links.hpp"
#include "store/users.hpp"

namespace tactix::test {

// Registers without a password, whose hash would take most of a test's time.
inline std::int64_t enrol(TestSite& site, Client& client, const std::string& name) {
    const std::string token = train::new_token();
    client.cookie = "tactix=" + token;
    return site.pool.write([&](store::Database& database) {
        store::User user = store::add_guest(database, site.now);
        user.name = name;
        store::save_user(database, user);
        store::add_login(database, train::hash_token(token), user.id,
                         site.now + train::login_lifetime_ms);
        return user.id;
    });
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
                [&](store::Database& database) { store::place_puzzle(database, number, own); });
        }
        join(ada);
        join(bob);
    }

    void join(Client& client) { client.post("/classes/join", {{"code", group["code"]}}); }

    [[nodiscard]] std::string member_path(std::int64_t id) const {
        return path + "/members/" + std::to_string(id);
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
    const std::int64_t coach_id = enrol(site, coach, "Coach");
    const std::int64_t ada_id = enrol(site, ada, "Ada");
    const std::int64_t bob_id = enrol(site, bob, "Bob");
    const std::int64_t own = site.pool.write([this](store::Database& database) {
        return store::ensure_collection(database, coach_id, "Lessons");
    });
    const Json group = coach.post("/classes", {{"name", "Juniors"}});
    const std::string path = "/classes/" + group["id"].dump();
};

} // namespace tactix::test
