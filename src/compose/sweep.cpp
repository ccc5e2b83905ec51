#include "compose/sweep.hpp"

#include "compose/geometry.hpp"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <deque>
#include <memory>
#include <numeric>

namespace tactix::compose {
namespace {

constexpr std::uint64_t max_halves_held = 1U << 26U;
constexpr std::uint64_t max_unit_size = 1U << 19U;
constexpr std::uint64_t min_units_in_split = 16;
constexpr std::size_t slices_held = 256;

struct Division {
    Subsets larger;
    Subsets smaller;
    bool is_own_mirror;
};

// Mirroring exchanges the colours only on a board of even width. There, light takes the larger
// half.
std::vector<Division> divisions(const Board& board, int targets) {
    const bool mirrors = board.width % 2 == 0;
    std::vector<Division> all;
    for (int on_light = mirrors ? (targets + 1) / 2 : 0; on_light <= targets; ++on_light) {
        const int on_dark = targets - on_light;
        const Subsets light(board.squares() & light_squares, on_light);
        const Subsets dark(board.squares() & ~light_squares, on_dark);
        if (light.count() > 0 && dark.count() > 0) {
            const bool light_is_larger = on_light >= on_dark;
            all.push_back({.larger = light_is_larger ? light : dark,
                           .smaller = light_is_larger ? dark : light,
                           .is_own_mirror = mirrors && on_light == on_dark});
        }
    }
    return all;
}

template <typename Visit>
void for_each_signed(const Field& field, const Subsets& subsets, std::uint64_t first,
                     std::uint64_t count, Visit visit) {
    constexpr std::uint64_t batch = 2048;
    std::array<Squares, batch> halves{};
    std::array<SignatureKey, batch> keys{};
    for (std::uint64_t done = 0; done < count; done += batch) {
        const auto listed = std::span(halves).first(std::min(batch, count - done));
        subsets.list(first + done, listed);
        sign_halves(field, listed, keys);
        for (std::size_t i = 0; i < listed.size(); ++i) {
            visit(halves[i], keys[i]);
        }
    }
}

std::span<const Squares> slice(std::span<const Squares> all, std::size_t first) {
    return all.subspan(first, std::min(Evidence::capacity, all.size() - first));
}

} // namespace

Funnel& Funnel::operator+=(const Funnel& more) {
    pairs += more.pairs;
    target_sets += more.target_sets;
    nodes += more.nodes;
    assaults += more.assaults;
    return *this;
}

bool Sweep::is_feasible(const Board& board, int targets) {
    std::uint64_t held = 0;
    for (const Division& division : divisions(board, targets)) {
        held += division.smaller.count();
    }
    return held <= max_halves_held;
}

Sweep::Sweep(const Goal& goal) : goal_(goal) {
    std::vector<Unit> in_order;
    for (const Division& division : divisions(goal.board, goal.targets)) {
        const std::uint64_t count = division.larger.count();
        const std::uint64_t size =
            std::clamp<std::uint64_t>(count / min_units_in_split, 1, max_unit_size);
        for (std::uint64_t first = 0; first < count; first += size) {
            in_order.push_back(
                {.split = splits_.size(), .first = first, .count = std::min(size, count - first)});
        }
        splits_.push_back({.larger = division.larger,
                           .smaller = bucket_all(division.smaller),
                           .is_own_mirror = division.is_own_mirror});
    }
    // A stride near the golden ratio spreads dear and cheap units evenly.
    std::size_t stride = in_order.size() * 618 / 1000;
    while (std::gcd(stride, in_order.size()) != 1) {
        ++stride;
    }
    for (std::size_t unit = 0; unit < in_order.size(); ++unit) {
        units_.push_back(in_order[unit * stride % in_order.size()]);
    }
}

std::vector<Sweep::Bucket> Sweep::bucket_all(const Subsets& halves) const {
    std::vector<Bucket> buckets;
    boost::unordered_flat_map<SignatureKey, std::size_t> index_of;
    for_each_signed(goal_.field(), halves, 0, halves.count(), [&](Squares half, SignatureKey key) {
        const auto [entry, is_new] = index_of.try_emplace(key, buckets.size());
        if (is_new) {
            buckets.push_back({.key = key, .halves = {}});
        }
        buckets[entry->second].halves.push_back(half);
    });
    return buckets;
}

class Sweep::WorkerState {
public:
    WorkerState(const Sweep& sweep, const AssaultVisitor& visit, const std::stop_token& stop)
        : placer_(sweep.goal_, counted(visit), stop), sweep_(sweep), field_(sweep.goal_.field()),
          stop_(stop), group_of_(sweep.splits_.size()),
          joined_((Evidence::capacity * Evidence::capacity) + max_lanes) {}

    std::optional<Funnel> run(const Unit& unit) {
        funnel_ = {};
        const std::uint64_t nodes_before = placer_.nodes_bounded();
        const std::vector<Bucket>& buckets = sweep_.splits_[unit.split].smaller;
        suitors_.resize(buckets.size());
        for (Group* group : fill_groups(unit)) {
            for (std::size_t first = 0; first < group->halves.size(); first += Evidence::capacity) {
                hold(slice(group->halves, first), group->partners);
                if (held_ == slices_held) join_held(buckets);
            }
            // After clear(), each group would keep its largest allocation.
            group->halves = std::vector<Squares>();
        }
        join_held(buckets);
        placer_.flush();
        funnel_.nodes = placer_.nodes_bounded() - nodes_before;
        return stop_.stop_requested() ? std::nullopt : std::optional(funnel_);
    }

private:
    struct Partner {
        std::size_t bucket;
        Claims claims;
    };

    // A slice of larger halves that waits for a bucket.
    struct Suitor {
        const Evidence* larger;
        Claims claims;
    };

    // The current unit's halves of one signature, and the buckets with which they could reach the
    // goal.
    struct Group {
        std::vector<Partner> partners;
        std::vector<Squares> halves;
    };

    AssaultVisitor counted(const AssaultVisitor& visit) {
        return [this, visit](const Assault& assault) {
            ++funnel_.assaults;
            visit(assault);
        };
    }

    std::vector<Group*> fill_groups(const Unit& unit) {
        const Split& split = sweep_.splits_[unit.split];
        auto& group_of = group_of_[unit.split];
        std::vector<Group*> filled;
        const auto add_to_group = [&](Squares half, SignatureKey key) {
            const auto [entry, is_new] = group_of.try_emplace(key);
            if (is_new) entry->second = new_group(split, key);
            Group* const group = entry->second;
            if (group == nullptr) return;
            if (group->halves.empty()) filled.push_back(group);
            group->halves.push_back(half);
        };
        for_each_signed(field_, split.larger, unit.first, unit.count, add_to_group);
        return filled;
    }

    // Returns null for a signature without partners.
    Group* new_group(const Split& split, SignatureKey key) {
        Group group;
        for (std::size_t index = 0; index < split.smaller.size(); ++index) {
            const Bucket& bucket = split.smaller[index];
            const bool left_to_mirror_image = split.is_own_mirror && bucket.key < key;
            if (const auto claims = left_to_mirror_image
                                        ? std::nullopt
                                        : claims_for(sweep_.goal_, key, bucket.key)) {
                group.partners.push_back({.bucket = index, .claims = *claims});
            }
        }
        return group.partners.empty() ? nullptr : &groups_.emplace_back(std::move(group));
    }

    // Many slices wait together, so that a bucket's evidence is gathered once for them all.
    void hold(std::span<const Squares> halves, std::span<const Partner> partners) {
        if (held_ == larger_.size()) larger_.emplace_back();
        Evidence& evidence = larger_[held_++];
        gather_evidence(field_, halves, evidence);
        for (const Partner& partner : partners) {
            suitors_[partner.bucket].push_back({.larger = &evidence, .claims = partner.claims});
        }
    }

    void join_held(const std::vector<Bucket>& buckets) {
        for (std::size_t index = 0; index < buckets.size(); ++index) {
            if (!suitors_[index].empty()) join(buckets[index].halves, suitors_[index]);
            suitors_[index].clear();
        }
        held_ = 0;
    }

    void join(std::span<const Squares> halves, std::span<const Suitor> suitors) {
        for (std::size_t first = 0; first < halves.size() && !stop_.stop_requested();
             first += Evidence::capacity) {
            gather_evidence(field_, slice(halves, first), smaller_);
            for (const auto& [larger, claims] : suitors) {
                const std::size_t count = join_halves(claims, *larger, smaller_, joined_);
                funnel_.pairs += larger->size * smaller_.size;
                funnel_.target_sets += count;
                placer_.add(std::span(joined_).first(count));
            }
        }
    }

    Evidence smaller_;
    Placer placer_;
    const Sweep& sweep_;
    Field field_;
    std::stop_token stop_;
    std::deque<Group> groups_;
    std::vector<boost::unordered_flat_map<SignatureKey, Group*>> group_of_; // for each split
    std::deque<Evidence> larger_;
    std::size_t held_ = 0;
    std::vector<std::vector<Suitor>> suitors_; // for each bucket
    std::vector<Squares> joined_;
    Funnel funnel_;
};

Sweep::Worker Sweep::new_worker(const AssaultVisitor& visit, const std::stop_token& stop) const {
    return std::bind_front(&WorkerState::run, std::make_shared<WorkerState>(*this, visit, stop));
}

} // namespace tactix::compose
