#include "brute_force.hpp"

#include "chess/attacks.hpp"

#include <algorithm>
#include <cstdlib>

namespace tactix::compose::brute {
namespace {

template <typename Visit>
void subsets(Squares squares, int size, Squares chosen, const Visit& visit) {
    if (size == 0) return visit(chosen);
    for (const chess::Square square : chess::Squares(squares)) {
        squares ^= square.bit();
        subsets(squares, size - 1, chosen | square.bit(), visit);
    }
}

template <typename Visit>
void placings(const Army& army, Squares open, std::size_t kind, Pieces& pieces,
              const Visit& visit) {
    while (kind < army.size() && army[kind] == 0) ++kind;
    if (kind == army.size()) return visit(pieces);
    subsets(open, army[kind], 0, [&](Squares taken) {
        pieces[kind] = taken;
        placings(army, open & ~taken, kind + 1, pieces, visit);
    });
}

template <typename Visit>
void placings(const Army& army, Squares open, const Visit& visit) {
    Pieces pieces{};
    placings(army, open, 0, pieces, visit);
}

int attacks_on(const Placement& board) {
    return attacks_of(board[white], white, squares_of(board[black])) +
           attacks_of(board[black], black, squares_of(board[white]));
}

} // namespace

int attacks_of(const Pieces& pieces, Side side, Squares enemies, Squares blockers) {
    const Squares occupied = squares_of(pieces) | enemies | blockers;
    const chess::Color color = side == white ? chess::Color::white : chess::Color::black;
    int attacks = 0;
    for (const Kind kind : all_kinds) {
        for (const chess::Square from : chess::Squares(pieces[kind])) {
            attacks += chess::count(
                chess::attacks(chess::piece_type_of(kind_letters[kind]), color, from, occupied) &
                enemies);
        }
    }
    return attacks;
}

void for_each_subset(Squares squares, int size, const std::function<void(Squares)>& visit) {
    subsets(squares, size, 0, visit);
}

void for_each_placing(const Army& army, Squares open,
                      const std::function<void(const Pieces&)>& visit) {
    placings(army, open, visit);
}

std::vector<Assault> assaults(const Goal& goal, Squares targets) {
    std::vector<Assault> found;
    placings(goal.army, goal.board.squares() & ~targets, [&](const Pieces& pieces) {
        const int attacks = attacks_of(pieces, white, targets);
        if (attacks >= goal.threshold) found.push_back({pieces, targets, attacks});
    });
    return found;
}

int most_attacks(const Board& board, const Army& army, Squares targets) {
    int most = 0;
    placings(army, board.squares() & ~targets, [&](const Pieces& pieces) {
        most = std::max(most, attacks_of(pieces, white, targets));
    });
    return most;
}

std::vector<Placement> optimal_boards(const Problem& problem) {
    std::vector<Placement> boards;
    int most = 0;
    placings(problem.armies[white], problem.board.squares(), [&](const Pieces& whites) {
        placings(problem.armies[black], problem.board.squares() & ~squares_of(whites),
                 [&](const Pieces& blacks) {
                     const int attacks = attacks_on({whites, blacks});
                     if (attacks > most) boards.clear();
                     most = std::max(most, attacks);
                     if (attacks == most) boards.push_back({whites, blacks});
                 });
    });
    return boards;
}

int optimum(const Problem& problem) {
    return attacks_on(optimal_boards(problem).front());
}

void for_each_completion(const Army& army, Squares open, Squares targets, Squares blockers,
                         const std::function<void(const Pieces&, int)>& visit) {
    placings(army, open, [&](const Pieces& pieces) {
        visit(pieces, attacks_of(pieces, white, targets, blockers));
    });
}

int draw(std::mt19937& random, int least, int most) {
    return least + static_cast<int>(random() % static_cast<unsigned>(most - least + 1));
}

Squares random_subset(std::mt19937& random, Squares squares, int size) {
    Squares chosen = 0;
    while (chess::count(chosen) < size)
        chosen |= squares & chess::Square(draw(random, 0, 63)).bit();
    return chosen;
}

// Pawns are drawn more often, as most of the rules are about them.
Army random_army(std::mt19937& random, int size) {
    Army army{};
    while (size-- > 0) ++army[std::min<std::size_t>(random() % 8, pawn)];
    return army;
}

Board random_board(std::mt19937& random, int least, int most) {
    while (true) {
        const Board board{draw(random, 1, max_board_side), draw(random, 1, max_board_side)};
        if (board.width * board.height >= least && board.width * board.height <= most) return board;
    }
}

Problem random_small_problem(std::mt19937& random) {
    const Board board = random_board(random, 6, 12);
    const Army army = random_army(random, draw(random, 1, 3));
    return {board,
            {army, draw(random, 0, 2) == 0 ? army : random_army(random, draw(random, 1, 3))}};
}

Placement random_placement(std::mt19937& random, const Problem& problem) {
    Placement placement{};
    Squares open = problem.board.squares();
    for (const Side side : both_sides) {
        for (const Kind kind : all_kinds) {
            placement[side][kind] = random_subset(random, open, problem.armies[side][kind]);
            open ^= placement[side][kind];
        }
    }
    return placement;
}

Assault climb(std::mt19937& random, const Problem& problem, int steps) {
    Placement placement = random_placement(random, problem);
    int attacks = 0;
    while (steps-- > 0) {
        const Squares pair = random_subset(random, problem.board.squares(), 2);
        Placement next = placement;
        for (Pieces& pieces : next) {
            for (Squares& squares : pieces)
                squares ^= (squares & pair) == 0 || (squares & pair) == pair ? 0 : pair;
        }
        const int now = attacks_of(next[white], white, squares_of(next[black]));
        if (now >= attacks - (steps > 2000 && random() % 32 == 0 ? 1 : 0)) {
            placement = next;
            attacks = now;
        }
    }
    return {placement[white], squares_of(placement[black]), attacks};
}

int rounds(int usual) {
    if (const char* const times = std::getenv("TACTIX_COMPOSE_ROUNDS"))
        return usual * std::atoi(times);
    return std::getenv("TACTIX_SANITIZED") != nullptr ? usual / 8 + 1 : usual;
}

} // namespace tactix::compose::brute
