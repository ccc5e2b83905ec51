#pragma once

#include "base/background.hpp"
#include "base/feed.hpp"
#include "lessons/log.hpp"

#include <map>

namespace tactix::lessons {

// Tells those who follow a lesson how it stands, as server-sent events. Each event has all that the
// room may see, so whoever has missed some needs only the next.
class Broadcast {
public:
    explicit Broadcast(const Context& context);

    // It begins with the lesson as it stands, and is closed when the user may no longer see that.
    std::shared_ptr<base::Feed> follow(LessonKey key, const words::Locale& locale);

    // Sends the lesson to each follower for whom it has changed.
    void publish(LessonId lesson);

    std::vector<UserId> present_at(LessonId lesson);

private:
    struct Follower {
        UserId user{};
        words::Locale locale;
        std::shared_ptr<base::Feed> feed;
        std::int64_t since = 0;
        std::int64_t written_at = 0;
        std::size_t last_sent = 0; // a hash
    };

    // Its mutex is held from reading the lesson to writing it, so that events keep their order.
    struct Room {
        std::mutex mutex;
        std::vector<Follower> followers;
        std::atomic<bool> is_racing = false;
    };

    std::shared_ptr<Room> find_room(LessonId lesson);
    void publish(LessonId id, Room& room);
    void look_for_changes();

    const Context& context_;
    std::mutex mutex_;
    std::map<LessonId, std::shared_ptr<Room>> rooms_;
    unsigned looks_ = 0;
    base::Background looking_;
};

} // namespace tactix::lessons
