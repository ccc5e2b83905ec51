#include "review/openings.hpp"

#include "base/text.hpp"
#include "chess/notation.hpp"

#include <map>

namespace tactix::review {
namespace {

struct Family {
    std::string_view name;
    // Lines to its positions. The later ones catch other orders of moves.
    std::string_view lines;
};

// Spelled as the chess sites spell them, so that games with and without a tag fall together.
constexpr std::array families = std::to_array<Family>({
    {"King's Pawn Game", "e4 e5"},
    {"King's Knight Opening", "e4 e5 Nf3"},
    {"Ruy Lopez", "e4 e5 Nf3 Nc6 Bb5"},
    {"Italian Game", "e4 e5 Nf3 Nc6 Bc4, e4 e5 Nf3 Nc6 Bc4 Nf6 d3, e4 e5 Nf3 Nc6 Bc4 Bc5"},
    {"Scotch Game", "e4 e5 Nf3 Nc6 d4, e4 e5 Nf3 Nc6 d4 exd4"},
    {"Ponziani Opening", "e4 e5 Nf3 Nc6 c3"},
    {"Three Knights Opening", "e4 e5 Nf3 Nc6 Nc3"},
    {"Four Knights Game", "e4 e5 Nf3 Nc6 Nc3 Nf6"},
    {"Petrov's Defense", "e4 e5 Nf3 Nf6"},
    {"Philidor Defense", "e4 e5 Nf3 d6, e4 d6 d4 Nf6 Nc3 e5 Nf3 Nbd7"},
    {"Latvian Gambit", "e4 e5 Nf3 f5"},
    {"Elephant Gambit", "e4 e5 Nf3 d5"},
    {"Vienna Game", "e4 e5 Nc3"},
    {"Bishop's Opening", "e4 e5 Bc4"},
    {"King's Gambit", "e4 e5 f4"},
    {"King's Gambit Accepted", "e4 e5 f4 exf4"},
    {"King's Gambit Declined", "e4 e5 f4 d5, e4 e5 f4 Bc5"},
    {"Center Game", "e4 e5 d4"},
    {"Danish Gambit", "e4 e5 d4 exd4 c3"},
    {"Portuguese Opening", "e4 e5 Bb5"},
    {"Sicilian Defense",
     "e4 c5, e4 c5 Nf3, e4 c5 Nf3 d6, e4 c5 Nf3 Nc6, e4 c5 Nf3 e6, e4 c5 Nf3 g6"},
    {"French Defense", "e4 e6, e4 e6 d4, e4 e6 d4 d5"},
    {"Caro-Kann Defense", "e4 c6, e4 c6 d4 d5"},
    {"Scandinavian Defense", "e4 d5"},
    {"Alekhine Defense", "e4 Nf6"},
    {"Pirc Defense", "e4 d6, e4 d6 d4 Nf6, e4 d6 d4 Nf6 Nc3 g6"},
    {"Modern Defense", "e4 g6, d4 g6, e4 g6 d4 Bg7"},
    {"Nimzowitsch Defense", "e4 Nc6"},
    {"Owen Defense", "e4 b6"},
    {"St. George Defense", "e4 a6"},
    {"Borg Defense", "e4 g5"},
    {"Barnes Defense", "e4 f6"},
    {"Queen's Pawn Game", "d4, d4 d5 Nf3"},
    {"Queen's Gambit", "d4 d5 c4"},
    {"Albin Countergambit", "d4 d5 c4 e5"},
    {"Queen's Gambit Accepted", "d4 d5 c4 dxc4, d4 d5 c4 dxc4 Nf3 Nf6"},
    {"Queen's Gambit Declined", "d4 d5 c4 e6, d4 d5 c4 Nf6, d4 d5 c4 Nc6, d4 d5 c4 e6 "
                                "Nc3 Nf6, d4 d5 c4 e6 Nf3 Nf6, d4 d5 c4 e6 Nf3 Nf6 Nc3"},
    {"Tarrasch Defense", "d4 d5 c4 e6 Nc3 c5"},
    {"Slav Defense", "d4 d5 c4 c6, d4 d5 c4 c6 Nf3 Nf6"},
    {"Semi-Slav Defense", "d4 d5 c4 c6 Nf3 Nf6 Nc3 e6"},
    {"Catalan Opening", "d4 Nf6 c4 e6 g3, d4 Nf6 c4 e6 Nf3 d5 g3"},
    {"London System",
     "d4 d5 Bf4, d4 Nf6 Bf4, d4 d5 Nf3 Nf6 Bf4, d4 Nf6 Nf3 e6 Bf4, d4 Nf6 Nf3 g6 Bf4"},
    {"Colle System", "d4 d5 Nf3 Nf6 e3"},
    {"Torre Attack", "d4 Nf6 Nf3 e6 Bg5, d4 Nf6 Nf3 g6 Bg5"},
    {"Richter-Veresov Attack", "d4 d5 Nc3 Nf6 Bg5"},
    {"Rapport-Jobava System", "d4 d5 Nc3 Nf6 Bf4"},
    {"Blackmar-Diemer Gambit", "d4 d5 e4"},
    {"Indian Defense", "d4 Nf6, d4 Nf6 Nf3, d4 Nf6 c4"},
    {"Trompowsky Attack", "d4 Nf6 Bg5"},
    {"Nimzo-Indian Defense", "d4 Nf6 c4 e6 Nc3 Bb4"},
    {"Queen's Indian Defense", "d4 Nf6 c4 e6 Nf3 b6"},
    {"Bogo-Indian Defense", "d4 Nf6 c4 e6 Nf3 Bb4"},
    {"King's Indian Defense", "d4 Nf6 c4 g6, d4 Nf6 c4 g6 Nf3 Bg7, d4 Nf6 c4 g6 Nc3 Bg7 e4 d6"},
    {"Grünfeld Defense", "d4 Nf6 c4 g6 Nc3 d5, d4 Nf6 c4 g6 Nc3 Bg7 Nf3 d5"},
    {"Old Indian Defense", "d4 Nf6 c4 d6"},
    {"Budapest Gambit", "d4 Nf6 c4 e5"},
    {"Mexican Defense", "d4 Nf6 c4 Nc6"},
    {"Benoni Defense", "d4 c5, d4 Nf6 c4 c5, d4 Nf6 c4 c5 d5 e6"},
    {"Benko Gambit", "d4 Nf6 c4 c5 d5 b5"},
    {"Blumenfeld Countergambit", "d4 Nf6 c4 e6 Nf3 c5 d5 b5"},
    {"Dutch Defense", "d4 f5, d4 e6 c4 f5, d4 e6 Nf3 f5"},
    {"Englund Gambit", "d4 e5"},
    {"Horwitz Defense", "d4 e6"},
    {"English Defense", "d4 e6 c4 b6"},
    {"Polish Defense", "d4 b5"},
    {"Mikenas Defense", "d4 Nc6"},
    {"English Opening", "c4, Nf3 Nf6 c4, Nf3 c5 c4"},
    {"Zukertort Opening", "Nf3"},
    {"Réti Opening", "Nf3 d5 c4"},
    {"King's Indian Attack", "Nf3 d5 g3, Nf3 Nf6 g3 d5"},
    {"Bird Opening", "f4"},
    {"Nimzo-Larsen Attack", "b3, Nf3 d5 b3"},
    {"Polish Opening", "b4"},
    {"Hungarian Opening", "g3"},
    {"Grob Opening", "g4"},
    {"Van Geet Opening", "Nc3"},
    {"Van't Kruijs Opening", "e3"},
    {"Mieses Opening", "d3"},
    {"Saragossa Opening", "c3"},
    {"Anderssen's Opening", "a3"},
    {"Ware Opening", "a4"},
    {"Clemenz Opening", "h3"},
    {"Kádas Opening", "h4"},
    {"Barnes Opening", "f3"},
    {"Amar Opening", "Nh3"},
    {"Sodium Attack", "Na3"},
});

constexpr std::size_t longest_line_plies = 12;

std::map<std::string, std::string_view> families_by_position() {
    std::map<std::string, std::string_view> names;
    for (auto [name, lines] : families) {
        while (!lines.empty()) {
            chess::Position position;
            for (std::string_view line = base::take_until(lines, ","); !line.empty();)
                position.play(chess::parse_san(position, base::take_word(line)).value());
            names.emplace(position.epd(), name);
        }
    }
    return names;
}

} // namespace

std::string_view opening_reached_by(std::span<const chess::Move> moves) {
    static const auto names = families_by_position();
    std::string_view name;
    chess::Position position;
    for (const chess::Move move : moves.first(std::min(moves.size(), longest_line_plies))) {
        position.play(move);
        if (const auto known = names.find(position.epd()); known != names.end())
            name = known->second;
    }
    return name;
}

} // namespace tactix::review
