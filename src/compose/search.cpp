#include "compose/search.hpp"

#include "compose/geometry.hpp"
#include "compose/parallel.hpp"

#include <cmath>
#include <mutex>
#include <random>
#include <utility>
#include <vector>

namespace tactix::compose {
namespace {

constexpr double first_temperature = 0.75;
constexpr double last_temperature = 0.3;
constexpr int temperatures = 1000;
// Times the square of the number of pieces: four million steps in all for the full set.
constexpr int steps_at_each_temperature = 4;

class Annealer {
public:
    Annealer(const Problem& problem, const SearchSettings& settings, std::uint32_t restart)
        : only_side_(settings.only_side) {
        std::seed_seq seeds{static_cast<std::uint32_t>(settings.seed),
                            static_cast<std::uint32_t>(settings.seed >> 32U), restart};
        random_.seed(seeds);
        for (const int square : each(problem.board.squares())) {
            squares_.push_back(only(square));
            std::swap(squares_.back(), squares_[below(squares_.size())]);
        }
        for (const Side side : both_sides) {
            for (const Kind kind : all_kinds) {
                for (int count = 0; count < problem.armies[side][kind]; ++count) {
                    now_.placement[side][kind] |= squares_[men_.size()];
                    men_.push_back({.side = side, .kind = kind});
                }
            }
        }
        now_.attacks = score();
    }

    Composition run(const std::stop_token& stop) {
        Composition best = now_;
        const std::size_t steps = steps_at_each_temperature * men_.size() * men_.size();
        for (int stage = 0; stage < temperatures && !stop.stop_requested(); ++stage) {
            const double cooled = static_cast<double>(stage) / temperatures;
            const double temperature = std::lerp(first_temperature, last_temperature, cooled);
            const double odds_of_one_fewer = std::exp(-1 / temperature);
            for (std::size_t step = 0; step < steps; ++step) {
                try_exchange(odds_of_one_fewer);
                if (now_.attacks > best.attacks) best = now_;
            }
        }
        return best;
    }

private:
    // The standard distributions differ between libraries, and a seed should not.
    std::size_t below(std::size_t limit) { return ((random_() >> 32U) * limit) >> 32U; }
    double fraction() { return static_cast<double>(random_() >> 11U) * 0x1p-53; }

    [[nodiscard]] int score() const {
        const Placement& placement = now_.placement;
        if (!only_side_) return count_attacks(placement);
        return count_attacks(placement[*only_side_], *only_side_,
                             squares_of(placement[other(*only_side_)]));
    }

    void exchange(std::size_t first, std::size_t second) {
        const Squares both = squares_[first] ^ squares_[second];
        for (const std::size_t index : {first, second}) {
            if (index < men_.size()) now_.placement[men_[index].side][men_[index].kind] ^= both;
        }
        std::swap(squares_[first], squares_[second]);
    }

    void try_exchange(double odds_of_one_fewer) {
        const std::size_t man = below(men_.size());
        const std::size_t destination = below(squares_.size());
        exchange(man, destination);
        const int attacks = score();
        double odds = 1;
        for (int lost = attacks; lost < now_.attacks; ++lost) odds *= odds_of_one_fewer;
        if (fraction() < odds) {
            now_.attacks = attacks;
        } else {
            exchange(man, destination);
        }
    }

    std::optional<Side> only_side_;
    std::mt19937_64 random_;
    std::vector<Man> men_;
    std::vector<Squares> squares_; // each man's, then the empty ones
    Composition now_;
};

} // namespace

Composition search(const Problem& problem, const SearchSettings& settings,
                   const std::stop_token& stop) {
    const int ceiling =
        settings.only_side ? attack_ceiling(problem, *settings.only_side) : attack_ceiling(problem);
    std::mutex mutex;
    Composition best{.attacks = -1};
    std::uint32_t best_restart = 0;
    std::uint32_t next_restart = 0;

    in_parallel(settings.jobs, stop, [&](const std::stop_token& token) {
        std::unique_lock lock(mutex);
        // The first restart runs even if time is up already, so that there is always a board.
        while (next_restart == 0 ||
               (!token.stop_requested() && best.attacks < ceiling &&
                (!settings.restarts || std::cmp_less(next_restart, *settings.restarts)))) {
            const std::uint32_t restart = next_restart++;
            lock.unlock();
            const Composition found = Annealer(problem, settings, restart).run(token);
            lock.lock();
            const bool is_better = found.attacks > best.attacks;
            if (is_better || (found.attacks == best.attacks && restart < best_restart)) {
                best = found;
                best_restart = restart;
            }
            if (is_better && settings.on_better) settings.on_better(best);
        }
    });
    return best;
}

} // namespace tactix::compose
