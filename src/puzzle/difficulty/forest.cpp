#include "puzzle/difficulty/forest.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tactix::puzzle {

tl::expected<Forest, std::string> Forest::parse(std::string_view text) {
    Forest forest;
    const std::string_view names = base::take_until(text, "\n");
    const int feature_count = static_cast<int>(std::ranges::count(names, ' ')) + 1;
    for (int line = 2; !text.empty(); ++line) {
        if (!forest.read_tree(base::take_until(text, "\n"), feature_count)) {
            return tl::unexpected(fmt::format("line {} of the model is not a tree", line));
        }
    }
    return forest;
}

bool Forest::read_tree(std::string_view line, int feature_count) {
    roots_.push_back(nodes_.size());
    // The splits whose second subtree has not begun.
    std::vector<std::size_t> waiting;
    while (nodes_.size() - roots_.back() < UINT16_MAX) {
        std::string_view word = base::take_until(line, " ");
        const bool split = word.find(':') != std::string_view::npos;
        const auto feature =
            base::parse_number<std::uint16_t>(split ? base::take_until(word, ":") : "0");
        const auto value = base::parse_number<std::int32_t>(word);
        if (!feature || *feature >= feature_count || !value) return false;
        nodes_.push_back({.value = *value, .feature = *feature});
        if (split) {
            waiting.push_back(nodes_.size() - 1);
        } else if (waiting.empty()) {
            return line.empty();
        } else {
            nodes_[waiting.back()].skip =
                static_cast<std::uint16_t>(nodes_.size() - waiting.back());
            waiting.pop_back();
        }
    }
    return false;
}

int Forest::predict(const Features& features) const {
    int sum = 0;
    for (const std::size_t root : roots_) {
        const Node* node = &nodes_[root];
        while (node->skip != 0)
            node += features[node->feature].value <= node->value ? 1 : node->skip;
        sum += node->value;
    }
    return sum;
}

} // namespace tactix::puzzle
