#pragma once

#include "cluster/nats.hpp"

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace tactix::cluster {

// A JetStream work queue: the stream NAME over the subjects NAME.KEY, with one pull consumer that
// all takers share. A message stays until it is acknowledged, and goes to another taker when its
// lease runs out. One object serves one thread. A false or empty result means "try again later".
class Queue {
public:
    Queue(const Connection& connection, std::string name);

    // Makes whatever is missing of the stream and its consumer. Throws if the server refuses.
    bool create(Milliseconds lease) const;
    // Ends every lease, so that all messages are offered again.
    bool restart_deliveries(Milliseconds lease) const;
    // Whether messages remain that the consumer neither lends nor offers, as after a server's
    // crash.
    bool stalled() const;
    void clear() const;

    // A key has one message at a time: a second takes the place of the first.
    bool put(const std::string& key, std::string_view body) const;
    std::vector<Message> take(int most, Milliseconds timeout);

    std::optional<std::set<std::string>> keys() const;
    std::optional<Message> peek(const std::string& key) const;
    void remove(const std::string& key) const;
    std::string key_of(const Message& message) const;

private:
    bool granted(const std::function<natsStatus(jsErrCode*)>& request) const;
    bool subscribe();
    std::string subject_of(const std::string& key) const { return name_ + "." + key; }

    const Connection& connection_;
    std::string name_;
    Owned<jsCtx, jsCtx_Destroy> context_;
    Owned<natsSubscription, natsSubscription_Destroy> subscription_;
};

} // namespace tactix::cluster
