#include "base/lists.hpp"
#include "formats/anki.hpp"
#include "formats/description.hpp"
#include "formats/jsonl.hpp"
#include "formats/pgn.hpp"
#include "puzzle/solution_text.hpp"
#include "records.hpp"
#include "support/paths.hpp"
#include "support/pseudo_language.hpp"
#include "support/words.hpp"
#include "words/catalogue.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <map>

namespace tactix::formats {
namespace {

using Texts = std::vector<std::string>;

constexpr std::string_view queen_mate = "r1r1k3/5p2/3K4/2Q5/8/8/8/8 w - - 0 1";
constexpr std::string_view knight_fork = "2q3k1/8/8/5N2/6P1/7K/8/8 w - - 0 1";

std::string exercise(std::string_view fen, std::string_view moves, std::string_view tags = "") {
    return fmt::format("{}[FEN \"{}\"]\n\n{}\n", tags, fen, moves);
}

// The title, the solution and each aside.
std::string told(const puzzle::Record& record) {
    std::string text = record.notes->title + '|' + puzzle::encode_solution(record.puzzle.solution);
    for (const puzzle::Aside& aside : puzzle::asides_of(record.puzzle, *record.notes))
        text += '|' + in_english(puzzle::aside_text(record.puzzle, aside));
    return text;
}

Texts all_told(const std::string& file) {
    Texts texts;
    for (const Entry& entry : test::read_entries(file))
        texts.push_back(entry.record ? told(*entry.record) : in_english(entry.record.error()));
    return texts;
}

std::string fixture(const std::string& name) {
    return test::read_file(test::source_path("tests/formats/files/" + name));
}

TEST(Exercises, ComeFromPgnEpdAndPlainCsv) {
    EXPECT_EQ(all_told(fixture("coach_fen_and_solution.pgn")),
              (Texts{"Exercise 1|d5f6>g7f6(c4f7)", "Exercise 2|c5e5>e8f8(e5h8)|If 1...Kd8 2.Qe7#",
                     "Exercise 3|f7d5>h1g1(d5e4)|If 2.h3 Bxe4+"}));
    EXPECT_EQ(all_told(fixture("suite_bm_am.epd")),
              (Texts{"club.1|g3g6>f7g6(e5g6)", "club.2|c6c4>d6c4(b5c4)",
                     "club.3|b5a5,b5c5,b6b7|Not 1.Rf8+"}));
    EXPECT_EQ(all_told(fixture("solver_moves_first.csv")),
              (Texts{"|c5e5>e8f8(e5h8)", "|f5e7>g8f7(e7c8)", "|c7c8q,c7c8r"}));
}

TEST(Exercises, AVariationOfTheSolverIsAWrongTryUnlessMarked) {
    for (const char* const marked :
         {"Nh6+!", "Nh6+ $1", "Nh6+ {Also correct.}", "{also wins} Nh6+"}) {
        EXPECT_EQ(puzzle::outline(test::only_record(
                                      exercise(knight_fork, fmt::format("1. Ne7+ ({}) *", marked)))
                                      .puzzle.solution),
                  "f5e7,f5h6,")
            << marked;
    }
    for (const char* const wrong : {"Nh6+", "Nh6+!?", "Nh6+ $2", "Nh6+? {also wins}"}) {
        EXPECT_EQ(test::only_record(exercise(knight_fork, fmt::format("1. Ne7+ ({}) *", wrong)))
                      .puzzle.solution.branches.size(),
                  1U)
            << wrong;
    }
}

TEST(Exercises, AMateAsFastIsAcceptedUnlessTheOpponentHelps) {
    EXPECT_EQ(
        all_told(exercise("7k/8/8/8/8/8/R7/1R4K1 w - - 0 1",
                          "1. Ra7 (1. Rb7 Kg8 2. Ra8#) (1. Kg2 Kg8 2. Kg3) 1... Kg8 2. Rb8#")),
        (Texts{"|a2a7>h8g8(b1b8),b1b7>h8g8(a2a8)|Not 1.Kg2 Kg8 2.Kg3"}));
    EXPECT_EQ(all_told(exercise(queen_mate, "1. Qe5+ (1. Qe3+ Kf8 2. Qe7+) (1. Qd5 Kd8 2. Qxf7) "
                                            "(1. Qg5 Ra7 2. Qg8#) Kf8 2. Qh8#"))
                  .at(0)
                  .substr(0, 21),
              "|c5e5>e8f8(e5h8)|Not ");
}

TEST(Exercises, KeepAStudysWordsAndClosingMove) {
    const puzzle::Record record = test::only_record(exercise(
        knight_fork,
        "{ Win the\nqueen. [%csl Gc8] } 1. Se7+! { A fork. } (1. g5 { Slow, } Dxf5+ ; and loses.\n)"
        " 1... Kf7 2. Sxc8 Ke6 (2... Kg6 {Or so.}) 1-0",
        "[Event \"Forks: One\"]\n[ChapterName \"One\"]\n"));
    EXPECT_EQ(record.notes->intro, "Win the queen.");
    EXPECT_EQ(told(record), "One|f5e7>g8f7(e7c8.f7e6)|1.Ne7+: A fork.|If 2...Kg6: Or so.|"
                            "Not 1.g5 Qxf5+: Slow, and loses.");
    EXPECT_TRUE(puzzle::is_authored(record.puzzle));
    EXPECT_TRUE(test::only_record(to_explained_pgn(record)).notes == record.notes);
    EXPECT_EQ(told(test::only_record(to_explained_pgn(record))), told(record));
    EXPECT_TRUE(test::only_record(to_json_line(record)) == record);
}

TEST(Exercises, EnPassantTellsThePreviousMove) {
    const puzzle::Puzzle puzzle =
        test::only_record(exercise("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9", "9. exd6")).puzzle;
    EXPECT_EQ(puzzle.before.fen(), "4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 8");
    EXPECT_EQ(puzzle.setup.uci(), "d7d5");
    EXPECT_TRUE(test::only_record(exercise(queen_mate, "Qe5+")).puzzle.setup.is_null());
}

TEST(Exercises, ADrawnStudyIsHeld) {
    const auto goal = [](std::string_view ending, std::string_view tags) {
        return test::only_record(exercise(knight_fork, fmt::format("1. Ne7+ {}", ending), tags))
            .puzzle.goal;
    };
    EXPECT_EQ(goal("1/2-1/2", ""), puzzle::Goal::hold);
    EXPECT_EQ(goal("$10 *", ""), puzzle::Goal::hold);
    EXPECT_EQ(goal("1/2-1/2", "[White \"Vasko\"]\n[Black \"Marrow\"]\n"), puzzle::Goal::win);
}

TEST(Exercises, ABadOneCostsNoOther) {
    const std::string good = exercise(knight_fork, "1. Ne7+ (1. Nh8) *");
    const auto entries = test::read_entries(
        exercise(knight_fork, "1. Ne7+ Kg8") + exercise(knight_fork, "*") +
        exercise(knight_fork, "1. Ne7+ (1. g5") + "[Event \"A game\"]\n1. e4 e5 *\n" + good);
    ASSERT_EQ(entries.size(), 4U);
    EXPECT_EQ(entries[0].record.error(), "1...Kg8 is illegal");
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "it has no solution",
                        in_english(entries[1].record.error()));
    EXPECT_EQ(entries[2].record.error(), "a variation opens with ( and is never closed");
    EXPECT_EQ(base::transformed(entries[3].warnings, words::in_english),
              Texts{"a variation is cut short: 1.Nh8 is illegal"});
    EXPECT_TRUE(entries[3].record);
}

TEST(Exercises, APlainTableHasTheSolversMoveFirst) {
    const std::string expected = "Fork|f5e7>g8f7(e7c8)";
    for (const char* const form :
         {"Title,FEN,Moves\nFork,{},1. Ne7+ Kf7 2. Nxc8",
          "Name;Position;Solution\nFork;{};Ne7 Kf7 Nc8", "{}|Fork<br>|1. Ne7+ Kf7 2. Nxc8 1-0",
          "FEN,Moves,Title\n{},\"f5e7, g8f7, e7c8\",Fork"}) {
        EXPECT_EQ(all_told(fmt::format(fmt::runtime(form), knight_fork)), Texts{expected}) << form;
    }
    EXPECT_EQ(all_told(fmt::format("{0},f5e7 g8f7\n{0},f5e7", knight_fork)),
              (Texts{"|f5e7.g8f7", "|f5e7"}));
}

TEST(Exercises, AnExportComesBackAsTheSamePuzzle) {
    std::mt19937 random(19);
    for (int round = 0; round < 100; ++round) {
        puzzle::Record record = test::random_record(random);
        record.puzzle.id = puzzle::id_of(record.puzzle.start());
        const std::string text = to_explained_pgn(record);
        const puzzle::Puzzle back = test::only_record(text).puzzle;
        EXPECT_EQ(back.id, record.puzzle.id) << text;
        EXPECT_EQ(back.before, record.puzzle.before) << text;
        EXPECT_EQ(puzzle::outline(back.solution), puzzle::outline(record.puzzle.solution)) << text;
        EXPECT_EQ(puzzle::main_line_end(back.solution).continuation,
                  puzzle::main_line_end(record.puzzle.solution).continuation)
            << text;
    }
}

std::map<std::string, std::string> unzipped(const std::string& bytes) {
    std::map<std::string, std::string> files;
    archive* const zip = archive_read_new();
    archive_read_support_format_zip(zip);
    archive_read_open_memory(zip, bytes.data(), bytes.size());
    for (archive_entry* entry = nullptr; archive_read_next_header(zip, &entry) == ARCHIVE_OK;) {
        std::string& content = files[archive_entry_pathname(entry)];
        content.resize(archive_entry_size(entry));
        archive_read_data(zip, content.data(), content.size());
    }
    archive_read_free(zip);
    return files;
}

TEST(Anki, ALaterDeckHasTheSameCardWithNewerText) {
    puzzle::Record record = test::only_record(exercise(queen_mate, "Qe5+ Kf8 (Kd8 Qe7#) Qh8#"));
    const test::TempDir folder;
    for (const std::int64_t seconds : {1'800'000'000, 1'900'000'000}) {
        record.notes->title = fmt::format("<{}>", seconds);
        auto files = unzipped(to_anki_package(std::array{record}, "Tuesday", seconds * 1000));
        EXPECT_EQ(files["media"], fmt::format(R"({{"0":"tactix-{}.png"}})", record.puzzle.id));
        EXPECT_EQ(files["0"].substr(1, 3), "PNG");
        const SQLite::Database deck(folder.write("deck", files["collection.anki2"]));
        SQLite::Statement card(deck,
                               "SELECT guid, n.mod, flds FROM notes n JOIN cards ON nid = n.id");
        ASSERT_TRUE(card.executeStep());
        EXPECT_EQ(card.getColumn(0).getString(), "tactix-" + record.puzzle.id);
        EXPECT_EQ(card.getColumn(1).getInt64(), seconds);
        for (const std::string& part :
             {fmt::format("&#60;{}&#62;", seconds), record.puzzle.id + ".png",
              std::string("If 1...Kd8 2.Qe7#")})
            EXPECT_PRED_FORMAT2(testing::IsSubstring, part, card.getColumn(2).getString());
    }
}

TEST(AnkiDeck, IsInItsReadersLanguageAndNotation) {
    const test::TempDir folder;
    const words::Catalogue catalogue(test::write_pseudo_language(folder));
    const words::Locale locale{catalogue.find(test::pseudo_tag), words::Notation::figurines};
    const std::string notes = unzipped(to_anki_package(std::array{test::sacrifice_record()}, "Deck",
                                                       0, locale))["collection.anki2"];
    EXPECT_NE(notes.find(locale.text(full_task(test::sacrifice_record().puzzle))),
              std::string::npos);
    EXPECT_NE(notes.find("♘xd5"), std::string::npos);
    for (const char* english : {"White", "You ", "Nxd5"})
        EXPECT_EQ(notes.find(english), std::string::npos) << english;
}

} // namespace
} // namespace tactix::formats
