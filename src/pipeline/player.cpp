#include "pipeline/player.hpp"

#include "base/names.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <charconv>

namespace tactix::pipeline {

std::string folded_name(std::string_view name) {
    return base::lower_case(name);
}

std::optional<chess::Color> side_of(std::string_view player, const pgn::Game& game) {
    const std::string wanted = folded_name(player);
    if (folded_name(game.tag("White")) == wanted) return chess::Color::white;
    if (folded_name(game.tag("Black")) == wanted) return chess::Color::black;
    // The loose match comes second, as it may fit the names of both players.
    const base::Name name(player);
    if (name.matches(base::Name(game.tag("White")))) return chess::Color::white;
    if (name.matches(base::Name(game.tag("Black")))) return chess::Color::black;
    return std::nullopt;
}

void NearMisses::look_at(std::string_view player, const pgn::Game& game) {
    const base::Name name(player);
    for (const std::string_view side : {"White", "Black"}) {
        const std::string spelling(game.tag(side));
        if (games_by_name_.contains(spelling) ||
            (has_room() && name.resembles(base::Name(spelling))))
            add(spelling);
    }
}

void NearMisses::add(const std::string& spelling) {
    if (has_room() || games_by_name_.contains(spelling)) ++games_by_name_[spelling];
}

bool NearMisses::has_room() const {
    constexpr std::size_t most_names = 10;
    return games_by_name_.size() < most_names;
}

words::Message NearMisses::text() const {
    words::List names{.kind = words::List::Kind::any};
    for (const auto& [name, games] : games_by_name_) {
        std::string shown = fmt::format("{:.60}", name);
        std::ranges::replace_if(shown, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
        names.items.push_back({"job.close_name", {{"name", shown}, {"games", games}}});
    }
    return words::verbatim(names);
}

bool reaches_elo(const pgn::Game& game, int least) {
    const auto elo = [&](std::string_view tag) {
        const std::string_view text = game.tag(tag);
        int value = 0;
        std::from_chars(text.begin(), text.end(), value);
        return std::max(value, 0);
    };
    return std::min(elo("WhiteElo"), elo("BlackElo")) >= least;
}

store::Mark mark_for(chess::Color side, const pgn::Game& game, const mine::MinedPuzzle& finding) {
    if (finding.puzzle.solver() != side) return store::Mark::allowed;
    const auto reply = static_cast<std::size_t>(finding.ply) + 1;
    // Where the game ends on the mistake, the player who won it missed nothing.
    const bool found = reply < game.moves.size()
                           ? finding.puzzle.solution.find(game.moves[reply]) != nullptr
                           : game.tag("Result") == (side == chess::Color::white ? "1-0" : "0-1");
    return found ? store::Mark::found : store::Mark::missed;
}

} // namespace tactix::pipeline
