#include "compose/placer.hpp"

#include "compose/geometry.hpp"

#include <algorithm>
#include <utility>

namespace tactix::compose {
namespace {

// The queen has the fewest good squares and her rays take the most from the others.
constexpr std::array placing_order{queen, king, knight, rook, bishop};

// Without a processor's own instruction, this is much quicker than a full count.
int up_to_two(Squares squares) {
    return (squares != 0 ? 1 : 0) + ((squares & (squares - 1)) != 0 ? 1 : 0);
}

} // namespace

Placer::Placer(const Goal& goal, AssaultVisitor visit, std::stop_token stop)
    : goal_(goal), visit_(std::move(visit)), stop_(std::move(stop)),
      stages_(static_cast<std::size_t>(size_of(goal.army) - goal.army[pawn]) + 1) {
    Army remaining = goal.army;
    auto stage = stages_.begin();
    for (const Kind kind : placing_order) {
        for (; remaining[kind] > 0; --remaining[kind], ++stage) {
            stage->remaining = remaining;
            stage->next = kind;
            stage->follows_same_kind = remaining[kind] < goal.army[kind];
        }
    }
    stage->remaining = remaining;
}

void Placer::add(std::span<const Squares> target_sets) {
    const Squares board = goal_.board.squares();
    Nodes& roots = stages_.front().nodes; // their blockers and scores stay at zero
    while (!target_sets.empty()) {
        const std::size_t first = roots.size;
        const std::size_t count = std::min(target_sets.size(), Nodes::capacity - first);
        for (std::size_t i = 0; i < count; ++i) {
            roots.targets[first + i] = target_sets[i];
            roots.allowed[first + i] = roots.open[first + i] = board & ~target_sets[i];
        }
        roots.size += count;
        target_sets = target_sets.subspan(count);
        if (roots.size == Nodes::capacity) drain(0);
    }
}

void Placer::flush() {
    drain(0);
}

[[gnu::always_inline]] inline void Placer::push(std::size_t depth, const Node& node,
                                                bool is_tight) {
    Stage& stage = stages_[depth];
    Nodes& nodes = stage.nodes;
    const std::size_t index = nodes.size++;
    nodes.targets[index] = node.targets;
    nodes.blockers[index] = node.blockers | (is_tight ? node.wanted & node.open : 0);
    nodes.open[index] = node.open;
    // Like pieces are placed in rising order of square, so that no placement comes twice.
    nodes.allowed[index] = stage.follows_same_kind ? node.open & -only(node.square) : node.open;
    nodes.score[index] = node.score;
    stage.parent[index] = static_cast<std::uint16_t>(node.parent);
    stage.last_square[index] = static_cast<std::uint8_t>(node.square);
    if (index + 1 == Nodes::capacity) {
        drain(depth);
    }
}

void Placer::drain(std::size_t depth) {
    Stage& stage = stages_[depth];
    Nodes& nodes = stage.nodes;
    if (nodes.size == 0 || stop_.stop_requested()) {
        nodes.size = 0;
        return;
    }
    nodes_bounded_ += nodes.size;
    const bool is_last = depth + 1 == stages_.size();
    const std::optional<Kind> next = is_last ? std::nullopt : std::optional(stage.next);
    const auto survivors = std::span(nodes.survivors)
                               .first(bound_nodes(nodes, stage.remaining, next, goal_.threshold));
    if (is_last) {
        for (const std::size_t index : survivors) {
            finish(index);
        }
    } else {
        const auto overbid = find_overbid(stage, survivors);
        for (const std::size_t index : survivors) {
            expand(depth, index, overbid[index]);
        }
        drain(depth + 1); // the children refer to these nodes by index
    }
    nodes.size = 0;
}

// If White fills every wanted square, they all block the sliders. A node that cannot reach the
// threshold so must leave one empty, and its bound is too high by one.
Placer::Flags Placer::find_overbid(const Stage& stage, std::span<const std::uint64_t> survivors) {
    Flags overbid{};
    if (stage.remaining[queen] + stage.remaining[rook] + stage.remaining[bishop] == 0) {
        return overbid;
    }
    trial_.size = 0;
    for (const std::size_t index : survivors) {
        trial_.targets[trial_.size] = stage.nodes.targets[index];
        trial_.blockers[trial_.size] = stage.nodes.blockers[index] | stage.nodes.wanted[index];
        trial_.open[trial_.size] = stage.nodes.open[index];
        trial_.score[trial_.size++] = stage.nodes.score[index];
    }
    nodes_bounded_ += trial_.size;
    bound_nodes(trial_, stage.remaining, std::nullopt, goal_.threshold);
    for (std::size_t i = 0; i < survivors.size(); ++i) {
        overbid[survivors[i]] = std::cmp_less(trial_.bound[i], goal_.threshold);
    }
    return overbid;
}

inline void Placer::expand(std::size_t depth, std::size_t index, bool overbid) {
    const Stage& stage = stages_[depth];
    const Nodes& nodes = stage.nodes;
    const int slack = static_cast<int>(nodes.bound[index]) - goal_.threshold;
    const int vacancies = overbid ? 1 : 0;
    if (slack < vacancies) {
        return;
    }
    const Node node{.targets = nodes.targets[index],
                    .blockers = nodes.blockers[index],
                    .open = nodes.open[index],
                    .score = nodes.score[index],
                    .parent = index,
                    .wanted = nodes.wanted[index],
                    .slack = slack,
                    .vacancies = vacancies};
    for (const int square : each(overbid ? nodes.fallbacks[index] : nodes.candidates[index])) {
        const std::uint64_t charge = (nodes.wanted[index] & only(square)) != 0 ? 1 : 0;
        place(depth + 1, node, stage.next, square, static_cast<int>(nodes.par[index] + charge));
    }
}

[[gnu::always_inline]] inline void Placer::place(std::size_t depth, Node node, Kind kind,
                                                 int square, int par) {
    const Squares leapt = leaps(kind, white, square);
    int attacks = leapt == 0 ? 0 : std::popcount(leapt & node.targets);

    std::array<Squares, directions.size()> gaps;
    std::size_t gap_count = 0;
    Squares reserved = 0;
    const auto follow = [&]<std::size_t... direction>(std::index_sequence<direction...>) {
        for (const Squares squares : {ray(direction, square, node.targets | node.blockers)...}) {
            const auto hits = static_cast<Squares>((squares & node.targets) != 0);
            const Squares gap = squares & node.open & -hits;
            attacks += static_cast<int>(hits);
            reserved |= gap;
            gaps[gap_count] = gap;
            gap_count += static_cast<std::size_t>(gap != 0);
        }
    };
    if (kind == queen || kind == bishop) {
        follow(std::index_sequence<0, 1, 2, 3>{});
    }
    if (kind == queen || kind == rook) {
        follow(std::index_sequence<4, 5, 6, 7>{});
    }

    node.slack -= std::max(par - attacks, 0);
    node.score += static_cast<std::uint64_t>(attacks);
    node.blockers |= only(square);
    node.open &= ~(only(square) | reserved);
    node.square = square;
    choose_rays(depth, node, std::span(gaps).first(gap_count));
}

// A slider either counts a ray, and keeps later pieces out of its gap, or gives it up for one
// attack.
[[gnu::always_inline]] inline void Placer::choose_rays(std::size_t depth, const Node& node,
                                                       std::span<const Squares> gaps) {
    const Squares shut_out = node.wanted & ~node.open & ~only(node.square);
    const int lost = up_to_two(shut_out); // counting further would seldom pay
    if (node.slack >= std::max(lost, node.vacancies)) {
        push(depth, node, node.slack == lost);
    }
    if (node.slack > node.vacancies && !gaps.empty()) {
        give_up_rays(depth, node, gaps);
    }
}

void Placer::give_up_rays(std::size_t depth, Node node, std::span<const Squares> gaps) {
    const Squares open = node.open;
    --node.score;
    --node.slack;
    for (std::size_t gap = 0; gap < gaps.size(); ++gap) {
        node.open = open | gaps[gap];
        choose_rays(depth, node, gaps.subspan(gap + 1));
    }
}

// A pawn's attacks depend on its square alone, so the pawns need no further bounds.
void Placer::finish(std::size_t index) {
    const Nodes& nodes = stages_.back().nodes;
    Assault assault{.pieces = {},
                    .targets = nodes.targets[index],
                    .attacks = static_cast<int>(nodes.score[index])};
    std::array<Squares, 3> by_attacks{};
    for (const int square : each(nodes.open[index])) {
        by_attacks[up_to_two(leaps(pawn, white, square) & assault.targets)] |= only(square);
    }
    seats_.assign(1, {});
    for (int attacks = 2; attacks >= 0; --attacks) {
        for (const int square : each(by_attacks[static_cast<std::size_t>(attacks)])) {
            seats_.back().square = only(square);
            seats_.push_back({.attacks_before = seats_.back().attacks_before + attacks});
        }
    }
    for (std::size_t depth = stages_.size() - 1; depth > 0; --depth) {
        assault.pieces[stages_[depth - 1].next] |= only(stages_[depth].last_square[index]);
        index = stages_[depth].parent[index];
    }
    place_pawns(assault, 0, static_cast<std::size_t>(goal_.army[pawn]));
}

void Placer::place_pawns(const Assault& assault, std::size_t first, std::size_t pawns) const {
    if (pawns == 0) {
        // A ray that was given up but stayed clear marks a second path to the same placement.
        if (count_attacks(assault.pieces, white, assault.targets) == assault.attacks) {
            visit_(assault);
        }
        return;
    }
    for (std::size_t seat = first; seat + pawns < seats_.size(); ++seat) {
        const int so_far = assault.attacks - seats_[seat].attacks_before;
        if (so_far + seats_[seat + pawns].attacks_before < goal_.threshold ||
            stop_.stop_requested()) {
            return;
        }
        Assault more = assault;
        more.pieces[pawn] |= seats_[seat].square;
        more.attacks = so_far + seats_[seat + 1].attacks_before;
        place_pawns(more, seat + 1, pawns - 1);
    }
}

} // namespace tactix::compose
