#include "mine/interest.hpp"

#include "chess/exchange.hpp"
#include "explanation/temptation.hpp"
#include "mine/dullness.hpp"
#include "mine/rules.hpp"
#include "puzzle/themes.hpp"

namespace tactix::mine {
namespace {

using puzzle::Theme;

constexpr std::array<std::int64_t, 3> short_search_nodes{200, 800, 3'200};

// How many short searches, of growing size, miss the first move before one finds it.
int searches_that_miss(const puzzle::Puzzle& puzzle, Searcher& searcher) {
    const auto finds = [&](std::int64_t nodes) {
        return puzzle.solution.find(searcher.fresh_best(puzzle.start(), nodes).move()) != nullptr;
    };
    return static_cast<int>(std::ranges::find_if(short_search_nodes, finds) -
                            short_search_nodes.begin());
}

// Themes that name an idea, and not just where or what the play takes.
int ideas_in(const puzzle::Puzzle& puzzle) {
    constexpr std::array plain{
        Theme::hanging_piece, Theme::kingside_attack, Theme::queenside_attack,
        Theme::advanced_pawn, Theme::exposed_king,    Theme::attacking_f2_f7,
        Theme::quiet_move,    Theme::sacrifice,       Theme::collinear_move};
    return static_cast<int>(
        std::ranges::count_if(puzzle::find_themes(puzzle).list(), [&](Theme theme) {
            return puzzle::is_motif(theme) && std::ranges::count(plain, theme) == 0;
        }));
}

struct Shape {
    bool sacrifices = false;
    // Every move of the solver's takes something, at no loss.
    bool only_counting = true;
    // In pawns, when the line and its continuation are over.
    int material_won = 0;
};

Shape shape_of(const puzzle::Puzzle& puzzle) {
    Shape shape;
    chess::Position position = puzzle.start();
    for (const chess::Move move : puzzle::main_line(puzzle.solution)) {
        if (position.turn() == puzzle.solver()) {
            const int gain = chess::exchange_gain(position, move);
            shape.sacrifices |= gain < -1;
            shape.only_counting &= position.is_capture(move) && gain >= 0;
        }
        position.play(move);
    }
    position = position.after(puzzle::main_line_end(puzzle.solution).continuation);
    shape.material_won = chess::material_lead(position, puzzle.solver()) -
                         chess::material_lead(puzzle.start(), puzzle.solver());
    return shape;
}

} // namespace

int interest_of(const puzzle::Puzzle& puzzle, Searcher& searcher) {
    const Shape shape = shape_of(puzzle);
    const int moves = puzzle::solver_moves(puzzle.solution);
    const bool mates = puzzle.goal == puzzle::Goal::mate;
    // A win with nothing to show for it leaves the solver wondering what the point was.
    const bool obscure = puzzle.goal == puzzle::Goal::win && shape.material_won <= 0;
    // Each term is a number of points, and how many times they count.
    const std::array<std::pair<int, int>, 10> terms{{
        {7, searches_that_miss(puzzle, searcher)},
        {9, std::min(ideas_in(puzzle), 2)},
        {16, shape.sacrifices},
        {6, explanation::temptation_in(puzzle).has_value()},
        {10, mates && moves > 1},
        {-25, moves == 1},
        {-18, shape.only_counting},
        {-14, is_grab(puzzle.start(), puzzle.solution.branches.front().move)},
        {-18, obscure},
        {-8, puzzle::has_alternatives(puzzle)},
    }};
    int interest = puzzle::ordinary_interest;
    for (const auto& [points, times] : terms) interest += points * times;
    return std::clamp(interest, 0, puzzle::most_interest);
}

} // namespace tactix::mine
