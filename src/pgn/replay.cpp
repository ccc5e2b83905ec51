#include "pgn/replay.hpp"

#include "base/text.hpp"
#include "chess/notation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace tactix::pgn {
namespace {

using chess::Color;
using chess::PieceType;
using chess::Position;

bool is_standard_chess(std::string_view variant) {
    std::string letters = base::lower_case(variant);
    std::erase_if(letters, [](unsigned char c) { return std::isalnum(c) == 0; });
    constexpr std::array names =
        std::to_array<std::string_view>({"", "standard", "chess", "normal", "classical", "orthodox",
                                         "fromposition", "standardchess", "oddschess"});
    return std::ranges::count(names, letters) > 0;
}

// Whether the FEN claims castling that standard chess rules out, and Chess960 allows.
bool claims_chess960_castling(std::string_view fen, const Position& position) {
    const std::string_view fields =
        fen.substr(std::min(fen.find_first_of(" \t", fen.find('/')), fen.size()));
    const auto claims = [&](char right) {
        const Color side = right < 'a' ? Color::white : Color::black;
        const chess::Square king = position.king(side);
        const chess::Bitboard below = king.bit() - 1;
        const chess::Bitboard rooks = position.pieces(side, PieceType::rook) &
                                      chess::rank_mask(king.rank()) &
                                      (right == 'K' || right == 'k' ? ~below : below);
        return fields.find(right) != std::string_view::npos && king.rank_for(side) == 0 &&
               rooks != 0 && (rooks & position.castling_rooks()) == 0;
    };
    return std::ranges::any_of(std::string_view("KQkq"), claims);
}

tl::expected<Position, words::Message> starting_position(const Game& game, bool starts_late) {
    if (const std::string_view variant = game.tag("Variant"); !is_standard_chess(variant)) {
        return tl::unexpected(words::Message("error.unsupported_variant",
                                             {{"variant", fmt::format("{:.40}", variant)}}));
    }
    const std::string_view fen = game.tag("FEN");
    if (fen.empty()) {
        if (starts_late) return tl::unexpected(words::Message("error.bad_pgn.starts_late"));
        return Position();
    }
    auto position = Position::from_fen(fen);
    if (!position)
        return tl::unexpected(words::Message("place.fen_tag", {{"cause", position.error()}}));
    if (position->occupied() == Position().occupied() && claims_chess960_castling(fen, *position)) {
        return tl::unexpected(words::Message("error.chess960"));
    }
    return position;
}

// A transcript read in one language, as far as that goes.
struct Reading {
    const Language* language = nullptr;
    Position position;
    std::vector<chess::Move> moves{};
    std::optional<chess::MoveError> error{};
};

tl::expected<chess::Move, chess::MoveError>
read_move(const Position& position, std::string_view word, const Language& language) {
    // Nearly every word needs no translation.
    if (&language == &english && word[0] != 'P') {
        if (const auto move = chess::parse_san(position, word)) return move;
    }
    return chess::parse_san(position, to_english(word, language).value_or(""));
}

Reading read_in(const Language& language, const Position& start, const Transcript& transcript) {
    Reading reading{.language = &language, .position = start};
    reading.moves.reserve(transcript.moves.size());
    for (const WrittenMove& written : transcript.moves) {
        const auto move = read_move(reading.position, written.text, language);
        if (!move) {
            reading.error = move.error();
            break;
        }
        reading.position.play(*move);
        reading.moves.push_back(*move);
    }
    return reading;
}

// "3.Nd2" or "3...Nd7".
std::string written_at(std::size_t ply, const Transcript& transcript, const Position& start) {
    const std::size_t from_white = ply + chess::index(start.turn());
    return fmt::format("{}{}{}", static_cast<std::size_t>(start.move_number()) + from_white / 2,
                       from_white % 2 == 0 ? "." : "...", transcript.moves[ply].text);
}

words::Message name_of(const Language& language) {
    return {language.key, {}};
}

Fault explain(const Reading& reading, const Transcript& transcript, const Game& game) {
    const std::size_t ply = reading.moves.size();
    words::Message cause = reading.error->describe(written_at(ply, transcript, game.start));
    const bool castles = transcript.moves[ply].text.find_first_of("Oo0") == 0;
    const bool chess960 = castles && claims_chess960_castling(game.tag("FEN"), game.start);
    if (chess960) {
        cause = {"error.chess960.castling", {{"cause", cause}}};
    } else if (reading.language != &english) {
        cause = {"place.read_as", {{"cause", cause}, {"letters", name_of(*reading.language)}}};
    }
    return {.line = transcript.moves[ply].line, .cause = cause, .in_a_move = !chess960};
}

bool r_is_king(const Language& language) {
    return language.letters.starts_with('R');
}

} // namespace

// English is the standard, so a game that fits its letters is English, and an illegal rook's move
// does not become a French king's. The exception is a game whose only letter is R, among games in
// which R has been the king.
std::vector<const Language*> Replayer::rivals_to_english(const Transcript& transcript) const {
    const auto fits = [&](const Language& language) {
        return std::ranges::all_of(transcript.moves, [&](const WrittenMove& move) {
            return to_english(move.text, language).has_value();
        });
    };
    const bool fits_english = fits(english);
    std::vector<const Language*> rivals;
    for (const Language& language : std::span(languages).subspan(1)) {
        if (!fits_english || (r_was_king_ && r_is_king(language) && fits(language))) {
            rivals.push_back(&language);
        }
    }
    return rivals;
}

tl::expected<Position, Fault> Replayer::replay(const Transcript& transcript, Game& game) {
    const auto start = starting_position(game, transcript.starts_late);
    if (!start) return tl::unexpected(Fault{.line = transcript.line, .cause = start.error()});
    game.start = *start;

    Reading best = read_in(english, *start, transcript);
    bool contested = false;
    if (best.error || r_was_king_) {
        for (const Language* language : rivals_to_english(transcript)) {
            Reading rival = read_in(*language, *start, transcript);
            if (!best.error && !rival.error && rival.moves != best.moves) {
                const auto differs = std::ranges::mismatch(best.moves, rival.moves).in1;
                const auto ply = static_cast<std::size_t>(differs - best.moves.begin());
                return tl::unexpected(
                    Fault{.line = transcript.moves[ply].line,
                          .cause = {"error.ambiguous_move.letters",
                                    {{"move", written_at(ply, transcript, *start)},
                                     {"one", name_of(*best.language)},
                                     {"other", name_of(*language)}}}});
            }
            // Of readings that fail, the likeliest got furthest, or could at least read the move.
            const auto reach = [](const Reading& reading) {
                return std::pair(reading.moves.size(),
                                 !reading.error ||
                                     reading.error->fault != chess::MoveFault::unreadable);
            };
            if (reach(rival) > reach(best)) best = std::move(rival);
            contested = true;
        }
    }
    const std::optional<Fault> fault =
        best.error ? explain(best, transcript, game) : transcript.fault;
    if (!fault || fault->in_a_move) {
        game.moves = std::move(best.moves);
        game.evals = transcript.evals;
        game.evals.resize(std::min(game.evals.size(), game.moves.size()));
        game.clocks = transcript.clocks;
        game.clocks.resize(std::min(game.clocks.size(), game.moves.size()));
    }
    if (fault) return tl::unexpected(*fault);
    if (!contested || best.language != &english) r_was_king_ = r_is_king(*best.language);
    return best.position;
}

} // namespace tactix::pgn
