#include "drills/positions.hpp"

#include "base/text.hpp"
#include "embedded/endgame_positions.hpp"
#include "judge/three_men.hpp"

#include <fmt/format.h>

#include <cctype>
#include <map>

namespace tactix::drills {
namespace {

// Left for right, and White for Black.
constexpr std::size_t images = 4;

// The first fields of FENs. White is the player.
const std::vector<std::string_view>& placements_of(const Kind& ending) {
    static const auto by_kind = [] {
        std::map<std::string_view, std::vector<std::string_view>> read;
        for (std::string_view rest = embedded::endgame_positions().front().data; !rest.empty();) {
            const std::string_view kind = base::take_until(rest, " ");
            read[kind].push_back(base::take_until(rest, "\n"));
        }
        return read;
    }();
    return by_kind.at(ending.id);
}

char of_other_colour(unsigned char letter) {
    return static_cast<char>(std::isupper(letter) != 0 ? std::tolower(letter)
                                                       : std::toupper(letter));
}

} // namespace

std::size_t count_positions(const Kind& ending) {
    return images * placements_of(ending).size();
}

chess::Position position_of(const Kind& ending, std::size_t number) {
    const std::vector<std::string_view>& placements = placements_of(ending);
    const std::size_t place = number % placements.size();
    const std::size_t image = (place + (number / placements.size())) % images;
    const bool is_mirrored = image % 2 == 1;
    const bool is_blacks = image / 2 == 1;
    std::vector<std::string> ranks;
    for (std::string_view rest = placements[place]; !rest.empty();) {
        std::string& rank = ranks.emplace_back(base::take_until(rest, "/"));
        if (is_mirrored) std::ranges::reverse(rank);
        if (is_blacks) std::ranges::transform(rank, rank.begin(), of_other_colour);
    }
    if (is_blacks) std::ranges::reverse(ranks);
    return chess::Position::from_fen(
               fmt::format("{} {}", fmt::join(ranks, "/"), is_blacks ? 'b' : 'w'))
        .value();
}

bool needs_no_engine(const Kind& ending) {
    return !ending.is_of_own_games() && judge::has_exact_score(position_of(ending, 0));
}

} // namespace tactix::drills
