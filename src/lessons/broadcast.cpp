#include "lessons/broadcast.hpp"

#include "base/lists.hpp"
#include "lessons/view.hpp"
#include "solving/json.hpp"

namespace tactix::lessons {
namespace {

// Scores change in the pupils' own runs, so a race is looked at this often, and all else each
// second.
constexpr std::chrono::milliseconds look_every{50};
constexpr unsigned looks_at_races_for_one_at_all = 20;
// Proxies cut a connection that is silent for a minute.
constexpr std::int64_t longest_silence_ms = 20'000;
// The browser then connects again, and its login is checked anew.
constexpr std::int64_t longest_feed_ms = 15 * minute_ms;
constexpr std::ptrdiff_t most_feeds_of_user = 5;

} // namespace

Broadcast::Broadcast(const Context& context)
    : context_(context),
      looking_(context.warn, look_every, [this](const std::stop_token&) { look_for_changes(); }) {}

std::shared_ptr<base::Feed> Broadcast::follow(LessonKey key, const words::Locale& locale) {
    context_.pool.read([&](Database& database) { as_attending(database, key); });
    const std::shared_ptr<Room> room = [&] {
        const std::scoped_lock lock(mutex_);
        return rooms_.try_emplace(key.lesson, std::make_shared<Room>()).first->second;
    }();
    auto feed = std::make_shared<base::Feed>();
    const std::scoped_lock lock(room->mutex);
    if (std::ranges::count(room->followers, key.user, &Follower::user) >= most_feeds_of_user)
        std::ranges::find(room->followers, key.user, &Follower::user)->feed->close();
    room->followers.push_back({key.user, locale, feed, context_.clock()});
    publish(key.lesson, *room);
    return feed;
}

void Broadcast::publish(LessonId lesson) {
    const std::shared_ptr<Room> room = find_room(lesson);
    if (!room) return;
    const std::scoped_lock lock(room->mutex);
    publish(lesson, *room);
}

std::vector<UserId> Broadcast::present_at(LessonId lesson) {
    const std::shared_ptr<Room> room = find_room(lesson);
    if (!room) return {};
    const std::scoped_lock lock(room->mutex);
    return base::transformed(room->followers, &Follower::user);
}

std::shared_ptr<Broadcast::Room> Broadcast::find_room(LessonId lesson) {
    const std::scoped_lock lock(mutex_);
    const auto found = rooms_.find(lesson);
    return found == rooms_.end() ? nullptr : found->second;
}

void Broadcast::publish(LessonId id, Room& room) {
    const std::int64_t now = context_.clock();
    const auto view = context_.pool.read([&](Database& database) -> std::optional<LessonView> {
        const auto lesson = find_lesson(database, id);
        const auto members = database.all<UserId>("SELECT user FROM class_members WHERE class = ?",
                                                  lesson.value_or(Lesson{}).class_);
        std::erase_if(room.followers, [&](const Follower& follower) {
            if (std::ranges::count(members, follower.user) == 0 ||
                now > follower.since + longest_feed_ms)
                follower.feed->close();
            return follower.feed->is_closed();
        });
        if (room.followers.empty()) return std::nullopt;
        return lesson_view(database, *lesson, base::transformed(room.followers, &Follower::user),
                           now);
    });
    if (!view) return;
    room.is_racing = view->race && !view->race->stopped;

    std::map<std::pair<const words::Language*, words::Notation>, std::string> events;
    for (Follower& follower : room.followers) {
        std::string& event = events[{follower.locale.language, follower.locale.notation}];
        if (event.empty())
            event = "data: " + base::json_text(base::to_json(*view, follower.locale)) + "\n\n";
        const std::size_t hash = std::hash<std::string>{}(event);
        const bool is_news = std::exchange(follower.last_sent, hash) != hash;
        if (!is_news && now < follower.written_at + longest_silence_ms) continue;
        follower.feed->write(is_news ? std::string_view(event) : ":\n\n");
        follower.written_at = now;
    }
}

void Broadcast::look_for_changes() {
    const bool looks_at_all = ++looks_ % looks_at_races_for_one_at_all == 0;
    std::vector<LessonId> due;
    {
        const std::scoped_lock lock(mutex_);
        // Nobody else can be using a room that only this map holds.
        std::erase_if(rooms_, [](const auto& entry) {
            if (entry.second.use_count() > 1) return false;
            const std::scoped_lock room_lock(entry.second->mutex);
            return entry.second->followers.empty();
        });
        for (const auto& [lesson, room] : rooms_) {
            if (looks_at_all || room->is_racing) due.push_back(lesson);
        }
    }
    for (const LessonId lesson : due) publish(lesson);
}

} // namespace tactix::lessons
