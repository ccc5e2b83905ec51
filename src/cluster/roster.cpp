#include "cluster/roster.hpp"

#include <fmt/core.h>

namespace tactix::cluster {
namespace {

std::string version_of(const Hello& hello) {
    return fmt::format("Tactix {} with rules version {} and protocol {}", hello.release,
                       hello.rules, hello.protocol);
}

} // namespace

std::string Roster::refusal_for(const Hello& hello) const {
    if (version_of(hello) != version_of({})) {
        return fmt::format("the worker has {}, but {} has {}. Install the same Tactix on both",
                           version_of(hello), employer_, version_of({}));
    }
    if (hello.engine != engine_) {
        return fmt::format("the worker's engine is {}, but {} uses {}, and another engine "
                           "finds other puzzles. Install that one, or name it with --engine",
                           hello.engine, employer_, engine_);
    }
    if (members_.size() >= max_workers && !members_.contains(hello.worker)) {
        return fmt::format("{} has {} workers already", employer_, max_workers);
    }
    return {};
}

std::string Roster::greet(const Hello& hello, Time now) {
    const auto known = members_.find(hello.worker);
    if (hello.engines == 0) {
        if (known == members_.end()) return {};
        say_(fmt::format("worker {} left", hello.worker));
        engines_ -= known->second.engines;
        members_.erase(known);
        return {};
    }
    if (std::string refusal = refusal_for(hello); !refusal.empty()) {
        if (refused_.size() > max_workers) refused_.clear();
        if (refused_.insert(hello.worker).second)
            say_(fmt::format("worker {} was turned away: {}", hello.worker, refusal));
        return refusal;
    }
    if (known != members_.end()) {
        known->second.last_heard = now;
        known->second.serves_run = hello.serves_run;
        return {};
    }
    members_.emplace(hello.worker,
                     Member{hello.engines, now, pipeline::RateMeter(now), hello.serves_run});
    engines_ += hello.engines;
    say_(fmt::format("worker {} joined with {} engine{}", hello.worker, hello.engines,
                     hello.engines == 1 ? "" : "s"));
    return {};
}

void Roster::credit(const std::string& worker, std::int64_t games, Time now) {
    if (const auto known = members_.find(worker); known != members_.end())
        known->second.rate.add(games, now);
}

void Roster::drop_silent(Time now) {
    std::erase_if(members_, [&](const auto& entry) {
        const auto& [name, member] = entry;
        if (now - member.last_heard <= longest_silence) return false;
        say_(fmt::format("worker {} has gone silent; others will take over its work", name));
        engines_ -= member.engines;
        return true;
    });
}

std::vector<WorkerStatus> Roster::workers(Time now) const {
    std::vector<WorkerStatus> workers;
    workers.reserve(members_.size());
    for (const auto& [name, member] : members_) {
        workers.push_back({name, member.engines, member.rate.total(), member.rate.per_second(now),
                           member.serves_run});
    }
    return workers;
}

void answer_hellos(const Mailbox& hellos, const Connection& connection, Roster& roster,
                   Milliseconds lease) {
    while (const auto message = hellos.next()) {
        const auto hello = decode_hello(message->body());
        const std::string refusal =
            hello ? roster.greet(*hello, std::chrono::steady_clock::now())
                  : "this worker's messages cannot be read. Install the same Tactix on both";
        const std::string sender = message->reply_subject();
        if (!sender.empty()) connection.publish(sender, encode_welcome({refusal, lease.count()}));
    }
}

} // namespace tactix::cluster
