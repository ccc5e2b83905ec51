#include "store/filter.hpp"

#include "puzzle/json.hpp"

namespace tactix::store {
namespace {

constexpr const char* ordinary_puzzle_sql =
    "(p.in_library OR EXISTS (SELECT 1 FROM links AS l CROSS JOIN collections AS c"
    " ON c.id = l.collection WHERE l.puzzle = p.number"
    " AND (c.owner IS NULL OR c.owner = :viewer OR :sees_everything)))";

std::string other_theme_parameter(std::size_t index) {
    return ":other_theme_" + std::to_string(index);
}

} // namespace

std::string TextForm<Filter>::write(const Filter& filter) {
    return base::to_json(filter).dump();
}

Filter TextForm<Filter>::read(std::string_view text) {
    return base::from_json<Filter>(base::Json::parse(text));
}

std::string visible_collection_sql(std::string_view seats) {
    return fmt::format(
        "(c.shared OR c.owner = :viewer OR :sees_everything OR EXISTS"
        " (SELECT 1 FROM class_collections AS share JOIN class_members AS seat USING (class)"
        "  WHERE share.collection = c.id AND seat.user = :viewer AND {}))",
        seats);
}

// A pupil's own mistakes stay theirs: their coach sees them only in the results.
std::string visible_homework_sql(std::string_view seats) {
    return fmt::format(
        "EXISTS (SELECT 1 FROM assignments AS task CROSS JOIN class_members AS seat"
        " ON seat.class = task.class AND seat.user = :viewer WHERE task.id = given.assignment"
        " AND (given.pupil IS NULL OR given.pupil = :viewer OR seat.role = 'coach' AND"
        "  (task.personal = 'level' OR given.lent_from IS NOT NULL)) AND {})",
        seats);
}

std::string in_homework_sql(std::string_view seats) {
    return "EXISTS (SELECT 1 FROM assigned_puzzles AS given WHERE given.puzzle = p.number AND " +
           visible_homework_sql(seats) + ")";
}

// Homework lends one puzzle of a collection, with the game that it has there.
std::string visible_link_sql() {
    return fmt::format(
        "(l.collection IS NULL OR EXISTS"
        " (SELECT 1 FROM collections AS c WHERE c.id = l.collection AND {}) OR EXISTS"
        " (SELECT 1 FROM assigned_puzzles AS given INDEXED BY assigned_by_lender"
        "  WHERE given.lent_from = l.collection AND given.puzzle = l.puzzle AND {}))",
        visible_collection_sql(), visible_homework_sql());
}

std::string visible_puzzle_sql() {
    return fmt::format(
        "(p.in_library OR EXISTS (SELECT 1 FROM links AS l CROSS JOIN collections AS c"
        " ON c.id = l.collection WHERE l.puzzle = p.number AND {}) OR {})",
        visible_collection_sql(), in_homework_sql());
}

void bind_viewer(Statement& statement, const Viewer& viewer) {
    statement.bind(":viewer", viewer.user).bind(":sees_everything", viewer.sees_everything);
}

std::string filter_sql(const Filter& filter) {
    std::string sql = "NOT p.retired";
    if (filter.themes.bits != 0) sql += " AND p.themes & :themes = :themes";
    if (filter.themes.more_bits != 0) sql += " AND p.more_themes & :more_themes = :more_themes";
    for (std::size_t index = 0; index < filter.other_themes.size(); ++index) {
        sql += " AND EXISTS (SELECT 1 FROM other_themes WHERE puzzle = p.number AND name = " +
               other_theme_parameter(index) + ")";
    }
    if (filter.min_rating) sql += " AND p.rating >= :min_rating";
    if (filter.max_rating) sql += " AND p.rating <= :max_rating";
    if (filter.min_moves) sql += " AND p.moves >= :min_moves";
    if (filter.max_moves) sql += " AND p.moves <= :max_moves";
    if (!filter.goals.empty() && filter.goals != puzzle::GoalSet::all()) {
        std::string names;
        for (const puzzle::Goal goal : filter.goals.list())
            names.append(names.empty() ? "'" : ", '").append(name(goal)) += '\'';
        sql += " AND p.goal IN (" + names + ")";
    }
    if (filter.rateable) {
        sql += fmt::format(" AND (p.recipe IS NOT NULL OR {}) AND NOT EXISTS (SELECT 1 FROM"
                           " disclosures WHERE user = :viewer AND puzzle_id = p.id)",
                           sites_own_sql);
    }
    if (!filter.collection && !filter.mark)
        return sql + " AND " + (filter.ordinary ? ordinary_puzzle_sql : visible_puzzle_sql());
    sql += " AND EXISTS (SELECT 1 FROM links AS l WHERE l.puzzle = p.number AND ";
    if (filter.collection) sql += "l.collection = :collection AND ";
    if (filter.mark) sql += "l.mark = :mark AND ";
    return sql + visible_link_sql() + ")";
}

void bind_filter(Statement& statement, const Filter& filter) {
    const auto bind_if_set = [&](const char* name, const auto& value) {
        if (value) statement.bind(name, value);
    };
    bind_if_set(":themes", filter.themes.bits);
    bind_if_set(":more_themes", filter.themes.more_bits);
    for (std::size_t index = 0; index < filter.other_themes.size(); ++index)
        statement.bind(other_theme_parameter(index).c_str(), filter.other_themes[index]);
    bind_if_set(":min_rating", filter.min_rating);
    bind_if_set(":max_rating", filter.max_rating);
    bind_if_set(":min_moves", filter.min_moves);
    bind_if_set(":max_moves", filter.max_moves);
    bind_if_set(":collection", filter.collection);
    bind_if_set(":mark", filter.mark);
    bind_viewer(statement, filter.viewer);
}

} // namespace tactix::store
