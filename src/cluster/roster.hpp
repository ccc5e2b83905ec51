#pragma once

#include "cluster/nats.hpp"
#include "cluster/protocol.hpp"
#include "pipeline/rate_meter.hpp"

#include <map>
#include <set>

namespace tactix::cluster {

using Say = std::function<void(const std::string&)>;

inline const char* server_news(bool away) {
    return away ? "lost the NATS server; waiting for it to come back" : "the NATS server is back";
}

struct WorkerStatus {
    std::string name;
    int engines = 0;
    std::int64_t games = 0;
    double games_per_second = 0;
    bool serves_run = false;
};

// Who is working for a run or a site. It tells the user of arrivals, refusals and departures.
class Roster {
public:
    using Time = pipeline::RateMeter::Time;

    static constexpr std::size_t max_workers = 10'000;
    static constexpr std::chrono::seconds longest_silence{10};

    Roster(std::string engine, Say say, std::string employer = "the run")
        : engine_(std::move(engine)), say_(std::move(say)), employer_(std::move(employer)) {}

    // Why the worker is turned away; empty if it is not.
    std::string greet(const Hello& hello, Time now);
    void credit(const std::string& worker, std::int64_t games, Time now);
    void drop_silent(Time now);
    void stop_telling() {
        say_ = [](const std::string&) {};
    }

    [[nodiscard]] int engines() const { return engines_; }
    [[nodiscard]] std::vector<WorkerStatus> workers(Time now) const;

private:
    struct Member {
        int engines;
        Time last_heard;
        pipeline::RateMeter rate;
        bool serves_run;
    };

    [[nodiscard]] std::string refusal_for(const Hello& hello) const;

    std::string engine_;
    Say say_;
    std::string employer_;
    std::map<std::string, Member> members_;
    int engines_ = 0;
    std::set<std::string> refused_;
};

// Greets the workers that have said hello, and replies to each.
void answer_hellos(const Mailbox& hellos, const Connection& connection, Roster& roster,
                   Milliseconds lease);

} // namespace tactix::cluster
