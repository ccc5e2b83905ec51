#pragma once

#include "solving/solution_view.hpp"
#include "words/message.hpp"

// What the site has.
namespace tactix::library {

// Without its solution.
struct PuzzleView : solving::Diagram {
    std::string id;
    double rating = 0;
    double rd = 0;
    bool retired = false;
    bool starred = false;
    std::optional<std::string> note; // the user's own
};
BOOST_DESCRIBE_STRUCT(PuzzleView, (solving::Diagram), (id, rating, rd, retired, starred, note))

PuzzleView view_puzzle(const Context& context, UserId user, std::string_view id);

std::int64_t count_public_puzzles(const Context& context);

struct ThemeView {
    puzzle::Theme name{};
    words::Message title;
    words::Message description;
    std::int64_t puzzles = 0;
};
BOOST_DESCRIBE_STRUCT(ThemeView, (), (name, title, description, puzzles))

// Reads what has changed into the index of draws and counts.
void update_index(const Context& context);

// With how many public puzzles have each, not counting exercises.
std::vector<ThemeView> list_themes(const Context& context);

} // namespace tactix::library
