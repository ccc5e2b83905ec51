#include "chess/attacks.hpp"

#include <initializer_list>

namespace tactix::chess {
namespace {

struct Offset {
    int files;
    int ranks;
};

constexpr Bitboard walk(Square from, std::initializer_list<Offset> steps, int reach,
                        Bitboard blockers = 0) {
    Bitboard reached = 0;
    for (const Offset step : steps) {
        for (int distance = 1; distance <= reach; ++distance) {
            const int file = from.file() + distance * step.files;
            const int rank = from.rank() + distance * step.ranks;
            if (file < 0 || file > 7 || rank < 0 || rank > 7) break;
            reached |= Square(file, rank).bit();
            if ((reached & blockers & Square(file, rank).bit()) != 0) break;
        }
    }
    return reached;
}

constexpr detail::AttackTables make_attack_tables() {
    detail::AttackTables tables{};
    for (int at = 0; at < 64; ++at) {
        const Square from(at);
        tables.pawn[index(Color::white)][at] = walk(from, {{-1, 1}, {1, 1}}, 1);
        tables.pawn[index(Color::black)][at] = walk(from, {{-1, -1}, {1, -1}}, 1);
        tables.knight[at] =
            walk(from, {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}}, 1);
        tables.king[at] =
            walk(from, {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}, 1);
        tables.file[at] = walk(from, {{0, 1}, {0, -1}}, 7);
        tables.diagonal[at] = walk(from, {{1, 1}, {-1, -1}}, 7);
        tables.antidiagonal[at] = walk(from, {{-1, 1}, {1, -1}}, 7);
    }
    for (int file = 0; file < 8; ++file) {
        for (Bitboard inner = 0; inner < 64; ++inner) {
            tables.rank[file][inner] =
                static_cast<std::uint8_t>(walk(Square(file, 0), {{1, 0}, {-1, 0}}, 7, inner << 1));
        }
    }
    return tables;
}

} // namespace

constinit const detail::AttackTables detail::attack_tables = make_attack_tables();

Bitboard line_through(Square one, Square other) {
    const detail::AttackTables& tables = detail::attack_tables;
    for (const Bitboard line : {tables.file[one.index()], tables.diagonal[one.index()],
                                tables.antidiagonal[one.index()], rank_mask(one.rank())}) {
        if ((line & other.bit()) != 0) return line | one.bit();
    }
    return 0;
}

Bitboard between(Square one, Square other) {
    const Bitboard span = (~Bitboard{0} << one.index()) ^ (~Bitboard{0} << other.index());
    return line_through(one, other) & span & ~one.bit() & ~other.bit();
}

} // namespace tactix::chess
