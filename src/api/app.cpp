#include "api/app.hpp"

#include "classes/homework.hpp"
#include "library/collections.hpp"
#include "solving/record.hpp"

namespace tactix::api {

App::App(Context given, AppOptions chosen)
    : context(std::move(given)), options(std::move(chosen)),
      checkpoints_(context.warn, std::chrono::milliseconds(200),
                   [this](const std::stop_token&) { context.pool.checkpoint(); }),
      // So that no request has to read the library, or a whole import, into the index.
      indexing_(context.warn, std::chrono::seconds(1),
                [this](const std::stop_token&) { library::update_index(context); }),
      housekeeping_(context.warn, std::chrono::minutes(5), [this](const std::stop_token&) {
          solving::end_abandoned_attempts(context);
          classes::repeat_weekly_homework(context);
          accounts::delete_expired_logins(context);
          library::erase_unheld_puzzles(context);
      }) {}

} // namespace tactix::api
