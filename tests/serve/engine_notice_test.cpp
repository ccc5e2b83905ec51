#include "serve/club.hpp"
#include "uci/generic_build.hpp"

namespace tactix::test {
namespace {

struct EngineNotice : Club {
    std::size_t notices_with(const std::string& mock_arguments) {
        const Outcome outcome = run(
            {"mine", "-", "--json", "--jobs", "2", "--engine", folder.mock_engine(mock_arguments)},
            "1. f3 e5 2. g4 Qh4# 0-1\n");
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_TRUE(Json::accept(outcome.out)) << outcome.out;
        std::size_t count = 0;
        for (std::size_t at = 0; (at = outcome.err.find("generic build", at)) != std::string::npos;
             ++at)
            ++count;
        return count;
    }
};

TEST_F(EngineNotice, ComesOnceForAGenericStockfishOnABetterProcessor) {
    EXPECT_EQ(notices_with("--name Stockfish --built '64bit SSE2'"),
              uci::processor_has_avx2() ? 1 : 0);
}

TEST_F(EngineNotice, DoesNotComeForAnyOtherEngine) {
    EXPECT_EQ(notices_with("--name Stockfish --built '64bit AVX2 SSE41 SSE2'"), 0);
    EXPECT_EQ(notices_with("--name Stockfish"), 0);
    EXPECT_EQ(notices_with("--name Other --built '64bit SSE2'"), 0);
}

} // namespace
} // namespace tactix::test
