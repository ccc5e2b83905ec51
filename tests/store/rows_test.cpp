#include "store/database.hpp"

#include <gtest/gtest.h>

namespace tactix::store {
namespace {

BOOST_DEFINE_ENUM_CLASS(Outcome, won, lost)

struct Prize {
    int place = 0;
    std::string cup;

    bool operator==(const Prize&) const = default;
};
BOOST_DESCRIBE_STRUCT(Prize, (), (place, cup))

struct Entry {
    RunId id{};
    std::optional<ClassId> class_;
    Outcome outcome = Outcome::won;
    std::vector<PuzzleNumber> puzzles;

    bool operator==(const Entry&) const = default;
};
BOOST_DESCRIBE_STRUCT(Entry, (), (id, class_, outcome, puzzles))

struct EntryWithPrize : Entry {
    std::optional<Prize> prize;
};
BOOST_DESCRIBE_STRUCT(EntryWithPrize, (Entry), (prize))

struct Rows : testing::Test {
    // The columns are not in the order of the fields.
    Rows() {
        database.execute("CREATE TABLE entries"
                         " (cup, puzzles, outcome, user, place, class, id INTEGER PRIMARY KEY)");
    }

    Database database{":memory:"};
};

TEST_F(Rows, AreWrittenAndReadByTheNamesOfTheirColumns) {
    Entry entry{{}, ClassId{3}, Outcome::lost, {PuzzleNumber{4}, PuzzleNumber{5}}};
    entry.id = database.insert<RunId>("entries", entry, OfUser{UserId{9}});
    EXPECT_EQ(entry.id, RunId{1});
    EXPECT_EQ(database.first<Entry>("SELECT * FROM entries WHERE user = ?", UserId{9}), entry);
    EXPECT_EQ(database.value<std::string>("SELECT outcome || ' ' || puzzles FROM entries"),
              "lost 4 5");
    EXPECT_EQ(database.all<ClassId>("SELECT class FROM entries"), std::vector{ClassId{3}});
}

TEST_F(Rows, AnUpdateChangesOneRow) {
    const Entry first{.id = RunId{7}};
    Entry second{.id = RunId{8}, .class_ = ClassId{1}};
    for (const Entry& entry : {first, second}) database.insert("entries", entry);
    second.class_.reset();
    second.outcome = Outcome::lost;
    database.update("entries", second.id, second);
    EXPECT_EQ(database.all<Entry>("SELECT * FROM entries ORDER BY id"),
              (std::vector{first, second}));
}

TEST_F(Rows, AnOptionalPartIsEmptyUnlessItsFirstColumnHasAValue) {
    database.insert("entries", Entry{});
    database.insert("entries", Entry{}, Prize{2, "silver"});
    const auto rows = database.all<EntryWithPrize>("SELECT * FROM entries ORDER BY id");
    EXPECT_FALSE(rows.at(0).prize);
    EXPECT_EQ(rows.at(1).prize, (Prize{2, "silver"}));
    EXPECT_FALSE(database
                     .first<EntryWithPrize>("SELECT id, class, outcome, puzzles FROM entries"
                                            " WHERE id = 2")
                     .value()
                     .prize);
}

TEST_F(Rows, AFieldWithoutAColumnIsAnError) {
    EXPECT_THROW(std::ignore = database.first<Prize>("SELECT 1 AS place"), std::exception);
}

} // namespace
} // namespace tactix::store
