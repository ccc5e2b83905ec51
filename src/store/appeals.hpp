#pragma once

#include "chess/move.hpp"
#include "store/columns.hpp"
#include "store/database.hpp"

namespace tactix::store {

enum class AppealStatus { queued, granted, mended, dismissed };
template <>
inline constexpr std::array<std::string_view, 4> words<AppealStatus>{"queued", "granted", "mended",
                                                                     "dismissed"};

struct Appeal {
    std::int64_t id = 0;
    std::int64_t puzzle = 0;
    int revision = 0;
    // From the puzzle's start, through that revision's tree, to the move in question.
    std::vector<chess::Move> line;
    AppealStatus status = AppealStatus::queued;
    bool denied = false;   // somebody was told that the move is not correct
    bool playable = false; // it was dismissed, but the move is not wrong either

    [[nodiscard]] bool succeeded() const {
        return status == AppealStatus::granted || status == AppealStatus::mended;
    }
};

std::vector<Appeal> appeals_on(Database& database, std::int64_t puzzle);

// Queues it, or counts one more user for it. One that has succeeded stays as it is.
void queue_appeal(Database& database, const Appeal& appeal, std::int64_t user);

int count_queued_appeals(Database& database);
int count_queued_appeals_of(Database& database, std::int64_t user);

// Verdicts before repairs, and denied moves before others; then those that most people played.
// One on which the engine has failed goes to the back, and in the end is put off.
std::optional<Appeal> next_appeal(Database& database, std::int64_t now);

void set_appeal_status(Database& database, std::int64_t id, AppealStatus status);
void dismiss_appeal(Database& database, std::int64_t id, bool playable);
void count_appeal_fault(Database& database, std::int64_t id, std::int64_t now);

} // namespace tactix::store
