#pragma once

#include "base/fields.hpp"
#include "puzzle/record.hpp"
#include "words/language.hpp"

#include <map>

namespace tactix::formats {

BOOST_DEFINE_ENUM_CLASS(Paper, a4, letter)

struct WorksheetStyle {
    std::string title; // Empty for the usual one.
    Paper paper = Paper::a4;
    // How many puzzles were asked for. A sheet with fewer says so.
    std::size_t asked = 0;
    bool keep_order = false; // Otherwise the easiest come first.
    bool answers = true;
    // By id, the numbers that the puzzles have elsewhere. Without them, they count from 1.
    std::map<std::string, std::size_t> numbers;
    words::Locale locale;

    [[nodiscard]] std::string heading() const {
        return title.empty() ? locale.text("sheet.title") : title;
    }
};

// A PDF of at least one puzzle: six diagrams a page, each from the solver's side, and then
// the answer key on pages of its own.
std::string to_worksheet(std::vector<puzzle::Record> records, const WorksheetStyle& style);

} // namespace tactix::formats
