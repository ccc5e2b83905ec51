#pragma once

#include "formats/draft.hpp"

// The CSV of the Lichess puzzle database: one line of play a row, the setup move first. And plain
// tables of exercises.
namespace tactix::formats {

inline constexpr std::string_view csv_header =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n";

// One line, with its break. A row has no room for alternatives: see puzzle::has_alternatives.
std::string to_csv_row(const puzzle::Record& record);

// Whether the text holds something like the board of a FEN, as every puzzle's row does.
bool holds_board(std::string_view text);

// How one file arranges its rows.
class CsvLayout {
public:
    // From a row that names the column FEN, and Moves or else only known ones.
    static std::optional<CsvLayout> of_header(std::string_view line);
    // From a puzzle's row in a file without a header, where the columns are in Lichess's order, or
    // are the FEN, perhaps a title, and the moves.
    static std::optional<CsvLayout> of_row(std::string_view line);

    [[nodiscard]] char separator() const { return separator_; }

    // Unless the columns have told, the rows of this text decide whose move comes first.
    void learn_from(std::string_view rows);

    // Throws base::Error with the cause.
    [[nodiscard]] Draft read(const std::vector<std::string>& cells) const;

private:
    enum Column {
        id,
        fen,
        moves,
        rating,
        rd,
        popularity,
        plays,
        themes,
        game_url,
        openings,
        title,
        comment,
        count
    };

    // As the columns tell, or else as most rows seem to have it.
    enum class FirstMove { unknown, setup, solver, mostly_setup, mostly_solver };

    [[nodiscard]] std::string_view cell(const std::vector<std::string>& cells, Column column) const;
    [[nodiscard]] Draft read_plain(const std::vector<std::string>& cells) const;
    [[nodiscard]] std::optional<Draft> read_with_setup(const std::vector<std::string>& cells) const;
    void check_width(const std::vector<std::string>& cells) const;

    char separator_ = ',';
    FirstMove first_move_ = FirstMove::unknown;
    std::array<std::optional<std::size_t>, count> places_;
    std::size_t width_ = 0;
};

} // namespace tactix::formats
