#include "pipeline/club.hpp"

#include "store/findings.hpp"
#include "store/puzzles.hpp"
#include "store/reviews.hpp"

namespace tactix::pipeline {
namespace {

constexpr std::array<std::pair<const char*, chess::Color>, 2> seats{
    {{"White", chess::Color::white}, {"Black", chess::Color::black}}};

// Links the game's puzzles that a run for that side alone would have found, and returns them.
std::vector<review::Lesson> link_for_side(store::Database& database, const Task& task,
                                          const store::Destination& destination,
                                          chess::Color side) {
    const pgn::Game& game = task.game();
    std::vector<review::Lesson> lessons;
    for (const auto& [number, ply, mistake] :
         store::findings_in(database, task.digest, destination.config)) {
        mine::MinedPuzzle finding{ply, store::puzzle_by_number(database, number).puzzle, mistake};
        if (finding.puzzle.solver() != side) {
            if (!puzzle::punishes_setup(finding.puzzle.goal)) continue;
            finding.mistake.reset();
        }
        store::link_source(database, number,
                           {game, ply, mark_for(side, game, finding), destination.config,
                            destination.collection, finding.mistake});
        // Another game may have reached the position by another move.
        finding.puzzle.before =
            ply < 0 ? game.start.after_pass() : game.start.after(std::span(game.moves).first(ply));
        finding.puzzle.setup = ply < 0 ? chess::Move() : game.moves[ply];
        lessons.push_back({ply + 1, number, std::move(finding.puzzle), finding.mistake});
    }
    return lessons;
}

} // namespace

Club::Club(std::vector<Player> players) : players_(std::move(players)) {
    for (std::size_t place = 0; place < players_.size(); ++place) {
        for (const std::string& name : players_[place].names)
            names_.emplace_back(base::Name(name), place);
    }
}

std::set<std::size_t> Club::players_named(std::string_view spelling) const {
    const base::Name name(spelling);
    std::set<std::size_t> places;
    for (const auto& [known, place] : names_) {
        if (known.matches(name)) places.insert(place);
    }
    return places;
}

bool Club::plays_in(const pgn::Game& game) const {
    return !players_named(game.tag("White")).empty() || !players_named(game.tag("Black")).empty();
}

void Club::note_near_misses(const pgn::Game& game, NearMisses& misses) const {
    for (const auto& [tag, side] : seats) {
        const base::Name name(game.tag(tag));
        const auto is_close = [&](const auto& known) { return known.first.resembles(name); };
        if (players_named(game.tag(tag)).empty() && std::ranges::any_of(names_, is_close))
            misses.add(std::string(game.tag(tag)));
    }
}

void Club::hand_out(store::Database& database, MiningConfigId config, const Task& task,
                    judge::Scrutiny scrutiny) const {
    store::Transaction transaction(database);
    if (scrutiny.scores.empty()) scrutiny = store::stored_scrutiny(database, task.digest);
    for (const auto& [tag, side] : seats) {
        for (const std::size_t place : players_named(task.game().tag(tag))) {
            const Player& player = players_[place];
            const auto collection = player.collection(database);
            if (!collection) continue;
            const auto lessons = link_for_side(database, task, {config, collection}, side);
            if (scrutiny.scores.empty()) continue;
            store::save_review(database, review::review_game(task.game(), side, scrutiny, lessons),
                               folded_name(player.names.front()), collection);
        }
    }
    transaction.commit();
}

} // namespace tactix::pipeline
