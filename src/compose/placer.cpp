#include "compose/placer.hpp"

#include "compose/geometry.hpp"

#include <utility>

namespace tactix::compose {
namespace {

// The queen has the fewest good squares and her rays take the most from the others.
constexpr std::array placing_order{queen, king, knight, rook, bishop, pawn};

} // namespace

Placer::Placer(const Goal& goal, AssaultVisitor visit, std::stop_token stop)
    : goal_(goal), visit_(std::move(visit)), stop_(std::move(stop)),
      stages_(static_cast<std::size_t>(size_of(goal.army)) + 1) {
    Army remaining = goal.army;
    auto stage = stages_.begin();
    for (const Kind kind : placing_order) {
        for (; remaining[kind] > 0; --remaining[kind], ++stage) {
            stage->remaining = remaining;
            stage->next = kind;
            stage->follows_same_kind = remaining[kind] < goal.army[kind];
        }
    }
}

void Placer::add(std::span<const Squares> target_sets) {
    const Squares board = goal_.board.squares();
    for (const Squares targets : target_sets) {
        push(0, {.targets = targets, .open = board & ~targets});
    }
}

void Placer::flush() {
    drain(0);
}

inline void Placer::push(std::size_t depth, const Node& node) {
    Stage& stage = stages_[depth];
    Nodes& nodes = stage.nodes;
    const std::size_t index = nodes.size++;
    nodes.targets[index] = node.targets;
    nodes.blockers[index] = node.blockers | (node.slack == 0 ? node.wanted : 0);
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
    const auto survivors =
        std::span(nodes.survivors)
            .first(bound_nodes(nodes, stage.remaining, stage.next, goal_.threshold));
    if (depth + 1 == stages_.size()) {
        for (const std::size_t index : survivors) {
            report(index);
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
    const int slack = static_cast<int>(nodes.bound[index]) - goal_.threshold - (overbid ? 1 : 0);
    if (slack < 0) {
        return;
    }
    const Node node{.targets = nodes.targets[index],
                    .blockers = nodes.blockers[index],
                    .open = nodes.open[index],
                    .score = nodes.score[index],
                    .parent = index,
                    .wanted = overbid ? 0 : nodes.wanted[index],
                    .slack = slack};
    for (const int square : each(overbid ? nodes.fallbacks[index] : nodes.candidates[index])) {
        const std::uint64_t charge = (nodes.wanted[index] & only(square)) != 0 ? 1 : 0;
        place(depth + 1, node, stage.next, square, static_cast<int>(nodes.par[index] + charge));
    }
}

void Placer::place(std::size_t depth, Node node, Kind kind, int square, int par) {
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
inline void Placer::choose_rays(std::size_t depth, const Node& node,
                                std::span<const Squares> gaps) {
    const bool shuts_out_wanted = (node.wanted & ~node.open & ~only(node.square)) != 0;
    if (node.slack >= (shuts_out_wanted ? 1 : 0)) {
        push(depth, node);
    }
    for (std::size_t gap = 0; node.slack > 0 && gap < gaps.size(); ++gap) {
        Node fewer = node;
        fewer.open |= gaps[gap];
        --fewer.score;
        --fewer.slack;
        choose_rays(depth, fewer, gaps.subspan(gap + 1));
    }
}

void Placer::report(std::size_t index) const {
    const Nodes& leaves = stages_.back().nodes;
    Assault assault{.pieces = {},
                    .targets = leaves.targets[index],
                    .attacks = static_cast<int>(leaves.score[index])};
    for (std::size_t depth = stages_.size() - 1; depth > 0; --depth) {
        assault.pieces[stages_[depth - 1].next] |= only(stages_[depth].last_square[index]);
        index = stages_[depth].parent[index];
    }
    // A ray that was given up but stayed clear marks a second path to the same placement.
    if (count_attacks(assault.pieces, white, assault.targets) == assault.attacks) {
        visit_(assault);
    }
}

} // namespace tactix::compose
