#include "pipeline/retry.hpp"

#include "mine/candidate_log.hpp"
#include "puzzle/difficulty.hpp"
#include "puzzle/themes.hpp"

namespace tactix::pipeline {
namespace {

// This takes a millisecond a puzzle, so the engine's thread does it, and not a run's one writer.
mine::GameResult themed_and_rated(mine::GameResult result) {
    for (mine::MinedPuzzle& finding : result.puzzles) {
        finding.puzzle.themes = puzzle::find_themes(finding.puzzle);
        finding.puzzle.rating = puzzle::estimate_rating(finding.puzzle);
    }
    return result;
}

// A sound engine that ignores `searchmoves` looks broken in every other search.
void require_searchmoves(uci::Engine& engine) {
    const auto answers = [&](std::vector<chess::Move> moves) {
        try {
            engine.search({.nodes = 1000, .depth = 2, .moves = std::move(moves)});
            return true;
        } catch (const uci::EngineFault&) {
            return false;
        }
    };
    const chess::Move no_engines_choice = chess::Move::from_uci("f2f3").value();
    if (answers({no_engines_choice}) || !answers({}) || answers({no_engines_choice})) return;
    throw base::Error(
        "the engine {} works, but lacks UCI's `searchmoves`, which mining needs. Name "
        "another with --engine: Stockfish has it",
        engine.name());
}

} // namespace

void require_working(const std::function<void(const uci::Search&)>& search) {
    try {
        search({.nodes = 1000, .afresh = true});
    } catch (const uci::EngineFault& fault) {
        throw base::Error("{}, and does so even on the initial position. Reinstall it, or name "
                          "another with --engine",
                          fault.what());
    }
}

Answer mine_with_retries(const pgn::Game& game, const mine::Settings& settings, uci::Engine& engine,
                         bool explain) {
    std::string cause;
    for (int faults = 0; faults < tries_per_game; ++faults) {
        try {
            std::vector<mine::CandidateLog> logs;
            auto result = themed_and_rated(mine::mine_game(game, settings, engine, &logs));
            return {std::move(result), faults, explain ? mine::explain(logs) : ""};
        } catch (const uci::EngineFault& fault) {
            cause = fault.what();
        }
        if (faults == 0) require_searchmoves(engine);
    }
    require_working([&](const uci::Search& search) { engine.search(search); });
    return {tl::unexpected(fmt::format("{}, in the last of {} tries", cause, tries_per_game)),
            tries_per_game};
}

} // namespace tactix::pipeline
