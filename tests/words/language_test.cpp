#include "words/check.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace tactix::words {
namespace {

struct Russian : testing::Test {
    const Patterns patterns{
        {piece_letters_key, "Кр Ф Л С К"},
        {"piece.knight",
         "{form, select, acc {коня} your_acc {вашего коня} gender {m} other {конь}}"},
        {"piece.rook",
         "{form, select, acc {ладью} your_acc {вашу ладью} gender {f} other {ладья}}"},
        {"gain.piece_for_pawn",
         "{form, select, dat {потере фигуры за пешку} other {фигуру за пешку}}"},
        {"allows.guard_of_man",
         "{bad} отвлекает {guard__your_acc}, {guard__gender, select, f {защищавшую} other "
         "{защищавшего}} {target__acc} на {target_on}, и "
         "{outcome, select, mate {допускает мат в {moves, plural, one {# ход} few {# хода} many {# "
         "ходов} other {# хода}}} other {ведёт к {gain__dat}}}."},
        {"error.no_hints", "подсказки есть в режимах {modes}"},
        {"summary.turn",
         "{by, select, you {Всё решил ваш ход {move}.} other {Всё решил ход {move}.}}"},
        {"run.short", "Задач: {puzzles, number}."}};
    const Language language{"ru", patterns, &english()};
    const Locale letters{&language};
};

TEST_F(Russian, DeclinesItsTermsAndAgreesWithThem) {
    EXPECT_TRUE(faults_in(patterns, english().patterns()).empty());
    Message message("allows.guard_of_man", {{"bad", Moves{"25.Rd1"}},
                                            {"guard", Message("piece.rook")},
                                            {"target", Message("piece.knight")},
                                            {"target_on", "c3"},
                                            {"outcome", "material"},
                                            {"moves", 1},
                                            {"gain", Message("gain.piece_for_pawn")}});
    EXPECT_EQ(
        letters.text(message),
        "25.Лd1 отвлекает вашу ладью, защищавшую коня на c3, и ведёт к потере фигуры за пешку.");
    EXPECT_EQ(in_english(message), "25.Rd1 takes your rook away from the defence of your knight on "
                                   "c3, and loses a piece for a pawn.");
    message.set("guard", Message("piece.knight")).set("target", Message("piece.rook"));
    message.set("bad", Moves{"25.Nd1"}).set("outcome", "mate").set("moves", 5);
    EXPECT_EQ(letters.text(message),
              "25.Кd1 отвлекает вашего коня, защищавшего ладью на c3, и допускает мат в 5 ходов.");
}

TEST_F(Russian, WritesMovesListsAndNumbersInItsOwnWay) {
    EXPECT_EQ(letters.moves("1.Kb1 O-O 2.bxa8=Q+ Bb7"), "1.Крb1 O-O 2.bxa8=Ф+ Сb7");
    EXPECT_EQ((Locale{&language, Notation::figurines}.moves("1.Kb1 Nf6")), "1.♔b1 ♘f6");
    EXPECT_EQ(letters.text("error.no_hints", {{"modes", list_of(std::array{"А", "Б", "В"})}}),
              "подсказки есть в режимах А, Б и В");
    EXPECT_EQ(letters.text("run.short", {{"puzzles", 12345}}), "Задач: 12\u00A0345.");
    EXPECT_EQ(letters.text(verbatim(2.5)), "2,5");
}

TEST_F(Russian, FallsBackToAWholeEnglishSentence) {
    EXPECT_EQ(letters.text("hint.target", {{"target", Message("piece.rook")}, {"target_on", "a1"}}),
              "The rook on a1 is your target.");
    EXPECT_EQ(letters.text("gone.long_ago"), "gone.long_ago");
}

TEST_F(Russian, ServesManyThreadsAtOnce) {
    std::array<std::jthread, 4> threads;
    for (std::jthread& thread : threads) {
        thread = std::jthread([&] {
            for (int count = 0; count < 50; ++count)
                EXPECT_EQ(letters.text("run.short", {{"puzzles", count}}),
                          "Задач: " + std::to_string(count) + '.');
        });
    }
}

TEST(Messages, LeaveAUsersTextAsItIs) {
    for (const std::string text :
         {"{name}", "'{0}' # ''", "Knight", R"({"key":"sheet.title","arguments":{}})"}) {
        EXPECT_EQ(in_english({"error.name_taken", {{"name", text}}}),
                  "the name " + text + " is taken");
        EXPECT_EQ(
            (Locale{&english(), Notation::figurines}.text(from_stored(to_stored(verbatim(text))))),
            text);
    }
}

TEST(Messages, ComeBackFromStorageWhole) {
    const Message message =
        sentences({{"a.b", {{"z", -3}, {"y", 0.5}, {"x", "two\nlines"}, {"w", Moves{"Nf3"}}}},
                   {"a.c", {{"list", list_of(std::array{"a", "b"}, List::Kind::any)}}}});
    EXPECT_TRUE(from_stored(to_stored(message)) == message);
    EXPECT_EQ(to_stored(message).find('\n'), std::string::npos);
    EXPECT_TRUE(from_stored(to_stored({})).empty());
    for (const char* old : {"You were right: 1.Nf3 is as good.", R"({"key": broken)"})
        EXPECT_EQ(in_english(from_stored(old)), old);
}

TEST(Messages, HaveTheCodeOfTheirCause) {
    EXPECT_EQ(code_of(Message("error.name_taken")), "name_taken");
    EXPECT_EQ(code_of({"place.line", {{"cause", Message("error.finished.run")}}}), "finished");
    EXPECT_EQ(code_of(verbatim("no key")), "other");
}

} // namespace
} // namespace tactix::words
