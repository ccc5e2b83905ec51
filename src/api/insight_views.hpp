#pragma once

#include "api/input.hpp"
#include "train/my_games.hpp"

namespace tactix::api {

Json insights_json(const train::UsersInsights& found);

} // namespace tactix::api
