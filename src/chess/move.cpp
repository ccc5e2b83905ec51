#include "chess/move.hpp"

namespace tactix::chess {

std::optional<Move> Move::from_uci(std::string_view text) {
    if (text.size() != 4 && text.size() != 5) return std::nullopt;
    const auto from = Square::parse(text.substr(0, 2));
    const auto to = Square::parse(text.substr(2, 2));
    if (!from || !to || from == to) return std::nullopt;
    if (text.size() == 4) return Move(*from, *to);
    const std::size_t promotion = std::string_view("nbrqNBRQ").find(text[4]);
    if (promotion == std::string_view::npos) return std::nullopt;
    return Move(*from, *to, static_cast<PieceType>(promotion % 4 + index(PieceType::knight)));
}

std::string Move::uci() const {
    if (is_null()) return "0000";
    std::string text = from().name() + to().name();
    if (is_promotion()) text += static_cast<char>(letter(promotion()) - 'A' + 'a');
    return text;
}

std::string to_uci(std::span<const Move> moves) {
    std::string text;
    for (const Move move : moves) {
        if (!text.empty()) text += ' ';
        text += move.uci();
    }
    return text;
}

} // namespace tactix::chess
