#pragma once

#include "solving/solution_view.hpp"
#include "store/selection.hpp"

// What the site has.
namespace tactix::library {

// Without its solution.
struct PuzzleView : solving::Diagram {
    std::string id;
    double rating = 0;
    double rd = 0;
    bool retired = false;
    bool starred = false;
};
BOOST_DESCRIBE_STRUCT(PuzzleView, (solving::Diagram), (id, rating, rd, retired, starred))

PuzzleView view_puzzle(const Context& context, UserId user, std::string_view id);

std::int64_t count_public_puzzles(const Context& context);

struct ThemeView {
    puzzle::Theme name{};
    std::string_view title;
    std::string_view description;
    std::int64_t puzzles = 0;
};
BOOST_DESCRIBE_STRUCT(ThemeView, (), (name, title, description, puzzles))

// How many public puzzles have each theme. Counting reads every puzzle, so a count is kept for a
// millisecond per puzzle: a young site's is always fresh, and a large site's costs next to nothing.
// While one request counts anew, the others get the last counts.
class ThemeCensus {
public:
    explicit ThemeCensus(const Context& context) : context_(context) {}
    std::vector<ThemeView> themes();

private:
    store::ThemeCounts counts();

    const Context& context_;
    std::mutex mutex_;
    std::optional<store::ThemeCounts> counts_;
    std::int64_t counted_at_ = 0;
    std::int64_t stale_at_ = 0;
};

} // namespace tactix::library
