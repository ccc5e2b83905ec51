#pragma once

#include "compose/placer.hpp"

#include <random>

// Answers found by trying everything, with the ordinary chess attack code and no pruning.
namespace tactix::compose::brute {

int attacks_of(const Pieces& pieces, Side side, Squares enemies, Squares blockers = 0);

void for_each_subset(Squares squares, int size, const std::function<void(Squares)>& visit);
void for_each_placing(const Army& army, Squares open,
                      const std::function<void(const Pieces&)>& visit);

// Every placing of White's army against the targets that makes at least `threshold` attacks.
std::vector<Assault> assaults(const Goal& goal, Squares targets);
int most_attacks(const Board& board, const Army& army, Squares targets);
int optimum(const Problem& problem);
std::vector<Placement> optimal_boards(const Problem& problem);

// For each placing on the open squares: the pieces, and their attacks given the other blockers.
void for_each_completion(const Army& army, Squares open, Squares targets, Squares blockers,
                         const std::function<void(const Pieces&, int)>& visit);

int draw(std::mt19937& random, int least, int most);
Squares random_subset(std::mt19937& random, Squares squares, int size);
Army random_army(std::mt19937& random, int size);
// A board with between `least` and `most` squares.
Board random_board(std::mt19937& random, int least, int most);
// Unequal armies two times in three, and small enough for `optimum`.
Problem random_small_problem(std::mt19937& random);
Placement random_placement(std::mt19937& random, const Problem& problem);

// Improves White's attacks from a random placement by exchanging the contents of two squares.
Assault climb(std::mt19937& random, const Problem& problem, int steps);

// The number of random cases to try: `usual`, fewer under a sanitizer, or that times
// $TACTIX_COMPOSE_ROUNDS for a long check.
int rounds(int usual);

} // namespace tactix::compose::brute
