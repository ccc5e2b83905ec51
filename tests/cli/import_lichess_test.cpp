#include "support/puzzle_server.hpp"
#include "support/run.hpp"

#include <gtest/gtest.h>

namespace tactix::test {
namespace {

class ImportLichess : public testing::Test {
protected:
    Outcome import(const PuzzleServer& server, std::vector<std::string> flags = {}) {
        flags.insert(flags.begin(), {"import", "lichess", "--db", folder.path("t.db")});
        return run_tactix(flags, {.environment = {"TACTIX_PUZZLES_URL=" + server.url()}});
    }

    TempDir folder;
};

TEST_F(ImportLichess, TakesAsManyAsAreAskedForAndLaterTheRest) {
    const PuzzleServer server(lichess_rows(10));
    EXPECT_EQ(import(server, {"--limit", "3"}).out,
              "Imported 3 puzzles (0 already known, 0 lines skipped).\n");
    EXPECT_EQ(import(server, {"--limit", "4"}).out,
              "Imported 1 puzzle (3 already known, 0 lines skipped).\n");
    EXPECT_EQ(import(server, {"--json"}).out, "{\"imported\":6,\"known\":4,\"skipped\":0}\n");
    EXPECT_EQ(import(server, {"--json"}).out, "{\"imported\":0,\"known\":10,\"skipped\":0}\n");
}

TEST_F(ImportLichess, NamesASkippedRowByItsLineInTheWholeFile) {
    const PuzzleServer server(lichess_rows(3) + "bad,8/8/8/8 w,e2e4 e7e5,1500\n");
    import(server, {"--limit", "2"});
    const Outcome rest = import(server);
    EXPECT_EQ(rest.out, "Imported 1 puzzle (2 already known, 1 line skipped).\n");
    EXPECT_NE(rest.err.find("lichess:5: skipped: "), std::string::npos) << rest.err;
}

TEST_F(ImportLichess, UnpacksTheFile) {
    const PuzzleServer server(read_file(source_path("samples/starter.jsonl.zst")));
    EXPECT_EQ(import(server, {"--limit", "20"}).out,
              "Imported 20 puzzles (0 already known, 0 lines skipped).\n");
}

TEST_F(ImportLichess, LosesNoRowAtABreak) {
    const std::string rows = lichess_rows(15);
    PuzzleServer server(rows);
    server.refuses_from = server.most_bytes_an_answer = rows.size() - 40;
    const Outcome broken = import(server);
    EXPECT_EQ(broken.status, 1);
    EXPECT_NE(broken.err.find("HTTP 403"), std::string::npos) << broken.err;
    server.refuses_from = SIZE_MAX;
    EXPECT_EQ(import(server).out, "Imported 1 puzzle (14 already known, 0 lines skipped).\n");
}

TEST_F(ImportLichess, ReadsANewEditionFromItsStart) {
    import(PuzzleServer(lichess_rows(2)));
    const std::string rows = lichess_rows(5);
    const std::size_t fourth = rows.find("row3");
    const PuzzleServer server(lichess_rows(0) + rows.substr(fourth) +
                              lichess_rows(3).substr(lichess_rows(0).size()));
    EXPECT_EQ(import(server).out, "Imported 3 puzzles (2 already known, 0 lines skipped).\n");
}

TEST_F(ImportLichess, FailsOnAPageThatIsNoPuzzleFile) {
    const PuzzleServer server("<html>Please log in to this network</html>\n");
    EXPECT_EQ(import(server).status, 1);
    EXPECT_EQ(import(server).status, 1);
    EXPECT_EQ(import(server, {"--collection", "Mine"}).status, 2);
}

} // namespace
} // namespace tactix::test
