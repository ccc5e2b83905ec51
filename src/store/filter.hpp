#pragma once

#include "puzzle/goal.hpp"
#include "puzzle/theme.hpp"
#include "store/statement.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace tactix::store {

// Who is looking. A puzzle is seen through the library, one's own collection, one that is shared
// with everybody or with one's class, or one's homework.
struct Viewer {
    std::optional<UserId> user; // None: a visitor, who owns nothing.
    bool sees_everything = false;

    // The command line, which has the whole file anyway.
    static Viewer owner_of_file() { return {.user = std::nullopt, .sees_everything = true}; }
};

// What a puzzle was to the player for whom its game was mined.
BOOST_DEFINE_ENUM_CLASS(Mark, found, missed, allowed)

// The set that somebody is training on, whose games are the ones to show them.
struct Preference {
    std::optional<CollectionId> collection;
    std::optional<Mark> mark;
};
BOOST_DESCRIBE_STRUCT(Preference, (), (collection, mark))

// A choice of puzzles, the same for export and for training. Retired puzzles never match.
struct Filter {
    puzzle::ThemeSet themes; // A puzzle needs all of them.
    std::optional<double> min_rating;
    std::optional<double> max_rating;
    std::optional<int> min_moves;
    std::optional<int> max_moves;
    std::optional<CollectionId> collection;
    std::optional<Mark> mark; // In a game that the viewer sees, and in `collection` if it is set.
    Viewer viewer;
    puzzle::GoalSet goals;                 // A puzzle needs one of them. Empty: any.
    std::vector<std::string> other_themes; // As a Record has them. A puzzle needs all of them.
    // Without a `collection`, it leaves out what the viewer sees only because a member shares it.
    bool ordinary = false;
    // Only puzzles that can be rated for the viewer.
    bool rateable = false;
};
// What a request says of it, and what homework and runs keep.
BOOST_DESCRIBE_STRUCT(Filter, (),
                      (themes, min_rating, max_rating, min_moves, max_moves, collection, mark,
                       goals))

// As JSON.
template <>
struct TextForm<Filter> {
    static std::string write(const Filter& filter);
    static Filter read(std::string_view text);
};

// A condition on `puzzles AS p`. It has named parameters, which bind_filter fills, and costs at
// most one index lookup a puzzle.
std::string filter_sql(const Filter& filter);
void bind_filter(Statement& statement, const Filter& filter);

// Conditions on `puzzles AS p`, `links AS l` and `collections AS c`: the viewer may see the row.
// `seats` is a further condition on the viewer's `class_members AS seat` that count.
std::string visible_puzzle_sql();
std::string visible_link_sql();
std::string visible_collection_sql(std::string_view seats = "1");
std::string in_homework_sql(std::string_view seats = "1");
// The same on `assigned_puzzles AS given`.
std::string visible_homework_sql(std::string_view seats = "1");

// On `puzzles AS p`: the operator put it in the library, or in a collection of the site's own.
inline constexpr std::string_view sites_own_sql =
    "(p.in_library OR EXISTS (SELECT 1 FROM links AS held CROSS JOIN collections AS holder"
    " ON holder.id = held.collection WHERE held.puzzle = p.number AND holder.owner IS NULL))";
void bind_viewer(Statement& statement, const Viewer& viewer);

} // namespace tactix::store
