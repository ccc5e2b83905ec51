#include "base/error.hpp"
#include "sources/remote_file.hpp"
#include "support/puzzle_server.hpp"

#include <gtest/gtest.h>

namespace tactix::sources {
namespace {

RemoteFile remote_file_at(const std::string& url) {
    return {url, {.sleep = [](std::chrono::seconds) {}}, [] { return false; }};
}

std::string rest_of_remote(RemoteFile& file) {
    std::string text;
    base::read_to_end(file, [&](std::string_view piece) { text += piece; });
    return text;
}

TEST(RemoteFile, GoesOnWhereEachConnectionBroke) {
    test::PuzzleServer server("0123456789");
    server.most_bytes_an_answer = 2;
    RemoteFile file = remote_file_at(server.url());
    EXPECT_EQ(rest_of_remote(file), "0123456789");
    ASSERT_EQ(server.requests().size(), 5U);
    EXPECT_NE(server.requests().back().find("Range: bytes=8-"), std::string::npos);
}

TEST(RemoteFile, StartsWithAShortPieceAndThenAsksForLongerOnes) {
    const test::PuzzleServer server(std::string(500'000, 'x'));
    RemoteFile file = remote_file_at(server.url());
    EXPECT_EQ(rest_of_remote(file).size(), 500'000U);
    EXPECT_NE(server.requests().front().find("Range: bytes=0-65535"), std::string::npos);
    EXPECT_EQ(server.requests().size(), 4U);
}

TEST(RemoteFile, TakesTheWholeFileFromAServerThatSendsNoPieces) {
    const std::string whole = test::http_answer(200, "0123456789");
    const test::StandIn server({whole.substr(0, whole.size() - 6), test::http_answer(503), whole});
    RemoteFile file = remote_file_at(server.url());
    EXPECT_EQ(rest_of_remote(file), "0123456789");
}

TEST(RemoteFile, NeverJoinsThePiecesOfTwoFiles) {
    test::PuzzleServer server("0123456789");
    server.most_bytes_an_answer = 5;
    RemoteFile file = remote_file_at(server.url());
    EXPECT_EQ(file.version(), "\"1\" 10");
    server.edition = 2;
    EXPECT_THROW(rest_of_remote(file), base::Error);
    EXPECT_EQ(file.fault(), RemoteFault::changed);
}

TEST(RemoteFile, GivesUpOnAServerThatFailsOrRefuses) {
    for (const auto& [status, fault, tries] : {std::tuple(500, RemoteFault::unreachable, 4U),
                                               std::tuple(404, RemoteFault::refused, 1U)}) {
        const test::StandIn server({test::http_answer(status)});
        RemoteFile file = remote_file_at(server.url());
        EXPECT_THROW(rest_of_remote(file), base::Error);
        EXPECT_EQ(file.fault(), fault);
        EXPECT_EQ(server.requests().size(), tries);
    }
}

} // namespace
} // namespace tactix::sources
