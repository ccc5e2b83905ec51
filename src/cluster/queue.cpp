#include "cluster/queue.hpp"

#include <fmt/core.h>

#include <span>
#include <thread>
#include <utility>

namespace tactix::cluster {
namespace {

constexpr const char* consumer_name = "takers";
// The server's defaults, 512 waiting takers and 1,000 leases, would cap the size of a cluster.
constexpr std::int64_t most_takers = 1'000'000;

using StreamInfo = Owned<jsStreamInfo, jsStreamInfo_Destroy>;
using ConsumerInfo = Owned<jsConsumerInfo, jsConsumerInfo_Destroy>;

} // namespace

Queue::Queue(const Connection& connection, std::string name)
    : connection_(connection), name_(std::move(name)) {
    jsCtx* context = nullptr;
    const natsStatus status = natsConnection_JetStream(&context, connection.handle(), nullptr);
    if (status != NATS_OK) throw base::Error("cannot use JetStream: {}", last_nats_error(status));
    context_.reset(context);
}

// A server that is shutting down refuses too, so only a refusal that is repeated is final.
bool Queue::granted(const std::function<natsStatus(jsErrCode*)>& request) const {
    for (bool last_try = false; connection_.connected(); last_try = true) {
        jsErrCode refusal{};
        const natsStatus status = request(&refusal);
        if (status == NATS_MAX_PAYLOAD) {
            throw base::Error("the NATS server at {} takes only small messages. Leave its "
                              "max_payload at 1 MiB or more",
                              connection_.url());
        }
        if (status == NATS_OK) return true;
        if (status == NATS_NO_RESPONDERS || refusal == jsErrCode{}) return false;
        if (last_try) {
            throw base::Error("the NATS server at {} refused the queue {}: {}", connection_.url(),
                              name_, last_nats_error(status));
        }
        std::this_thread::sleep_for(std::chrono::seconds(1));
    }
    return false;
}

bool Queue::create(Milliseconds lease) const {
    const std::string all_keys = subject_of("*");
    const char* subjects = all_keys.c_str();
    jsStreamConfig stream;
    jsStreamConfig_Init(&stream);
    stream.Name = name_.c_str();
    stream.Subjects = &subjects;
    stream.SubjectsLen = 1;
    stream.Retention = js_WorkQueuePolicy;
    stream.Storage = js_FileStorage;
    stream.MaxMsgsPerSubject = 1;
    const bool has_stream = granted([&](jsErrCode* refusal) {
        return js_AddStream(nullptr, context_.get(), &stream, nullptr, refusal);
    });
    if (!has_stream) return false;

    jsConsumerConfig consumer;
    jsConsumerConfig_Init(&consumer);
    consumer.Durable = consumer_name;
    consumer.AckPolicy = js_AckExplicit;
    consumer.AckWait = std::chrono::nanoseconds{lease}.count();
    consumer.MaxWaiting = most_takers;
    consumer.MaxAckPending = most_takers;
    return granted([&](jsErrCode* refusal) {
        return js_AddConsumer(nullptr, context_.get(), name_.c_str(), &consumer, nullptr, refusal);
    });
}

bool Queue::restart_deliveries(Milliseconds lease) const {
    js_DeleteConsumer(context_.get(), name_.c_str(), consumer_name, nullptr, nullptr);
    return create(lease);
}

bool Queue::stalled() const {
    jsStreamInfo* stream = nullptr;
    if (js_GetStreamInfo(&stream, context_.get(), name_.c_str(), nullptr, nullptr) != NATS_OK)
        return false;
    if (StreamInfo(stream)->State.Msgs == 0) return false;
    jsConsumerInfo* consumer = nullptr;
    const natsStatus status = js_GetConsumerInfo(&consumer, context_.get(), name_.c_str(),
                                                 consumer_name, nullptr, nullptr);
    const ConsumerInfo owned(consumer);
    return status == NATS_OK && consumer->NumAckPending == 0 &&
           (consumer->NumPending == 0 || consumer->NumWaiting > 0);
}

void Queue::clear() const {
    if (connection_.connected()) js_PurgeStream(context_.get(), name_.c_str(), nullptr, nullptr);
}

bool Queue::put(const std::string& key, std::string_view body) const {
    return granted([&](jsErrCode* refusal) {
        return js_Publish(nullptr, context_.get(), subject_of(key).c_str(), body.data(),
                          static_cast<int>(body.size()), nullptr, refusal);
    });
}

bool Queue::subscribe() {
    if (subscription_) return true;
    jsSubOptions options;
    jsSubOptions_Init(&options);
    options.Stream = name_.c_str();
    options.Consumer = consumer_name;
    natsSubscription* subscription = nullptr;
    js_PullSubscribe(&subscription, context_.get(), subject_of("*").c_str(), consumer_name, nullptr,
                     &options, nullptr);
    subscription_.reset(subscription);
    return subscription != nullptr;
}

std::vector<Message> Queue::take(int most, Milliseconds timeout) {
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    std::vector<Message> messages;
    if (connection_.connected() && subscribe()) {
        natsMsgList list{};
        natsSubscription_Fetch(&list, subscription_.get(), most, timeout.count(), nullptr);
        for (natsMsg*& message : std::span(list.Msgs, static_cast<std::size_t>(list.Count))) {
            messages.emplace_back(std::exchange(message, nullptr));
        }
        natsMsgList_Destroy(&list);
    }
    // A failure returns at once, and the caller's loop would spin.
    if (messages.empty()) std::this_thread::sleep_until(deadline);
    return messages;
}

std::optional<std::set<std::string>> Queue::keys() const {
    if (!connection_.connected()) return std::nullopt;
    const std::string all_keys = subject_of("*");
    jsOptions options;
    jsOptions_Init(&options);
    options.Stream.Info.SubjectsFilter = all_keys.c_str();
    jsStreamInfo* stream = nullptr;
    if (js_GetStreamInfo(&stream, context_.get(), name_.c_str(), &options, nullptr) != NATS_OK)
        return std::nullopt;
    const StreamInfo owned(stream);
    std::set<std::string> keys;
    if (const jsStreamStateSubjects* const subjects = stream->State.Subjects) {
        for (const auto& entry :
             std::span(subjects->List, static_cast<std::size_t>(subjects->Count))) {
            keys.emplace(std::string_view(entry.Subject).substr(name_.size() + 1));
        }
    }
    return keys;
}

std::optional<Message> Queue::peek(const std::string& key) const {
    natsMsg* message = nullptr;
    js_GetLastMsg(&message, context_.get(), name_.c_str(), subject_of(key).c_str(), nullptr,
                  nullptr);
    if (message == nullptr) return std::nullopt;
    return Message(message);
}

void Queue::remove(const std::string& key) const {
    if (const auto message = peek(key))
        js_DeleteMsg(context_.get(), name_.c_str(), message->sequence(), nullptr, nullptr);
}

std::string Queue::key_of(const Message& message) const {
    return std::string(message.subject().substr(name_.size() + 1));
}

} // namespace tactix::cluster
