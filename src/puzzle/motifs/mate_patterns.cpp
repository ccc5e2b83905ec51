#include "puzzle/motifs/motifs.hpp"

namespace tactix::puzzle {

using namespace chess;

namespace {

// A mated king and what hems it in.
class MatingNet {
public:
    explicit MatingNet(const Ply& ply)
        : board_(ply.after), loser_(board_.turn()), king_(board_.king(loser_)),
          checker_((board_.checkers() & ply.to.bit()) != 0 ? ply.to : first(board_.checkers())),
          type_(board_.type_at(checker_)), around_(king_attacks(king_)),
          open_(around_ & ~board_.pieces(loser_)) {}

    // The first of the strict patterns that fits.
    [[nodiscard]] std::optional<Theme> strict_pattern() const {
        if (smothered()) return Theme::smothered_mate;
        if (back_rank()) return Theme::back_rank_mate;
        if (anastasia()) return Theme::anastasia_mate;
        if (hook()) return Theme::hook_mate;
        if (arabian()) return Theme::arabian_mate;
        if (two_bishops()) return bishops_cross() ? Theme::boden_mate : Theme::double_bishop_mate;
        if (dovetail()) return Theme::dovetail_mate;
        return std::nullopt;
    }

    [[nodiscard]] bool fits_loose_pattern(Theme pattern) const {
        using enum PieceType;
        switch (pattern) {
        case Theme::balestra_mate:
            return type_ == bishop && (closers(queen) & knight_attacks(king_)) != 0;
        case Theme::blind_swine_mate:
            return touches_with(rook) && (guards(rook) & king_attacks(checker_) & around_) != 0;
        case Theme::corner_mate:
            return type_ == knight && in_corner() &&
                   (coverers(open_) & (ours(rook) | ours(queen))) != 0;
        case Theme::epaulette_mate: {
            const Bitboard shoulders =
                around_ & straights_through(king_) & ~line_through(king_, checker_);
            return checks_straight() && count(shoulders & ~open_) == 2;
        }
        case Theme::kill_box_mate:
            return touches_with(rook) &&
                   (guards(queen) & diagonals_through(checker_) & knight_attacks(king_)) != 0;
        case Theme::morphys_mate: return type_ == bishop && on_edge() && closers(rook) != 0;
        case Theme::opera_mate: return touches_with(rook) && guards(bishop) != 0;
        case Theme::pillsburys_mate:
            return type_ == rook && !touches_with(rook) && on_edge() && closers(bishop) != 0;
        case Theme::swallowstail_mate: {
            const Bitboard tail = around_ & knight_attacks(checker_);
            return touches_with(queen) && checks_straight() && count(tail & ~open_) == 2;
        }
        case Theme::triangle_mate:
            return touches_with(queen) && !checks_straight() &&
                   (guards(rook) & around_ & diagonals_through(king_)) != 0;
        case Theme::vukovic_mate: {
            const bool in_front = count(around_) == 5 && count(king_attacks(checker_)) == 8;
            return touches_with(rook) && in_front && closers(knight) != 0;
        }
        default: return false;
        }
    }

private:
    [[nodiscard]] bool smothered() const { return type_ == PieceType::knight && open_ == 0; }

    [[nodiscard]] bool back_rank() const {
        const Bitboard rank = rank_mask(king_.rank());
        if (king_.rank_for(loser_) != 0 || (board_.checkers() & rank) == 0) return false;
        return (open_ & ~rank) == 0 && coverers(around_ & ~rank) == 0;
    }

    [[nodiscard]] bool anastasia() const {
        const int file = king_.file();
        if ((file != 0 && file != 7) || in_corner() || checker_.file() != file) return false;
        const int inwards = file == 0 ? 1 : -1;
        return (board_.pieces(loser_) & Square(file + inwards, king_.rank()).bit()) != 0 &&
               (ours(PieceType::knight) & Square(file + 3 * inwards, king_.rank()).bit()) != 0;
    }

    [[nodiscard]] bool hook() const {
        for (const Square knight : Squares(knights_behind_rook() & around_)) {
            if ((board_.attackers(knight, ~loser_) & ours(PieceType::pawn)) != 0) return true;
        }
        return false;
    }

    [[nodiscard]] bool arabian() const {
        const Square diagonal(king_.file() == 0 ? 2 : 5, king_.rank() == 0 ? 2 : 5);
        return in_corner() && (knights_behind_rook() & diagonal.bit()) != 0;
    }

    [[nodiscard]] bool two_bishops() const {
        const Bitboard bishops = ours(PieceType::bishop);
        return several(bishops) && (coverers(around_ | king_.bit()) & ~bishops) == 0;
    }

    [[nodiscard]] bool bishops_cross() const {
        const Bitboard bishops = ours(PieceType::bishop);
        const Bitboard left = (Bitboard{1} << king_.file()) - 1;
        const int on_left = count(bishops & left * file_mask(0));
        return on_left != 0 && on_left != count(bishops);
    }

    [[nodiscard]] bool dovetail() const {
        if (!touches_with(PieceType::queen) || on_edge() || checks_straight()) return false;
        const Bitboard tail = around_ & ~checker_.bit() & ~attacks_from(board_, checker_);
        return coverers(around_ & ~checker_.bit()) == checker_.bit() &&
               (around_ & ~tail & board_.occupied()) == checker_.bit();
    }

    [[nodiscard]] bool on_edge() const { return count(around_) < 8; }
    [[nodiscard]] bool checks_straight() const {
        return (straights_through(king_) & checker_.bit()) != 0;
    }
    [[nodiscard]] bool touches_with(PieceType type) const {
        return type_ == type && (around_ & checker_.bit()) != 0;
    }
    [[nodiscard]] Bitboard guards(PieceType type) const {
        return coverers(checker_.bit()) & ours(type);
    }

    // The pieces of a kind that alone cover all the flights which the check leaves, if it leaves
    // any.
    [[nodiscard]] Bitboard closers(PieceType type) const {
        const Bitboard occupied = board_.occupied() & ~king_.bit();
        const Bitboard flights =
            open_ & ~checker_.bit() & ~attacks(type_, ~loser_, checker_, occupied);
        Bitboard found = flights == 0 ? 0 : ours(type);
        for (const Square flight : Squares(flights))
            found &= board_.attackers(flight, ~loser_, occupied);
        return found;
    }

    [[nodiscard]] bool in_corner() const { return count(around_) == 3; }
    [[nodiscard]] Bitboard ours(PieceType type) const { return board_.pieces(~loser_, type); }

    // The winner's pieces that attack any of the squares.
    [[nodiscard]] Bitboard coverers(Bitboard squares) const {
        Bitboard found = 0;
        for (const Square square : Squares(squares)) found |= board_.attackers(square, ~loser_);
        return found;
    }

    // The knights that guard a rook which mates from next to the king.
    [[nodiscard]] Bitboard knights_behind_rook() const {
        if (!touches_with(PieceType::rook)) return 0;
        return knight_attacks(checker_) & ours(PieceType::knight);
    }

    const Position& board_;
    Color loser_;
    Square king_;
    Square checker_;
    PieceType type_;
    Bitboard around_;
    // The king's neighbours that its own men do not fill.
    Bitboard open_;
};

} // namespace

std::optional<Theme> mate_pattern(const Ply& ply) {
    return ply.after.is_checkmate() ? MatingNet(ply).strict_pattern() : std::nullopt;
}

bool shows_mate_pattern(Theme pattern, const Ply& ply) {
    if (!ply.check || !ply.after.is_checkmate()) return false;
    const MatingNet net(ply);
    const auto strict = net.strict_pattern();
    return strict ? strict == pattern : net.fits_loose_pattern(pattern);
}

} // namespace tactix::puzzle
