#pragma once

#include "mine/question.hpp"
#include "mine/searcher.hpp"

#include <functional>

namespace tactix::mine {

// Searches for one sample. It depends on its question and its size alone, so two samples are
// independent opinions. That of a turn stops listing moves once over `most_accepted` are accepted.
SearchSample take_sample(Searcher& searcher, const Question& question, std::int64_t nodes,
                         int most_accepted);

// Gives one question's sample of a size: by take_sample, or from a recording, which may have none.
using Sampler = std::function<std::optional<SearchSample>(std::int64_t nodes)>;

// A sample of every shortest mate, by the mate prover, if there is a mate in so many moves.
std::optional<SearchSample> proven_sample(const chess::Position& position, int most_moves);

} // namespace tactix::mine
