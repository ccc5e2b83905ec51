#pragma once

#include "store/context.hpp"
#include "words/message.hpp"

// What users are to be told on their next page.
namespace tactix::accounts {

struct Notice {
    NoticeId id{};
    std::int64_t at = 0;
    words::Message text;
    // What it is about.
    std::optional<AttemptId> attempt;
    std::optional<ReportId> report;
};
BOOST_DESCRIBE_STRUCT(Notice, (), (id, at, text, attempt, report))

void add_notice(Database& database, UserId user, const Notice& notice);

// The newest few, newest first.
std::vector<Notice> notices_of(Database& database, UserId user);

void dismiss_notice(const Context& context, UserId user, NoticeId id);

} // namespace tactix::accounts
