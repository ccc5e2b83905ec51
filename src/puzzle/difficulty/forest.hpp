#pragma once

#include <tl/expected.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tactix::puzzle {

// A whole number that describes something, and what the model files call it: "first.check".
struct Feature {
    std::string_view group;
    std::string_view name;
    int value;
};
using Features = std::vector<Feature>;

// Adds features under one group's name.
struct FeatureGroup {
    Features& features;
    std::string_view group;

    void operator()(std::string_view name, auto value) const {
        features.push_back({group, name, static_cast<int>(value)});
    }
};

// A sum of regression trees, in whole numbers so that every machine gets the same answer.
//
// The first line of its text names the features. Each further line is a tree in prefix order, where
// "3:7" goes to its first subtree if feature 3 is at most 7, and a bare number is a leaf.
class Forest {
public:
    static tl::expected<Forest, std::string> parse(std::string_view text);

    // Takes the features that the first line names, in that order.
    [[nodiscard]] int predict(const Features& features) const;

private:
    struct Node {
        // A split's threshold, or a leaf's answer.
        std::int32_t value = 0;
        std::uint16_t feature = 0;
        // How far on the second subtree starts; 0 for a leaf. The first follows at once.
        std::uint16_t skip = 0;
    };

    bool read_tree(std::string_view line, int feature_count);

    std::vector<Node> nodes_;
    std::vector<std::size_t> roots_;
};

} // namespace tactix::puzzle
