#include "compose/reply.hpp"

#include "compose/geometry.hpp"

namespace tactix::compose {
namespace {

Squares upside_down(Squares squares) {
    return __builtin_bswap64(squares);
}

} // namespace

// A dynamic program over the parts of the army: a part of n pieces fills the first n targets.
Composition best_reply(const Assault& assault, const Army& army) {
    const Squares attackers = squares_of(assault.pieces);
    std::vector<int> squares;
    std::vector<Army> gains;
    for (const int square : each(assault.targets)) {
        squares.push_back(square);
        Army& gain = gains.emplace_back();
        for (const Kind kind : all_kinds) {
            gain[kind] =
                std::popcount(reach(kind, black, square, attackers | assault.targets) & attackers);
        }
    }

    // A part is a number whose digits, in mixed radix, are its counts of each kind.
    std::array<std::size_t, all_kinds.size()> place_value{};
    std::size_t parts = 1;
    for (const Kind kind : all_kinds) {
        place_value[kind] = parts;
        parts *= static_cast<std::size_t>(army[kind]) + 1;
    }
    struct Best {
        int attacks = -1;
        Kind last = king;
    };
    std::vector<Best> best(parts);
    best[0].attacks = 0;
    Army counts{};
    for (std::size_t part = 1; part < parts; ++part) {
        for (std::size_t digit = 0; ++counts[digit] > army[digit]; ++digit) counts[digit] = 0;
        const Army& gain = gains[static_cast<std::size_t>(size_of(counts)) - 1];
        for (const Kind kind : all_kinds) {
            const int attacks =
                counts[kind] > 0 ? best[part - place_value[kind]].attacks + gain[kind] : -1;
            if (attacks > best[part].attacks) best[part] = {.attacks = attacks, .last = kind};
        }
    }

    Composition reply{.placement = {assault.pieces, {}},
                      .attacks = assault.attacks + best.back().attacks};
    for (std::size_t part = parts - 1; part > 0; part -= place_value[best[part].last]) {
        reply.placement[black][best[part].last] |= only(squares.back());
        squares.pop_back();
    }
    return reply;
}

void Replier::add(const Assault& assault) {
    // Seen from Black's side, as the bound has pawns attack upwards.
    const std::size_t index = nodes_.size++;
    nodes_.targets[index] = upside_down(squares_of(assault.pieces));
    nodes_.blockers[index] = upside_down(assault.targets);
    nodes_.open[index] = upside_down(assault.targets);
    nodes_.score[index] = static_cast<std::uint64_t>(assault.attacks);
    assaults_[index] = assault;
    if (nodes_.size == Nodes::capacity) finish();
}

const Composition& Replier::finish() {
    const std::size_t survivors = bound_nodes(nodes_, army_, std::nullopt, best_.attacks + 1);
    for (const std::size_t index : std::span(nodes_.survivors).first(survivors)) {
        const Composition reply = best_reply(assaults_[index], army_);
        if (reply.attacks > best_.attacks) best_ = reply;
    }
    nodes_.size = 0;
    return best_;
}

} // namespace tactix::compose
