#include "pipeline/analysts.hpp"

namespace tactix::pipeline {

std::size_t Task::bytes() const {
    std::size_t total = sizeof(Task) + input.source.size() + std::span(game().moves).size_bytes() +
                        std::span(game().evals).size_bytes();
    for (const auto& tag : game().tags) total += sizeof tag + tag.first.size() + tag.second.size();
    return total;
}

} // namespace tactix::pipeline
