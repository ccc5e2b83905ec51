#include "review/tags.hpp"

#include "base/text.hpp"
#include "chess/notation.hpp"
#include "pgn/date.hpp"
#include "pgn/notation.hpp"

namespace tactix::review {
namespace {

constexpr std::size_t max_opening_bytes = 80;

std::string_view first_known_tag(const pgn::Game& game, std::string_view one,
                                 std::string_view other) {
    const bool known = game.tag(one).find_first_not_of("?.: ") != std::string_view::npos;
    return game.tag(known ? one : other);
}

// Chess.com gives only an address: ".../openings/Sicilian-Defense-Bowdler-Attack-2...e6".
std::string opening_in_address(std::string_view address) {
    constexpr std::array last_words = std::to_array<std::string_view>(
        {"Defense", "Opening", "Game", "Gambit", "Attack", "System", "Lopez"});
    address.remove_prefix(address.rfind('/') + 1);
    std::string family;
    while (!address.empty() && (address[0] < '0' || address[0] > '9')) {
        const std::string_view word = base::take_until(address, "-");
        family.append(family.empty() ? "" : " ").append(word);
        if (std::ranges::count(last_words, word) > 0) break;
    }
    return family;
}

} // namespace

std::string played_at(const pgn::Game& game) {
    std::string date = pgn::standard_date(first_known_tag(game, "UTCDate", "Date"));
    std::ranges::replace(date, '?', '0');
    return date + ' ' + base::plain_ascii(first_known_tag(game, "UTCTime", "Time"), 8);
}

std::optional<Outcome> outcome_for(chess::Color side, const pgn::Game& game) {
    const std::string_view result = pgn::as_result(game.tag("Result")).value_or("*");
    if (result == "*") return std::nullopt;
    if (result == "1/2-1/2") return Outcome::draw;
    return (result == "1-0") == (side == chess::Color::white) ? Outcome::win : Outcome::loss;
}

std::string opening_of(const pgn::Game& game) {
    if (game.start != chess::Position()) return "";
    std::string_view named = game.tag("Opening");
    std::string family(base::take_until(named, ":,#?"));
    family.erase(family.find_last_not_of(' ') + 1);
    if (family.empty()) family = opening_in_address(game.tag("ECOUrl"));
    const auto is_control = [](unsigned char c) { return c < ' ' || c == 0x7F; };
    if (!family.empty() && family.size() <= max_opening_bytes &&
        std::ranges::none_of(family, is_control)) {
        return family;
    }
    return chess::to_numbered_san(
        game.start, std::span(game.moves).first(std::min<std::size_t>(2, game.moves.size())));
}

// As Lichess tells them apart: by the time for a game of 40 moves.
std::optional<Speed> speed_of(const pgn::Game& game) {
    std::string_view control = game.tag("TimeControl");
    if (control == "-" || control.starts_with("1/")) return Speed::correspondence;
    control = base::take_until(control, ":");
    control.remove_prefix(control.find('/') + 1);
    const auto start = base::parse_number<double>(base::take_until(control, "+"));
    if (!start) return std::nullopt;
    const double seconds = *start + (40 * base::parse_number<double>(control).value_or(0));
    if (seconds < 180) return Speed::bullet;
    if (seconds < 480) return Speed::blitz;
    return seconds < 1500 ? Speed::rapid : Speed::classical;
}

} // namespace tactix::review
