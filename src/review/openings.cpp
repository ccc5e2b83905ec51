#include "review/openings.hpp"

#include "base/text.hpp"
#include "chess/notation.hpp"

#include <map>

namespace tactix::review {
namespace {

struct Family {
    std::string_view key;
    std::string_view name; // as games are stored with it
                           // Lines to its positions. The later ones catch other orders of moves.
    std::string_view lines;
};

// Spelled as the chess sites spell them, so that games with and without a tag fall together.
constexpr std::array families = std::to_array<Family>({
    {"opening.kings_pawn_game", "King's Pawn Game", "e4 e5"},
    {"opening.kings_knight_opening", "King's Knight Opening", "e4 e5 Nf3"},
    {"opening.ruy_lopez", "Ruy Lopez", "e4 e5 Nf3 Nc6 Bb5"},
    {"opening.italian_game", "Italian Game",
     "e4 e5 Nf3 Nc6 Bc4, e4 e5 Nf3 Nc6 Bc4 Nf6 d3, e4 e5 Nf3 Nc6 Bc4 Bc5"},
    {"opening.scotch_game", "Scotch Game", "e4 e5 Nf3 Nc6 d4, e4 e5 Nf3 Nc6 d4 exd4"},
    {"opening.ponziani_opening", "Ponziani Opening", "e4 e5 Nf3 Nc6 c3"},
    {"opening.three_knights_opening", "Three Knights Opening", "e4 e5 Nf3 Nc6 Nc3"},
    {"opening.four_knights_game", "Four Knights Game", "e4 e5 Nf3 Nc6 Nc3 Nf6"},
    {"opening.petrovs_defense", "Petrov's Defense", "e4 e5 Nf3 Nf6"},
    {"opening.philidor_defense", "Philidor Defense", "e4 e5 Nf3 d6, e4 d6 d4 Nf6 Nc3 e5 Nf3 Nbd7"},
    {"opening.latvian_gambit", "Latvian Gambit", "e4 e5 Nf3 f5"},
    {"opening.elephant_gambit", "Elephant Gambit", "e4 e5 Nf3 d5"},
    {"opening.vienna_game", "Vienna Game", "e4 e5 Nc3"},
    {"opening.bishops_opening", "Bishop's Opening", "e4 e5 Bc4"},
    {"opening.kings_gambit", "King's Gambit", "e4 e5 f4"},
    {"opening.kings_gambit_accepted", "King's Gambit Accepted", "e4 e5 f4 exf4"},
    {"opening.kings_gambit_declined", "King's Gambit Declined", "e4 e5 f4 d5, e4 e5 f4 Bc5"},
    {"opening.center_game", "Center Game", "e4 e5 d4"},
    {"opening.danish_gambit", "Danish Gambit", "e4 e5 d4 exd4 c3"},
    {"opening.portuguese_opening", "Portuguese Opening", "e4 e5 Bb5"},
    {"opening.sicilian_defense", "Sicilian Defense",
     "e4 c5, e4 c5 Nf3, e4 c5 Nf3 d6, e4 c5 Nf3 Nc6, e4 c5 Nf3 e6, e4 c5 Nf3 g6"},
    {"opening.french_defense", "French Defense", "e4 e6, e4 e6 d4, e4 e6 d4 d5"},
    {"opening.caro_kann_defense", "Caro-Kann Defense", "e4 c6, e4 c6 d4 d5"},
    {"opening.scandinavian_defense", "Scandinavian Defense", "e4 d5"},
    {"opening.alekhine_defense", "Alekhine Defense", "e4 Nf6"},
    {"opening.pirc_defense", "Pirc Defense", "e4 d6, e4 d6 d4 Nf6, e4 d6 d4 Nf6 Nc3 g6"},
    {"opening.modern_defense", "Modern Defense", "e4 g6, d4 g6, e4 g6 d4 Bg7"},
    {"opening.nimzowitsch_defense", "Nimzowitsch Defense", "e4 Nc6"},
    {"opening.owen_defense", "Owen Defense", "e4 b6"},
    {"opening.st_george_defense", "St. George Defense", "e4 a6"},
    {"opening.borg_defense", "Borg Defense", "e4 g5"},
    {"opening.barnes_defense", "Barnes Defense", "e4 f6"},
    {"opening.queens_pawn_game", "Queen's Pawn Game", "d4, d4 d5 Nf3"},
    {"opening.queens_gambit", "Queen's Gambit", "d4 d5 c4"},
    {"opening.albin_countergambit", "Albin Countergambit", "d4 d5 c4 e5"},
    {"opening.queens_gambit_accepted", "Queen's Gambit Accepted",
     "d4 d5 c4 dxc4, d4 d5 c4 dxc4 Nf3 Nf6"},
    {"opening.queens_gambit_declined", "Queen's Gambit Declined",
     "d4 d5 c4 e6, d4 d5 c4 Nf6, d4 d5 c4 Nc6, d4 d5 c4 e6 "
     "Nc3 Nf6, d4 d5 c4 e6 Nf3 Nf6, d4 d5 c4 e6 Nf3 Nf6 Nc3"},
    {"opening.tarrasch_defense", "Tarrasch Defense", "d4 d5 c4 e6 Nc3 c5"},
    {"opening.slav_defense", "Slav Defense", "d4 d5 c4 c6, d4 d5 c4 c6 Nf3 Nf6"},
    {"opening.semi_slav_defense", "Semi-Slav Defense", "d4 d5 c4 c6 Nf3 Nf6 Nc3 e6"},
    {"opening.catalan_opening", "Catalan Opening", "d4 Nf6 c4 e6 g3, d4 Nf6 c4 e6 Nf3 d5 g3"},
    {"opening.london_system", "London System",
     "d4 d5 Bf4, d4 Nf6 Bf4, d4 d5 Nf3 Nf6 Bf4, d4 Nf6 Nf3 e6 Bf4, d4 Nf6 Nf3 g6 Bf4"},
    {"opening.colle_system", "Colle System", "d4 d5 Nf3 Nf6 e3"},
    {"opening.torre_attack", "Torre Attack", "d4 Nf6 Nf3 e6 Bg5, d4 Nf6 Nf3 g6 Bg5"},
    {"opening.richter_veresov_attack", "Richter-Veresov Attack", "d4 d5 Nc3 Nf6 Bg5"},
    {"opening.rapport_jobava_system", "Rapport-Jobava System", "d4 d5 Nc3 Nf6 Bf4"},
    {"opening.blackmar_diemer_gambit", "Blackmar-Diemer Gambit", "d4 d5 e4"},
    {"opening.indian_defense", "Indian Defense", "d4 Nf6, d4 Nf6 Nf3, d4 Nf6 c4"},
    {"opening.trompowsky_attack", "Trompowsky Attack", "d4 Nf6 Bg5"},
    {"opening.nimzo_indian_defense", "Nimzo-Indian Defense", "d4 Nf6 c4 e6 Nc3 Bb4"},
    {"opening.queens_indian_defense", "Queen's Indian Defense", "d4 Nf6 c4 e6 Nf3 b6"},
    {"opening.bogo_indian_defense", "Bogo-Indian Defense", "d4 Nf6 c4 e6 Nf3 Bb4"},
    {"opening.kings_indian_defense", "King's Indian Defense",
     "d4 Nf6 c4 g6, d4 Nf6 c4 g6 Nf3 Bg7, d4 Nf6 c4 g6 Nc3 Bg7 e4 d6"},
    {"opening.grunfeld_defense", "Grünfeld Defense",
     "d4 Nf6 c4 g6 Nc3 d5, d4 Nf6 c4 g6 Nc3 Bg7 Nf3 d5"},
    {"opening.old_indian_defense", "Old Indian Defense", "d4 Nf6 c4 d6"},
    {"opening.budapest_gambit", "Budapest Gambit", "d4 Nf6 c4 e5"},
    {"opening.mexican_defense", "Mexican Defense", "d4 Nf6 c4 Nc6"},
    {"opening.benoni_defense", "Benoni Defense", "d4 c5, d4 Nf6 c4 c5, d4 Nf6 c4 c5 d5 e6"},
    {"opening.benko_gambit", "Benko Gambit", "d4 Nf6 c4 c5 d5 b5"},
    {"opening.blumenfeld_countergambit", "Blumenfeld Countergambit", "d4 Nf6 c4 e6 Nf3 c5 d5 b5"},
    {"opening.dutch_defense", "Dutch Defense", "d4 f5, d4 e6 c4 f5, d4 e6 Nf3 f5"},
    {"opening.englund_gambit", "Englund Gambit", "d4 e5"},
    {"opening.horwitz_defense", "Horwitz Defense", "d4 e6"},
    {"opening.english_defense", "English Defense", "d4 e6 c4 b6"},
    {"opening.polish_defense", "Polish Defense", "d4 b5"},
    {"opening.mikenas_defense", "Mikenas Defense", "d4 Nc6"},
    {"opening.english_opening", "English Opening", "c4, Nf3 Nf6 c4, Nf3 c5 c4"},
    {"opening.zukertort_opening", "Zukertort Opening", "Nf3"},
    {"opening.reti_opening", "Réti Opening", "Nf3 d5 c4"},
    {"opening.kings_indian_attack", "King's Indian Attack", "Nf3 d5 g3, Nf3 Nf6 g3 d5"},
    {"opening.bird_opening", "Bird Opening", "f4"},
    {"opening.nimzo_larsen_attack", "Nimzo-Larsen Attack", "b3, Nf3 d5 b3"},
    {"opening.polish_opening", "Polish Opening", "b4"},
    {"opening.hungarian_opening", "Hungarian Opening", "g3"},
    {"opening.grob_opening", "Grob Opening", "g4"},
    {"opening.van_geet_opening", "Van Geet Opening", "Nc3"},
    {"opening.vant_kruijs_opening", "Van't Kruijs Opening", "e3"},
    {"opening.mieses_opening", "Mieses Opening", "d3"},
    {"opening.saragossa_opening", "Saragossa Opening", "c3"},
    {"opening.anderssens_opening", "Anderssen's Opening", "a3"},
    {"opening.ware_opening", "Ware Opening", "a4"},
    {"opening.clemenz_opening", "Clemenz Opening", "h3"},
    {"opening.kadas_opening", "Kádas Opening", "h4"},
    {"opening.barnes_opening", "Barnes Opening", "f3"},
    {"opening.amar_opening", "Amar Opening", "Nh3"},
    {"opening.sodium_attack", "Sodium Attack", "Na3"},
});

constexpr std::size_t longest_line_plies = 12;

std::map<std::string, std::string_view> families_by_position() {
    std::map<std::string, std::string_view> names;
    for (auto [key, name, lines] : families) {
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

words::Message opening_title(std::string_view stored) {
    const auto* const known = std::ranges::find(families, stored, &Family::name);
    if (known != families.end()) return {known->key, {}};
    if (!stored.starts_with("1.")) return words::verbatim(stored);
    return words::verbatim(words::Moves{std::string(stored)});
}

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
