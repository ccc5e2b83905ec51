#include "puzzle/difficulty/forest.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace tactix::puzzle {
namespace {

// Removes the text up to a separator, and returns it.
std::string_view cut_at(std::string_view& text, char separator) {
    const std::string_view head = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(head.size() + 1, text.size()));
    return head;
}

template <typename Number>
bool read_whole(std::string_view text, Number& number) {
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end();
}

} // namespace

std::string names_of(const Features& features) {
    std::string names;
    for (const Feature& feature : features) {
        names += fmt::format("{}{}.{}", names.empty() ? "" : " ", feature.group, feature.name);
    }
    return names;
}

tl::expected<Forest, std::string> Forest::parse(std::string_view text) {
    Forest forest;
    forest.feature_names_ = cut_at(text, '\n');
    const int feature_count = static_cast<int>(std::ranges::count(forest.feature_names_, ' ')) + 1;
    for (int line = 2; !text.empty(); ++line) {
        if (!forest.read_tree(cut_at(text, '\n'), feature_count)) {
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
        std::string_view word = cut_at(line, ' ');
        Node& node = nodes_.emplace_back();
        const bool split = word.find(':') != std::string_view::npos;
        if (split &&
            (!read_whole(cut_at(word, ':'), node.feature) || node.feature >= feature_count)) {
            return false;
        }
        if (!read_whole(word, node.value)) return false;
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
