#include "puzzle/motifs/motifs.hpp"

#include <cstdlib>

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
        if (type_ != PieceType::queen || count(around_) != 8 || (around_ & checker_.bit()) == 0)
            return false;
        if (checker_.file() == king_.file() || checker_.rank() == king_.rank()) return false;
        const Bitboard tail = around_ & ~checker_.bit() & ~attacks_from(board_, checker_);
        return coverers(around_ & ~checker_.bit()) == checker_.bit() &&
               (around_ & ~tail & board_.occupied()) == checker_.bit();
    }

private:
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
        if (type_ != PieceType::rook || (around_ & checker_.bit()) == 0) return 0;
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
    if (!ply.after.is_checkmate()) return std::nullopt;
    const MatingNet net(ply);
    if (net.smothered()) return Theme::smothered_mate;
    if (net.back_rank()) return Theme::back_rank_mate;
    if (net.anastasia()) return Theme::anastasia_mate;
    if (net.hook()) return Theme::hook_mate;
    if (net.arabian()) return Theme::arabian_mate;
    if (net.two_bishops())
        return net.bishops_cross() ? Theme::boden_mate : Theme::double_bishop_mate;
    if (net.dovetail()) return Theme::dovetail_mate;
    return std::nullopt;
}

} // namespace tactix::puzzle
