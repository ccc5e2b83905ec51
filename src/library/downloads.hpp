#pragma once

#include "accounts/accounts.hpp"
#include "formats/worksheet.hpp"
#include "store/filter.hpp"

namespace tactix::library {

inline constexpr std::size_t max_downloaded_puzzles = 1000;

// A worksheet, PGN with explanations, or an Anki deck.
BOOST_DEFINE_ENUM_CLASS(FileFormat, pdf, pgn, apkg)

struct FileOrder {
    FileFormat format = FileFormat::pdf;
    std::optional<std::string> title;
    std::optional<formats::Paper> paper;
};
BOOST_DESCRIBE_STRUCT(FileOrder, (), (format, title, paper))

struct PuzzleFile {
    FileFormat format = FileFormat::pdf;
    std::string bytes;
    std::size_t puzzles = 0;
    const words::Language* language = nullptr;
};

struct SampleOrder : FileOrder, store::Filter {
    int count = 12;
};
BOOST_DESCRIBE_STRUCT(SampleOrder, (FileOrder, store::Filter), (count))

// It has one of `puzzles`, `deck` and `collection`.
struct ListOrder : FileOrder {
    std::optional<std::vector<std::string>> puzzles;
    std::optional<std::string> deck;
    std::optional<CollectionId> collection;
    bool answers = true;
};
BOOST_DESCRIBE_STRUCT(ListOrder, (FileOrder), (puzzles, deck, collection, answers))

// Puzzles that the visitor is known to be allowed to see, in their order.
struct Handout {
    std::vector<PuzzleNumber> puzzles;
    std::optional<CollectionId> collection; // whose notes and games are preferred
    // Without its `answers`, the file is a worksheet with no key, whatever is ordered.
    // Its notation is the visitor's own.
    formats::WorksheetStyle style;
};

// The puzzles that a visitor prints or downloads. The answers must not give away the puzzle on the
// visitor's own board, so one that they have at stake is left out. So is one that is retired.
class Downloads {
public:
    explicit Downloads(const Context& context) : context_(context) {}

    // Drawn at random, with better odds for the more interesting.
    PuzzleFile sample(const accounts::Visitor& visitor, const SampleOrder& order,
                      const words::Language& language);
    PuzzleFile list(const accounts::Visitor& visitor, const ListOrder& order,
                    const words::Language& language);
    PuzzleFile hand_out(const accounts::Visitor& visitor, Handout handout, FileOrder order);

private:
    void take_turns(const accounts::Visitor& visitor, std::size_t puzzles);

    const Context& context_;
    // A class shares its address.
    accounts::RateLimit by_address_{600, 10 * minute_ms, "error.too_often.downloads_at_address"};
    accounts::RateLimit by_user_{30, 10 * minute_ms, "error.too_often.downloads"};
};

} // namespace tactix::library
