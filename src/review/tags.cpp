#include "review/tags.hpp"

#include "base/text.hpp"
#include "chess/notation.hpp"
#include "pgn/date.hpp"
#include "pgn/notation.hpp"
#include "review/openings.hpp"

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

// The first period of a TimeControl tag, in the tag's own units.
struct Period {
    double start = 0;
    double increment = 0;
    bool counts_moves = false; // as in 40/90
    bool says_minutes = false; // as in 90'+30'' or 90 min
};

std::optional<double> take_number(std::string_view& text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ')));
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789."));
    text.remove_prefix(digits.size());
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ')));
    return base::parse_number<double>(digits);
}

std::optional<Period> first_period(std::string_view control) {
    control = base::take_until(control, ":");
    std::string_view time = base::take_until(control, "+");
    const std::size_t slash = time.find('/');
    time.remove_prefix(slash + 1);
    const auto start = take_number(time);
    const bool says_minutes = time == "'" || time.starts_with('m') || time.starts_with('M');
    if (!start || (!time.empty() && !says_minutes)) return std::nullopt;
    return Period{*start, take_number(control).value_or(0), slash != std::string_view::npos,
                  says_minutes};
}

bool was_played_online(const pgn::Game& game) {
    const std::string site = base::lower_case(game.tag("Site"));
    const auto has = [&](std::string_view text) { return site.find(text) != std::string::npos; };
    return has("chess.com") || (has("lichess.org") && !has("/study") && !has("/broadcast"));
}

// The standard says seconds, and the sites keep to that, but people write 90+30.
bool is_in_minutes(const Period& period, const pgn::Game& game) {
    constexpr double most_minutes = 150;
    if (period.says_minutes) return true;
    if (period.start > most_minutes) return false;
    if (!game.clocks.empty() && game.clocks.front())
        return *game.clocks.front() > (10 * period.start) + (2 * period.increment);
    const bool is_usual_bullet =
        (period.start == 60 || period.start == 120) && period.increment < 5 && !period.counts_moves;
    return !is_usual_bullet && !was_played_online(game);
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
    if (const auto reached = opening_reached_by(game.moves); !reached.empty())
        return std::string(reached);
    return chess::to_numbered_san(
        game.start, std::span(game.moves).first(std::min<std::size_t>(2, game.moves.size())));
}

// As Lichess tells them apart: by the time for a game of 40 moves.
std::optional<Speed> speed_of(const pgn::Game& game) {
    const std::string_view control = game.tag("TimeControl");
    if (control == "-" || control.starts_with("1/")) return Speed::correspondence;
    const auto period = first_period(control);
    if (!period) return std::nullopt;
    const double seconds =
        (period->start * (is_in_minutes(*period, game) ? 60 : 1)) + (40 * period->increment);
    if (seconds < 180) return Speed::bullet;
    if (seconds < 480) return Speed::blitz;
    return seconds < 1500 ? Speed::rapid : Speed::classical;
}

} // namespace tactix::review
