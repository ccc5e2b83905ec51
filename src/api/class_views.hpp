#pragma once

#include "api/views.hpp"
#include "train/homework.hpp"

// What the routes of classes and those of homework both answer with.
namespace tactix::api {

// `id`, `name`, and `full_name` if there is one.
Json person_json(const store::Member& member);
Json member_json(const store::Member& member);
Json homework_json(const train::HomeworkSummary& summary);

} // namespace tactix::api
