#include "engines/search_cache.hpp"

#include <fmt/core.h>

namespace tactix::engines {

// The engine is first shown a solution's later turns, if it has any.
std::string subject_of(const judge::MoveSearch& search) {
    return fmt::format("{} {} {} {}", search.position.epd(), search.position.halfmove_clock(),
                       search.move.uci(),
                       search.solution.size() > 1 ? chess::to_uci(search.solution) : "");
}

std::optional<judge::Evaluation> SearchCache::find(const judge::MoveSearch& search) const {
    const std::string subject = subject_of(search);
    const std::scoped_lock lock(mutex_);
    const auto found = by_subject_.find(subject);
    return found == by_subject_.end() ? std::nullopt : std::optional(found->second);
}

bool SearchCache::has(const judge::MoveSearch& search) const {
    const auto known = find(search);
    return known && known->nodes >= search.nodes;
}

void SearchCache::add(const judge::MoveSearch& search, const judge::Evaluation& evaluation) {
    constexpr std::size_t most_answers = 100'000;
    const std::scoped_lock lock(mutex_);
    const auto [place, is_new] = by_subject_.try_emplace(subject_of(search));
    if (evaluation.nodes > place->second.nodes) place->second = evaluation;
    if (is_new) oldest_first_.push_back(&place->first);
    if (by_subject_.size() <= most_answers) return;
    by_subject_.erase(by_subject_.find(*oldest_first_.front()));
    oldest_first_.pop_front();
}

} // namespace tactix::engines
