#include "judge/three_men.hpp"

#include "chess/attacks.hpp"
#include "judge/scrutiny.hpp"

#include <utility>

namespace tactix::judge {
namespace {

using chess::Bitboard;
using chess::Color;
using chess::king_attacks;
using chess::PieceType;
using chess::Square;
using chess::Squares;

// With a pawn, which takes longest.
constexpr int longest_three_men_mate = 28;

// White has the piece.
struct ThreeMen {
    Square king;
    Square piece;
    Square lone_king;

    static constexpr std::size_t count = std::size_t{64} * 64 * 64;
    [[nodiscard]] int index() const {
        return (((king.index() * 64) + piece.index()) * 64) + lone_king.index();
    }
};

class SolvedEnding {
public:
    static const SolvedEnding& of(PieceType type) {
        if (type == PieceType::queen) {
            static const SolvedEnding queen(type);
            return queen;
        }
        if (type == PieceType::rook) {
            static const SolvedEnding rook(type);
            return rook;
        }
        static const SolvedEnding pawn(type);
        return pawn;
    }

    [[nodiscard]] chess::Score score(ThreeMen men, Color turn) const {
        const int moves = (turn == Color::white ? mates_in_ : mated_in_)[men.index()];
        if (moves == never) return {};
        return chess::Score::mate_in(turn == Color::white ? moves : -moves);
    }

private:
    static constexpr std::uint8_t never = 0xff;

    explicit SolvedEnding(PieceType type) : type_(type) {
        count_escapes();
        for (int moves = 1; moves <= longest_three_men_mate; ++moves) {
            for (const ThreeMen men : std::exchange(newly_lost_, {}))
                take_back_whites_move(men, moves);
            if (type == PieceType::pawn) take_back_promotions(moves);
        }
        escapes_ = std::vector<std::uint8_t>();
    }

    // The lone king is no shield: it cannot step back along a line.
    [[nodiscard]] Bitboard guarded(Square king, Square piece) const {
        return king_attacks(king) | chess::attacks(type_, Color::white, piece, king.bit());
    }

    // That finds the mates. To take the piece is an escape that is never closed.
    void count_escapes() {
        constexpr Bitboard everywhere = ~Bitboard{0};
        const Bitboard places =
            type_ == PieceType::pawn ? ~(chess::rank_mask(0) | chess::rank_mask(7)) : everywhere;
        for (const Square king : Squares(everywhere)) {
            for (const Square piece : Squares(places & ~king.bit())) {
                const Bitboard barred = guarded(king, piece);
                for (const Square lone : Squares(free_for_lone_king(king, piece))) {
                    const ThreeMen men{king, piece, lone};
                    const int escapes = chess::count(king_attacks(lone) & ~barred);
                    escapes_[men.index()] = static_cast<std::uint8_t>(escapes);
                    if (escapes > 0 || (barred & lone.bit()) == 0) continue;
                    mated_in_[men.index()] = 0;
                    newly_lost_.push_back(men);
                }
            }
        }
    }

    static Bitboard free_for_lone_king(Square king, Square piece) {
        return ~(king_attacks(king) | king.bit() | piece.bit());
    }

    [[nodiscard]] Bitboard origins_of_piece(ThreeMen men) const {
        const Bitboard kings = men.king.bit() | men.lone_king.bit();
        if (type_ != PieceType::pawn)
            return chess::attacks(type_, Color::white, men.piece, kings) & ~kings;
        const Bitboard step = men.piece.bit() >> 8U & ~kings & ~chess::rank_mask(0);
        return step | (step >> 8U & ~kings & chess::rank_mask(1));
    }

    void take_back_whites_move(ThreeMen lost, int moves) {
        const auto [king, piece, lone] = lost;
        for (const Square from : Squares(king_attacks(king) & ~king_attacks(lone) & ~piece.bit()))
            mark_won({from, piece, lone}, moves);
        for (const Square from : Squares(origins_of_piece(lost)))
            mark_won({king, from, lone}, moves);
    }

    // A rook wins where a queen would stalemate.
    void take_back_promotions(int moves) {
        const SolvedEnding& queen = of(PieceType::queen);
        const SolvedEnding& rook = of(PieceType::rook);
        for (const Square pawn : Squares(chess::rank_mask(6))) {
            const Square promoted(pawn.file(), 7);
            for (const Square king : Squares(~(pawn.bit() | promoted.bit()))) {
                for (const Square lone : Squares(free_for_lone_king(king, pawn))) {
                    const int after = ThreeMen{king, promoted, lone}.index();
                    if (std::min(queen.mated_in_[after], rook.mated_in_[after]) == moves - 1)
                        mark_won({king, pawn, lone}, moves);
                }
            }
        }
    }

    // With White to move. That closes an escape of each position from which Black could come here.
    void mark_won(ThreeMen men, int moves) {
        const auto [king, piece, lone] = men;
        if (mates_in_[men.index()] != never || (guarded(king, piece) & lone.bit()) != 0) return;
        mates_in_[men.index()] = static_cast<std::uint8_t>(moves);
        for (const Square from : Squares(king_attacks(lone) & free_for_lone_king(king, piece))) {
            const ThreeMen before{king, piece, from};
            if (--escapes_[before.index()] > 0) continue;
            mated_in_[before.index()] = static_cast<std::uint8_t>(moves);
            newly_lost_.push_back(before);
        }
    }

    PieceType type_;
    std::vector<std::uint8_t> mates_in_ = std::vector(ThreeMen::count, never); // White to move
    std::vector<std::uint8_t> mated_in_ = mates_in_;                           // Black to move
    // These two serve only while it is being solved.
    std::vector<std::uint8_t> escapes_ = std::vector<std::uint8_t>(ThreeMen::count);
    std::vector<ThreeMen> newly_lost_;
};

} // namespace

std::optional<chess::Score> exact_score(const chess::Position& position) {
    if (!has_exact_score(position)) return std::nullopt;
    const Bitboard can_mate = position.pieces(PieceType::pawn) | position.pieces(PieceType::rook) |
                              position.pieces(PieceType::queen);
    if (can_mate == 0) return chess::Score();
    const Square square = chess::first(can_mate);
    const auto [strong, type] = *position.piece_at(square);
    const auto as_white = [side = strong](Square real) {
        return Square(real.file(), real.rank_for(side));
    };
    return SolvedEnding::of(type).score(
        {as_white(position.king(strong)), as_white(square), as_white(position.king(~strong))},
        position.turn() == strong ? Color::white : Color::black);
}

std::vector<chess::Move> exact_line(chess::Position position) {
    const bool is_drawn = !exact_score(position)->is_mate();
    std::vector<chess::Move> line;
    while (!position.legal_moves().empty() && (line.empty() || !is_drawn)) {
        line.push_back(std::ranges::max(position.legal_moves(), {}, [&](chess::Move move) {
            return std::pair(score_of_move(*exact_score(position.after(move))),
                             position.is_capture(move));
        }));
        position.play(line.back());
    }
    return line;
}

} // namespace tactix::judge
