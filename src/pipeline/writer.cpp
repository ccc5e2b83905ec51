#include "pipeline/writer.hpp"

#include "pipeline/player.hpp"
#include "store/collections.hpp"
#include "store/puzzles.hpp"
#include "store/reviews.hpp"

namespace tactix::pipeline {
namespace {

void store_game(store::Database& database, const store::Destination& destination,
                std::string_view player, const Task& task, const mine::GameResult& result,
                Summary& summary) {
    const auto side = player.empty() ? std::nullopt : side_of(player, task.game());
    if (!store::mark_mined(database, destination.config, task.digest)) {
        // Another program got there first.
        copy_mined(database, destination, player, task, summary);
        return;
    }
    const auto member = store::owner_of(database, destination.collection);
    std::vector<review::Lesson> lessons;
    for (const mine::MinedPuzzle& finding : result.puzzles) {
        const auto mark =
            side ? std::optional(mark_for(*side, task.game(), finding)) : std::nullopt;
        const store::Merged merged =
            store::merge_puzzle(database, finding.puzzle, destination.config, member);
        store::link_source(database, merged.number,
                           {task.game(), finding.ply, mark, destination.config,
                            destination.collection, finding.mistake});
        lessons.push_back({finding.ply + 1, merged.number, finding.puzzle, finding.mistake});
        ++(merged.is_new ? summary.puzzles : summary.known_puzzles);
        if (finding.puzzle.goal == puzzle::Goal::avoid) {
            ++summary.exercises;
        } else if (mark) {
            ++summary.marks[*mark];
        }
    }
    if (side && !result.scrutiny.scores.empty()) {
        store::save_review(database,
                           review::review_game(task.game(), *side, result.scrutiny, lessons),
                           player, destination.collection);
    }
    ++summary.games;
    summary.candidates += result.candidates;
    summary.nodes += result.nodes;
    for (const auto& [reason, count] : result.rejected) summary.rejected[reason] += count;
}

} // namespace

void copy_mined(store::Database& database, const store::Destination& destination,
                std::string_view player, const Task& task, Summary& summary) {
    ++summary.already_mined;
    summary.copied_puzzles += store::copy_links(database, task.digest, destination);
    if (const auto side = player.empty() ? std::nullopt : side_of(player, task.game()))
        store::copy_review(database, task.digest, *side, player, destination.collection);
}

void store_analysed(store::Database& database, const store::Destination& destination,
                    std::string_view player, std::span<const Analysed> games, Summary& summary) {
    // A server on the same file needs the write lock too, so a cluster's thousands of games are not
    // one transaction.
    constexpr std::size_t games_per_commit = 256;
    while (!games.empty()) {
        const auto some = games.first(std::min(games.size(), games_per_commit));
        games = games.subspan(some.size());
        Summary counted = summary;
        store::Transaction transaction(database);
        for (const auto& [task, answer] : some) {
            counted.engine_faults += answer.engine_faults;
            if (answer.result) {
                store_game(database, destination, player, task, *answer.result, counted);
            } else {
                ++counted.set_aside;
            }
        }
        transaction.commit();
        summary = std::move(counted);
    }
}

} // namespace tactix::pipeline
