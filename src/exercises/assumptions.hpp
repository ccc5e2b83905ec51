#pragma once

#include "base/fields.hpp"
#include "words/message.hpp"

#include <map>
#include <vector>

// What was taken for granted in reading exercises, as their importer is told it.
namespace tactix::exercises {

BOOST_DEFINE_ENUM_CLASS(Assumption, marked_start, opponent_first, mate_played_out, draw_to_hold,
                        win_despite_draw, win_despite_mate, solved_by_engine, unverified)

using Assumptions = std::vector<Assumption>;

struct Assumed {
    Assumption kind{};
    std::size_t count = 0;
    words::Message text;
};
BOOST_DESCRIBE_STRUCT(Assumed, (), (kind, count, text))

class AssumptionTally {
public:
    void add(const Assumptions& of_one_puzzle) {
        for (const Assumption assumption : of_one_puzzle) ++counts_[assumption];
    }

    [[nodiscard]] std::vector<Assumed> summary() const;

private:
    std::map<Assumption, std::size_t> counts_;
};

} // namespace tactix::exercises
