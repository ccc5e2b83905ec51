#include "train/trainer.hpp"

#include "train/ending.hpp"
#include "train/erasure.hpp"

namespace tactix::train {
namespace {

void keep_house(const Context& context) {
    end_all_abandoned(context);
    context.pool.write([&](store::Database& database) {
        store::delete_expired_logins(database, context.clock());
    });
    erase_unheld_puzzles(context);
}

} // namespace

Trainer::Trainer(Context given, std::int64_t report_nodes)
    : context(std::move(given)), judge(context, report_nodes / 2),
      appeals(context, judge, report_nodes), reports(context, appeals, report_nodes),
      checkpoints_(context, std::chrono::milliseconds(200),
                   [this](const std::stop_token&) { context.pool.checkpoint(); }),
      housekeeping_(context, std::chrono::minutes(5),
                    [this](const std::stop_token&) { keep_house(context); }) {}

} // namespace tactix::train
