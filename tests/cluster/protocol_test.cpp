#include "cluster/protocol.hpp"

#include "cluster/roster.hpp"
#include "pipeline/mining.hpp"

namespace tactix::test {
namespace {

using namespace cluster;

pipeline::Task task_for(pgn::Game game) {
    const store::Digest digest = store::digest_of(game);
    return {{.entry = {.game = std::move(game)}}, digest};
}

class Protocol : public testing::Test {
protected:
    Protocol() {
        const pgn::Game& game = tasks[0].game();
        puzzle::Puzzle found{.before = game.start.after(game.moves[0]).after(game.moves[1]),
                             .setup = game.moves[2],
                             .score_before = chess::Score::parse("-50")};
        found.themes.add(puzzle::Theme::zugzwang);
        found.rating = 612;
        found.interest = 35;
        found.id = puzzle::id_of(found.start());
        found.solution = puzzle::solution_from_line(found.start(), line_of(found.start(), "Qh4#"));
        result.answers = {
            {mine::GameResult{{{2, found}}, 2, {{mine::Rejection::unclear, 1}}, 900}, 1}};
        result.answers[0].result->scrutiny.scores.resize(game.moves.size() + 1);
    }

    // Why the result is refused once that part of it has that value.
    [[nodiscard]] std::string refusal_with(const std::string& part,
                                           const nlohmann::json& value) const {
        auto message = nlohmann::json::parse(encode_result(manifest, result));
        message.at(nlohmann::json::json_pointer(part)) = value;
        const auto decoded = decode_result(message.dump(), manifest, tasks);
        return decoded ? "accepted" : decoded.error();
    }

    std::vector<pipeline::Task> tasks{task_for(
        {.tags = {{"White", "Vasko"}},
         .moves = line_of({}, "f3 e5 g4"),
         .evals = {std::nullopt, chess::Score::parse("-50"), chess::Score::parse("#-1")}})};
    Manifest manifest{"b1", "Mock 1", mine::to_text({}), {tasks[0].digest.hex()}};
    Result result{.worker = "laptop"};
};

TEST_F(Protocol, AJobCarriesMovesAndEvaluationsButNoNames) {
    const std::string text = encode_job(manifest, tasks);
    const Job job = decode_job(text).value();
    EXPECT_EQ(job.manifest, manifest);
    EXPECT_EQ(job.games.at(0).moves, tasks[0].game().moves);
    EXPECT_EQ(job.games.at(0).evals, tasks[0].game().evals);
    EXPECT_FALSE(mentions(text, "Vasko"));
}

TEST_F(Protocol, AResultComesBackWhole) {
    EXPECT_EQ(decode_result(encode_result(manifest, result), manifest, tasks).value().answers,
              result.answers);
}

TEST_F(Protocol, ThePlayersSeatGoesOutAndTheirMistakesComeBack) {
    tasks[0].input.entry.game.seat = chess::Color::white;
    EXPECT_EQ(decode_job(encode_job(manifest, tasks)).value().games.at(0).seat,
              chess::Color::white);

    puzzle::Puzzle exercise{.id = puzzle::id_of({}),
                            .before = chess::Position().after_pass(),
                            .solution = puzzle::solution_from_line({}, line_of({}, "e4")),
                            .goal = puzzle::Goal::avoid,
                            .mistake = puzzle::Mistake{.move = move_of({}, "f3")}};
    result.answers = {{mine::GameResult{{{-1, exercise, exercise.mistake}}, 1}}};
    EXPECT_EQ(decode_result(encode_result(manifest, result), manifest, tasks).value().answers,
              result.answers);
    EXPECT_TRUE(mentions(refusal_with("/games/0/findings/0/mistake", "e2e5"), "illegal"));
}

TEST_F(Protocol, AReviewsMarksComeBackIfTheyFitTheGame) {
    const pgn::Game& game = tasks[0].game();
    judge::Scrutiny& scrutiny = result.answers[0].result->scrutiny;
    scrutiny.scores.resize(game.moves.size() + 1);
    scrutiny.comparisons[0] = judge::compare({game.moves[0], chess::Score::centipawns(-80)},
                                             {move_of({}, "e4"), chess::Score::centipawns(30)});
    EXPECT_EQ(decode_result(encode_result(manifest, result), manifest, tasks).value().answers,
              result.answers);
    EXPECT_TRUE(mentions(refusal_with("/games/0/comparisons", "9 1 e2e4:0 d2d4:0;"), "do not fit"));
}

TEST_F(Protocol, AResultMustBeForItsBatch) {
    for (const char* part : {"/batch", "/engine", "/settings", "/digests/0"}) {
        EXPECT_TRUE(mentions(refusal_with(part, "other"), "another batch")) << part;
    }
    EXPECT_TRUE(mentions(refusal_with("/games", nlohmann::json::array()), "one game for each"));
}

TEST_F(Protocol, APuzzleMustBeLegalInItsGame) {
    const std::string solution = "/games/0/findings/0/solution";
    EXPECT_TRUE(mentions(refusal_with(solution, "d8d1"), "d8d1 is illegal"));
    EXPECT_TRUE(mentions(refusal_with(solution, "d8h4.e1f2"), "e1f2 is illegal"));
    EXPECT_TRUE(mentions(refusal_with(solution, "d8h4>"), "malformed"));
    EXPECT_TRUE(mentions(
        refusal_with(solution,
                     "a7a6>a2a3(b7b6>b2b3(c7c6>c2c3(d7d6>d2d3(g7g6>e2e3(h7h6>h2h3(f7f6))))))"),
        "over 6 moves"));
    EXPECT_TRUE(mentions(refusal_with("/games/0/findings/0/ply", 1), "d8h4 is illegal"));
    EXPECT_TRUE(
        mentions(refusal_with("/games/0/findings/0/ply", 3), "ply is not a number from -1 to 2"));
    EXPECT_TRUE(mentions(refusal_with("/games/0/candidates", 3), "do not add up"));
}

TEST_F(Protocol, EveryPartOfAResultHasItsTypeChecked) {
    const auto parts = nlohmann::json::parse(encode_result(manifest, result)).flatten();
    for (const auto& part : parts.items()) {
        for (const auto& value : {nlohmann::json(-1), nlohmann::json(1e30), nlohmann::json(true),
                                  nlohmann::json::array()}) {
            EXPECT_NE(refusal_with(part.key(), value), "accepted") << part.key() << " " << value;
        }
    }
}

TEST_F(Protocol, ANumberIsNeitherTextNorNull) {
    for (const auto& value : {nlohmann::json("0"), nlohmann::json(0.0), nlohmann::json()})
        EXPECT_TRUE(mentions(refusal_with("/games/0/faults", value), "must be a whole number"));
    EXPECT_EQ(refusal_with("/games/0/findings/0/score_before", nullptr), "accepted");
}

TEST_F(Protocol, SizeAndNestingAreNoDanger) {
    std::string text = encode_result(manifest, result);
    text.resize(max_message_bytes, ' ');
    EXPECT_TRUE(decode_result(text, manifest, tasks));
    EXPECT_TRUE(mentions(decode_result(text + ' ', manifest, tasks).error(), "over 1000000 bytes"));
    EXPECT_FALSE(
        decode_result(std::string(100'000, '[') + std::string(100'000, ']'), manifest, tasks));
}

TEST_F(Protocol, AWorkersWordsCannotControlTheTerminal) {
    result = {.worker = "a\x1b[2J\n", .answers = {{tl::unexpected(std::string("b\r\x9b"))}}};
    const Result decoded = decode_result(encode_result(manifest, result), manifest, tasks).value();
    EXPECT_EQ(decoded.worker, "a?[2J?");
    EXPECT_EQ(decoded.answers[0].result.error(), "b????");
}

TEST(Errands, AndTheirAnswersComeThroughWhole) {
    std::mt19937 random(7);
    chess::Position position;
    for (const chess::Move move : random_game(random, 200)) {
        const auto number = static_cast<int>(random() % 4001) - 2000;
        const Errand errand{
            "ada", random() % 9, {position, 1000 + number % 7, 12, 1, {move}, number % 2 == 0}};
        EXPECT_EQ(decode_errand(encode_errand(errand)).value(), errand);
        const chess::Score bound = chess::Score::mate_in(number % 9);
        const uci::Analysis sent{{{chess::Score::centipawns(number),
                                   {move},
                                   9,
                                   number % 3 == 0 ? std::nullopt : std::optional(bound)}},
                                 77};
        const auto received = decode_analysis(encode_analysis(sent), errand.search).value();
        EXPECT_EQ(received.value().lines, sent.lines);
        EXPECT_EQ(received.value().nodes, sent.nodes);
        position.play(move);
    }
    EXPECT_FALSE(decode_analysis(encode_analysis(std::nullopt), {}).value());
}

TEST(Errands, GetNoAnswerThatDoesNotFit) {
    const uci::Search search{.lines = 2, .moves = {move_of({}, "e4"), move_of({}, "d4")}};
    const auto fits = [&](const std::vector<const char*>& lines, const char* score = "+0.30") {
        nlohmann::json answer = {{"lines", nlohmann::json::array()}, {"nodes", 1}};
        for (const char* moves : lines)
            answer["lines"].push_back({{"score", score}, {"moves", moves}, {"depth", 1}});
        return decode_analysis(answer.dump(), search).has_value();
    };
    EXPECT_TRUE(fits({"e2e4 e7e5", "d2d4"}));
    EXPECT_FALSE(fits({"e2e4", "d2d4"}, "good"));
    EXPECT_FALSE(fits({}));
    EXPECT_FALSE(fits({"e2e4"}));
    for (const char* second : {"", "e2e4", "c2c4", "d2d4 d4d5", " "})
        EXPECT_FALSE(fits({"e2e4", second})) << second;
    EXPECT_FALSE(decode_analysis("{}", search));
    EXPECT_FALSE(decode_errand("{}"));
}

TEST(Rosters, FollowWorkersThatComeFallSilentAndReturn) {
    std::string news;
    Roster roster("Mock 1", [&](const std::string& line) { news = line; });
    const Roster::Time start;
    roster.greet({"a", "Mock 1", 2}, start);
    roster.greet({"b", "Mock 1", 4}, start);
    const auto later = start + 2 * Roster::longest_silence;
    roster.greet({"b", "Mock 1", 4}, later);
    roster.credit("b", 10, later);
    roster.drop_silent(later);
    EXPECT_TRUE(mentions(news, "worker a has gone silent"));
    EXPECT_EQ(roster.engines(), 4);
    EXPECT_DOUBLE_EQ(roster.workers(later).at(0).games_per_second, 0.5);
    roster.greet({"a", "Mock 1", 2}, later);
    EXPECT_EQ(roster.engines(), 6);
}

TEST(Rosters, TurnAwayAnotherRelease) {
    Roster roster("Mock 1", [](const std::string&) {});
    const auto hello = decode_hello(
        encode_hello({.worker = "a", .engine = "Mock 1", .engines = 1, .release = "0.9"}));
    EXPECT_TRUE(mentions(roster.greet(hello.value(), {}), "the worker has Tactix 0.9 with"));
}

TEST(Rosters, AreLimited) {
    Roster roster("Mock 1", [](const std::string&) {});
    for (std::size_t worker = 0; worker < Roster::max_workers; ++worker) {
        ASSERT_EQ(roster.greet({std::to_string(worker), "Mock 1", 1}, {}), "");
    }
    EXPECT_EQ(roster.greet({"late", "Mock 1", 1}, {}), "the run has 10000 workers already");
    EXPECT_EQ(decode_hello(encode_hello({"big", "Mock 1", 1025})).error(),
              R"("engines" must be a whole number from 0 to 1024)");
}

} // namespace
} // namespace tactix::test
