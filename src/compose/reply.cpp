#include "compose/reply.hpp"

#include "compose/geometry.hpp"

#include <algorithm>
#include <utility>

namespace tactix::compose {
namespace {

Squares upside_down(Squares squares) {
    return __builtin_bswap64(squares);
}

// A dynamic program over the parts of the army: a part of n pieces fills the first n targets. A
// part is a number whose digits, in mixed radix, are its counts of each kind.
class Replies {
public:
    Replies(const Assault& assault, const Army& army) : assault_(assault), army_(army) {
        const Squares attackers = squares_of(assault.pieces);
        for (const int square : each(assault.targets)) {
            Target& target = targets_.emplace_back(Target{.square = only(square)});
            for (const Kind kind : all_kinds) {
                target.gains[kind] = std::popcount(
                    reach(kind, black, square, attackers | assault.targets) & attackers);
            }
        }
        std::size_t parts = 1;
        for (const Kind kind : all_kinds) {
            place_value_[kind] = parts;
            parts *= static_cast<std::size_t>(army[kind]) + 1;
        }
        most_.resize(parts);
        Army counts{};
        for (std::size_t part = 1; part < parts; ++part) {
            for (std::size_t digit = 0; ++counts[digit] > army[digit]; ++digit) counts[digit] = 0;
            const Target& last = last_of(counts);
            for (const Kind kind : all_kinds) {
                if (counts[kind] > 0) most_[part] = std::max(most_[part], with(part, last, kind));
            }
        }
    }

    [[nodiscard]] int attacks() const { return assault_.attacks + most_.back(); }

    // Adds the boards with that many attacks, until there are `room` in all.
    void list(std::vector<Placement>& boards, std::size_t room) const {
        trace(most_.size() - 1, army_, {assault_.pieces, {}}, boards, room);
    }

    [[nodiscard]] Composition first() const {
        std::vector<Placement> boards;
        list(boards, 1);
        return {.placement = boards.front(), .attacks = attacks()};
    }

private:
    struct Target {
        Squares square;
        Army gains{};
    };

    [[nodiscard]] const Target& last_of(const Army& counts) const {
        return targets_[static_cast<std::size_t>(size_of(counts)) - 1];
    }

    // The most attacks by a part whose last target has this kind.
    [[nodiscard]] int with(std::size_t part, const Target& last, Kind kind) const {
        return most_[part - place_value_[kind]] + last.gains[kind];
    }

    void trace(std::size_t part, const Army& counts, const Placement& board,
               std::vector<Placement>& boards, std::size_t room) const {
        if (boards.size() >= room) return;
        if (part == 0) {
            boards.push_back(board);
            return;
        }
        const Target& last = last_of(counts);
        for (const Kind kind : all_kinds) {
            if (counts[kind] == 0 || with(part, last, kind) < most_[part]) continue;
            Army fewer = counts;
            --fewer[kind];
            Placement fuller = board;
            fuller[black][kind] |= last.square;
            trace(part - place_value_[kind], fewer, fuller, boards, room);
        }
    }

    Assault assault_;
    Army army_;
    std::vector<Target> targets_;
    std::array<std::size_t, all_kinds.size()> place_value_{};
    std::vector<int> most_; // for each part
};

} // namespace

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

int Replier::least_of_interest() const {
    const bool lists = best_.attacks >= listing_.from && equals_.size() < listing_.most;
    return best_.attacks + (lists ? 0 : 1);
}

const Composition& Replier::finish() {
    const std::size_t survivors = bound_nodes(nodes_, army_, std::nullopt, least_of_interest());
    for (const std::size_t index : std::span(nodes_.survivors).first(survivors)) {
        if (std::cmp_less(nodes_.bound[index], least_of_interest())) continue;
        const Replies replies(assaults_[index], army_);
        if (replies.attacks() > best_.attacks) {
            best_ = replies.first();
            equals_.clear();
        }
        if (replies.attacks() >= std::max(best_.attacks, listing_.from)) {
            replies.list(equals_, listing_.most);
        }
    }
    nodes_.size = 0;
    return best_;
}

} // namespace tactix::compose
