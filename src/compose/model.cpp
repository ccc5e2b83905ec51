#include "compose/model.hpp"

#include "compose/geometry.hpp"
#include "compose/notation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace tactix::compose {
namespace {

constexpr std::string_view side_letters = "wb";

using Sum = std::vector<Term>;

Sum operator+(Sum left, const Sum& right) {
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

Sum operator-(Sum left, const Sum& right) {
    for (const Term term : right)
        left.push_back({.variable = term.variable, .factor = -term.factor});
    return left;
}

class Builder {
public:
    explicit Builder(const Problem& problem)
        : model_{.problem = problem}, board_(problem.board.squares()) {
        for (const Side side : both_sides) {
            for (const Kind kind : all_kinds) {
                if (problem.armies[side][kind] > 0) add_pieces({.side = side, .kind = kind});
            }
        }
        for (const int square : each(board_)) at_most(occupied(square), 1);
    }

    // A variable for each attack of each kind, and one for each step of a ray being still open.
    void add_published_attacks() {
        for (const int from : each(board_)) {
            std::map<int, Sum> open_up_to;
            for (std::size_t direction = 0; direction < directions.size(); ++direction) {
                const std::vector<int> line = line_from(from, direction);
                for (std::size_t step = 1; step < line.size(); ++step) {
                    const Sum open = add({.name = fmt::format("open_{}_{}", square_name(from),
                                                              square_name(line[step])),
                                          .empty = between(from, line[step])});
                    at_most(open + occupied(line[step - 1]), 1);
                    if (step > 1) at_most(open - open_up_to[line[step - 1]], 0);
                    open_up_to[line[step]] = open;
                }
            }
            for (const Man man : men_) {
                for (const int to : each(reach(man.kind, man.side, from, 0) & board_)) {
                    const Sum attack =
                        add_attack({kind_letters[man.kind]}, man.side, {man.kind}, from, to);
                    at_most(attack - present(man.side, {man.kind}, from), 0);
                    at_most(attack - held(other(man.side), to), 0);
                    if (open_up_to.contains(to)) at_most(attack - open_up_to[to], 0);
                }
            }
        }
    }

    // One variable for each side, attacker's square and target's square.
    void add_tight_attacks() {
        for (std::size_t direction = 0; direction < directions.size(); ++direction) {
            std::map<int, Sum> crossing;
            for (const Side side : both_sides) add_rays(side, direction, crossing);
            for (const auto& [square, attacks] : crossing) at_most(attacks + occupied(square), 1);
        }
        for (const Man man : men_) {
            if (man.kind != knight) continue;
            for (const int from : each(board_)) {
                for (const int to : each(leaps(knight, man.side, from) & board_)) {
                    const Sum attack = add_attack("", man.side, {knight}, from, to);
                    at_most(attack - present(man.side, {knight}, from), 0);
                    at_most(attack - held(other(man.side), to), 0);
                }
            }
        }
    }

    // A white and a black piece make two attacks between them only if they have a move in common.
    // The relaxation cannot see this, and for a few strong pieces it decides the optimum.
    void limit_by_pairs() {
        constexpr int centre = square_at(3, 3);
        const auto& [whites, blacks] = model_.problem.armies;
        int limit = 0;
        for (const Kind one : all_kinds) {
            for (const Kind two : all_kinds) {
                const Squares shared = reach(one, white, centre, 0) & reach(two, white, centre, 0);
                limit += whites[one] * blacks[two] * (shared != 0 ? 2 : 1);
            }
        }
        if (limit < attack_ceiling(model_.problem))
            at_most(attacks_[white] + attacks_[black], limit);
    }

    void break_symmetries() {
        // Mirroring puts no more than half of White's scarcest kind on the right.
        const Army& army = model_.problem.armies[white];
        const Kind scarcest = std::ranges::min(
            all_kinds, {}, [&](Kind kind) { return army[kind] > 0 ? army[kind] : 64; });
        Sum on_right;
        for (const int square : each(board_)) {
            if (2 * file_of(square) >= model_.problem.board.width)
                on_right = on_right + present(white, {scarcest}, square);
        }
        at_most(on_right, army[scarcest] / 2);
        if (model_.problem.has_equal_armies()) at_most(attacks_[black] - attacks_[white], 0);
    }

    Model finish(int at_least) && {
        model_.at_least = at_least;
        if (at_least > 0) at_most(Sum{} - attacks_[white] - attacks_[black], -at_least);
        return std::move(model_);
    }

private:
    void add_pieces(Man man) {
        Sum count;
        for (const int square : each(board_)) {
            const Sum piece = add({.name = piece_variable_name(man, square),
                                   .side = man.side,
                                   .kinds = {man.kind},
                                   .from = square});
            pieces_[man.side][man.kind][static_cast<std::size_t>(square)] = piece;
            count.push_back(piece.front());
        }
        model_.rows.push_back({.terms = count,
                               .limit = model_.problem.armies[man.side][man.kind],
                               .is_equation = true});
        men_.push_back(man);
    }

    // At most one attack leaves a square, reaches one or crosses one in a given direction.
    void add_rays(Side side, std::size_t direction, std::map<int, Sum>& crossing) {
        std::map<int, Sum> arriving;
        for (const int from : each(board_)) {
            const std::vector<int> line = line_from(from, direction);
            Sum near;
            Sum far;
            for (const int to : line) {
                const std::vector<Kind> kinds = movers(side, from, to);
                if (kinds.empty()) break;
                const Sum attack = add_attack("", side, kinds, from, to);
                (to == line.front() ? near : far).push_back(attack.front());
                arriving[to].push_back(attack.front());
                for (const int square : each(between(from, to)))
                    crossing[square].push_back(attack.front());
            }
            if (!near.empty())
                at_most(near + far - present(side, movers(side, from, line[0]), from), 0);
            if (!far.empty()) at_most(far - present(side, movers(side, from, line[1]), from), 0);
        }
        for (const auto& [to, attacks] : arriving) at_most(attacks - held(other(side), to), 0);
    }

    Sum add(Variable variable) {
        model_.variables.push_back(std::move(variable));
        return {{.variable = static_cast<int>(model_.variables.size()) - 1, .factor = 1}};
    }

    Sum add_attack(const std::string& kind_letter, Side side, std::vector<Kind> kinds, int from,
                   int to) {
        Sum attack = add({.name = fmt::format("hit_{}{}_{}_{}", side_letters[side], kind_letter,
                                              square_name(from), square_name(to)),
                          .is_attack = true,
                          .side = side,
                          .kinds = std::move(kinds),
                          .from = from,
                          .enemy = only(to),
                          .empty = between(from, to)});
        attacks_[side].push_back(attack.front());
        return attack;
    }

    void at_most(Sum terms, int limit) {
        // A row needs a term to be written down, even if only to say that it cannot be met.
        if (terms.empty()) terms.push_back({.variable = 0, .factor = 0});
        model_.rows.push_back({.terms = std::move(terms), .limit = limit});
    }

    [[nodiscard]] Sum present(Side side, const std::vector<Kind>& kinds, int square) const {
        Sum sum;
        for (const Kind kind : kinds)
            sum = std::move(sum) + pieces_[side][kind][static_cast<std::size_t>(square)];
        return sum;
    }
    [[nodiscard]] Sum held(Side side, int square) const {
        return present(side, {all_kinds.begin(), all_kinds.end()}, square);
    }
    [[nodiscard]] Sum occupied(int square) const {
        return held(white, square) + held(black, square);
    }

    // The kinds in a side's army that attack one square from another on an empty board.
    [[nodiscard]] std::vector<Kind> movers(Side side, int from, int to) const {
        std::vector<Kind> kinds;
        for (const Man man : men_) {
            if (man.side == side && (reach(man.kind, side, from, 0) & only(to)) != 0)
                kinds.push_back(man.kind);
        }
        return kinds;
    }

    [[nodiscard]] std::vector<int> line_from(int from, std::size_t direction) const {
        std::vector<int> line;
        for (int times = 1; times < max_board_side; ++times) {
            const Squares next = step(from, directions[direction], times) & board_;
            if (next != 0) line.push_back(std::countr_zero(next));
        }
        return line;
    }

    static Squares between(int from, int to) {
        for (std::size_t direction = 0; direction < directions.size(); ++direction) {
            const Squares squares = ray(direction, from, only(to));
            if ((squares & only(to)) != 0) return squares ^ only(to);
        }
        return 0;
    }

    Model model_;
    Squares board_;
    std::vector<Man> men_; // each kind that is in play, once
    std::array<std::array<std::array<Sum, 64>, all_kinds.size()>, both_sides.size()> pieces_;
    std::array<Sum, both_sides.size()> attacks_;
};

bool holds(const Variable& variable, const Placement& placement) {
    const Squares enemies = squares_of(placement[other(variable.side)]);
    const Squares occupied = squares_of(placement[variable.side]) | enemies;
    const auto stands = [&](Kind kind) {
        return (placement[variable.side][kind] & only(variable.from)) != 0;
    };
    return (variable.kinds.empty() || std::ranges::any_of(variable.kinds, stands)) &&
           (variable.enemy & ~enemies) == 0 && (variable.empty & occupied) == 0;
}

bool satisfies(const std::vector<double>& values, const Row& row) {
    double total = 0;
    for (const Term term : row.terms)
        total += term.factor * values[static_cast<std::size_t>(term.variable)];
    return row.is_equation ? total == row.limit : total <= row.limit;
}

} // namespace

Model build_model(const Problem& problem, Formulation formulation, int at_least) {
    Builder builder(problem);
    if (formulation == Formulation::published) {
        builder.add_published_attacks();
    } else {
        builder.add_tight_attacks();
        builder.limit_by_pairs();
        builder.break_symmetries();
    }
    return std::move(builder).finish(at_least);
}

std::string piece_variable_name(Man man, int square) {
    return fmt::format("{}{}_{}", side_letters[man.side], kind_letters[man.kind],
                       square_name(square));
}

std::optional<std::vector<double>> values_for(const Model& model, const Placement& placement) {
    const Board& board = model.problem.board;
    const Placement flipped = flip_colours(placement, board);
    for (const Placement& image :
         {placement, mirror(placement, board), flipped, mirror(flipped, board)}) {
        std::vector<double> values(model.variables.size());
        std::ranges::transform(model.variables, values.begin(), [&](const Variable& variable) {
            return holds(variable, image) ? 1 : 0;
        });
        if (std::ranges::all_of(model.rows, [&](const Row& row) { return satisfies(values, row); }))
            return values;
    }
    return std::nullopt;
}

} // namespace tactix::compose
