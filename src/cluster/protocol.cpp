#include "cluster/protocol.hpp"

#include "base/json.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "chess/notation.hpp"
#include "embedded/message_schemas.hpp"
#include "mine/rules.hpp"
#include "puzzle/solution_text.hpp"
#include "uci/search_reader.hpp"

#include <fmt/format.h>

#include <bit>
#include <utility>

namespace tactix::cluster {

// The parts of messages as they travel. messages.json has the limits of each, and chess is text.
BOOST_DESCRIBE_STRUCT(Hello, (), (worker, engine, engines, rules, protocol, release, serves_run))
BOOST_DESCRIBE_STRUCT(Manifest, (), (batch, engine, settings, digests))
BOOST_DESCRIBE_STRUCT(Result, (), (worker, seconds))
BOOST_DESCRIBE_STRUCT(Welcome, (), (refusal, lease_ms))

using SentScore = base::OrNull<std::string>;

struct SentGame {
    std::string fen;
    std::string moves;
    std::vector<SentScore> evals;
    std::optional<int> seat; // 0 is White
};
BOOST_DESCRIBE_STRUCT(SentGame, (), (fen, moves, evals, seat))

// A puzzle's position and id are left out: the coordinator takes them from its own copy of the
// game.
struct SentFinding {
    int ply = 0;
    SentScore score_before;
    std::uint64_t themes = 0;
    std::uint64_t more_themes = 0;
    double rating = 0;
    std::string goal;
    std::string mistake;
    std::string solution;
    std::optional<int> interest;
    std::string reasons;
};
BOOST_DESCRIBE_STRUCT(SentFinding, (),
                      (ply, score_before, themes, more_themes, rating, goal, mistake, solution,
                       interest, reasons))

struct SentAnswer {
    int faults = 0;
    std::vector<SentScore> scores;
    std::string comparisons;
    std::vector<SentFinding> findings;
    int candidates = 0;
    std::map<std::string, int> rejected;
    std::int64_t nodes = 0;
};
BOOST_DESCRIBE_STRUCT(SentAnswer, (),
                      (faults, scores, comparisons, findings, candidates, rejected, nodes))

struct SentFailure {
    int faults = 0;
    std::string error;
};
BOOST_DESCRIBE_STRUCT(SentFailure, (), (faults, error))

struct SentErrand {
    std::string borrower;
    std::size_t earlier = 0;
    std::string fen;
    std::int64_t nodes = 0;
    int depth = 0;
    int lines = 0;
    std::string moves;
    bool afresh = false;
};
BOOST_DESCRIBE_STRUCT(SentErrand, (), (borrower, earlier, fen, nodes, depth, lines, moves, afresh))

struct SentLine {
    std::string score;
    std::string moves;
    int depth = 0;
    SentScore last_bound;
};
BOOST_DESCRIBE_STRUCT(SentLine, (), (score, moves, depth, last_bound))

struct SentAnalysis {
    std::vector<SentLine> lines;
    std::int64_t nodes = 0;
};
BOOST_DESCRIBE_STRUCT(SentAnalysis, (), (lines, nodes))

namespace {

using base::Json;

constexpr std::size_t max_cause_bytes = 400;

// Throws unless the value fits the schema of that name in messages.json.
template <typename Part>
Part read_part(const Json& value, std::string_view name) {
    static const Json schemas = [] {
        const Json document = Json::parse(embedded::message_schemas().front().data);
        return base::without_references(document, document);
    }();
    return base::from_json<Part>(value, {schemas.at(name), name, base::JsonLimits::Typing::strict});
}

template <typename Read>
auto decode(std::string_view text, const Read& read) -> Decoded<decltype(read(Json()))> {
    if (text.size() > max_message_bytes) {
        return tl::unexpected(fmt::format("it is over {} bytes long", max_message_bytes));
    }
    try {
        return read(Json::parse(text));
    } catch (const Json::exception& error) {
        return tl::unexpected("it is malformed: " + base::plain_ascii(error.what(), 200));
    } catch (const base::Error& error) {
        return tl::unexpected(base::plain_ascii(error.what(), 200));
    }
}

// For bounds that depend on the game, which no schema knows.
int number_in(int value, std::string_view name, int least, int most) {
    if (value < least || value > most)
        throw base::Error("{} is not a number from {} to {}", name, least, most);
    return value;
}

SentScore sent_score(const std::optional<chess::Score>& score) {
    return score ? std::optional(score->text()) : std::nullopt;
}

std::optional<chess::Score> score_in(const SentScore& text) {
    const auto score = text ? chess::Score::parse(*text) : std::nullopt;
    if (text && !score) throw base::Error("a score is unreadable");
    return score;
}

Manifest manifest_in(const Json& message) {
    auto manifest = read_part<Manifest>(message, "Manifest");
    if (!message.at("games").is_array() || message.at("games").size() != manifest.digests.size())
        throw base::Error("it has not one game for each digest");
    return manifest;
}

Json game_json(const pipeline::Task& task) {
    const pgn::Game& game = task.game();
    SentGame sent{game.start.fen(), chess::to_uci(game.moves),
                  base::transformed(game.evals, sent_score)};
    if (game.seat) sent.seat = index(*game.seat);
    return base::to_json(sent);
}

chess::Position position_in(const std::string& fen) {
    const auto position = chess::Position::from_fen(fen);
    if (!position) throw base::Problem(position.error());
    return *position;
}

chess::Move take_move(std::string_view& text, const chess::Position& position) {
    const std::string_view word = base::take_word(text);
    const auto move = chess::parse_uci(position, word);
    if (!move) throw base::Error("the move {}", in_english(move.error().describe(word)));
    return *move;
}

std::vector<chess::Move> line_in(std::string_view text, chess::Position position) {
    std::vector<chess::Move> line;
    while (!text.empty()) position.play(line.emplace_back(take_move(text, position)));
    return line;
}

pgn::Game game_in(const SentGame& sent) {
    pgn::Game game{.start = position_in(sent.fen)};
    game.moves = line_in(sent.moves, game.start);
    for (const SentScore& eval : sent.evals) game.evals.push_back(score_in(eval));
    if (sent.seat) game.seat = static_cast<chess::Color>(*sent.seat);
    return game;
}

Json answer_json(const pipeline::Answer& answer) {
    if (!answer.result)
        return base::to_json(SentFailure{answer.engine_faults, answer.result.error()});
    const mine::GameResult& result = *answer.result;
    SentAnswer sent{
        .faults = answer.engine_faults, .candidates = result.candidates, .nodes = result.nodes};
    for (const auto& [ply, found, mistake] : result.puzzles) {
        sent.findings.push_back({.ply = ply,
                                 .score_before = sent_score(found.score_before),
                                 .themes = found.themes.bits,
                                 .more_themes = found.themes.more_bits,
                                 .rating = found.rating,
                                 .goal = std::string(name(found.goal)),
                                 .mistake = puzzle::encode_mistake(mistake).value_or(""),
                                 .solution = puzzle::encode_solution(found.solution),
                                 .interest = found.interest,
                                 .reasons = puzzle::encode_reasons(found.reasons)});
    }
    for (const auto& [reason, count] : result.rejected)
        sent.rejected.emplace(mine::text_of(reason).name, count);
    for (const chess::Score score : result.scrutiny.scores)
        sent.scores.push_back(sent_score(score));
    sent.comparisons = judge::encode_comparisons(result.scrutiny.comparisons);
    return base::to_json(sent);
}

int longest_branch(const puzzle::Turn& turn) {
    int longest = 0;
    for (const puzzle::Branch& branch : turn.branches)
        longest = std::max(longest, 1 + longest_branch(branch.next));
    return longest;
}

mine::MinedPuzzle puzzle_in(const SentFinding& sent, const chess::Position& before,
                            chess::Move setup) {
    if (std::cmp_greater(64 + std::bit_width(sent.more_themes), puzzle::theme_count))
        throw base::Error("a puzzle has unknown themes");
    const auto goal = puzzle::parse_goal(sent.goal);
    if (!goal) throw base::Error("a puzzle has an unknown goal");
    auto solution = puzzle::decode_solution(sent.solution);
    if (!solution) throw base::Error(solution.error());
    if (longest_branch(*solution) > mine::max_solver_moves) {
        throw base::Error("a solution has over {} moves", mine::max_solver_moves);
    }
    puzzle::Puzzle found{.before = before,
                         .setup = setup,
                         .score_before = score_in(sent.score_before),
                         .solution = *std::move(solution),
                         .themes = {sent.themes, sent.more_themes},
                         .rating = sent.rating,
                         .goal = *goal};
    found.interest = sent.interest;
    found.id = puzzle::id_of(found.start());
    if (const auto fault = puzzle::find_fault(found)) throw base::Error(*fault);
    const auto mistake = puzzle::decode_mistake(sent.mistake);
    if (const auto fault = mistake ? puzzle::find_fault(found, *mistake) : std::nullopt)
        throw base::Error(*fault);
    const auto reasons = puzzle::decode_reasons(sent.reasons, found.start());
    if (!reasons) throw base::Error("a puzzle's reasons are malformed");
    found.reasons = *reasons;
    if (*goal == puzzle::Goal::avoid) found.mistake = mistake;
    return {sent.ply, std::move(found), mistake};
}

std::vector<mine::MinedPuzzle> puzzles_in(const SentAnswer& sent, const pgn::Game& game) {
    std::vector<mine::MinedPuzzle> puzzles;
    chess::Position position = game.start;
    auto next_move = game.moves.begin();
    for (const SentFinding& entry : sent.findings) {
        const int earliest = puzzles.empty() ? -1 : puzzles.back().ply + 1;
        const int ply =
            number_in(entry.ply, "ply", earliest, static_cast<int>(game.moves.size()) - 1);
        while (next_move - game.moves.begin() < ply) position.play(*next_move++);
        puzzles.push_back(ply < 0 ? puzzle_in(entry, position.after_pass(), {})
                                  : puzzle_in(entry, position, *next_move));
    }
    return puzzles;
}

pipeline::Answer answer_in(const Json& object, const pgn::Game& game) {
    if (object.contains("error")) {
        const auto failure = read_part<SentFailure>(object, "Failure");
        return {tl::unexpected(base::plain_ascii(failure.error, max_cause_bytes)), failure.faults};
    }
    const auto sent = read_part<SentAnswer>(object, "Answer");
    // A move can be a candidate twice: as a chance for the opponent, and as a mistake to avoid.
    const auto most = 2 * static_cast<int>(game.moves.size());
    mine::GameResult result{.puzzles = puzzles_in(sent, game),
                            .candidates = number_in(sent.candidates, "candidates", 0, most),
                            .nodes = sent.nodes};
    for (const SentScore& value : sent.scores) {
        if (const auto score = score_in(value)) result.scrutiny.scores.push_back(*score);
    }
    if (!result.scrutiny.scores.empty() && result.scrutiny.scores.size() != game.moves.size() + 1)
        throw base::Error("it has not one score for each position");
    const auto comparisons =
        judge::decode_comparisons(sent.comparisons, game.positions(), game.moves);
    if (!comparisons) throw base::Error("its comparisons of moves do not fit the game");
    result.scrutiny.comparisons = *comparisons;
    auto accounted_for = static_cast<int>(result.puzzles.size());
    for (const auto& [name, count] : sent.rejected) {
        const auto reason = mine::parse_rejection(name);
        if (!reason) throw base::Error("{} is no reason to reject a candidate", name);
        accounted_for += result.rejected[*reason] = number_in(count, name, 0, most);
    }
    if (accounted_for != result.candidates) throw base::Error("its candidates do not add up");
    return {std::move(result), sent.faults};
}

} // namespace

std::string this_release() {
    return TACTIX_RELEASE;
}

std::string shown_name(std::string_view name) {
    return base::plain_ascii(name, max_name_bytes);
}

std::string encode_hello(const Hello& hello) {
    return base::json_text(base::to_json(hello));
}

Decoded<Hello> decode_hello(std::string_view text) {
    return decode(text, [](const Json& message) {
        auto hello = read_part<Hello>(message, "Hello");
        for (std::string* name : {&hello.worker, &hello.engine, &hello.release})
            *name = shown_name(*name);
        return hello;
    });
}

std::string encode_welcome(const Welcome& welcome) {
    return base::json_text(base::to_json(welcome));
}

Decoded<Welcome> decode_welcome(std::string_view text) {
    return decode(text, [](const Json& message) {
        auto welcome = read_part<Welcome>(message, "Welcome");
        welcome.refusal = base::plain_ascii(welcome.refusal, max_cause_bytes);
        return welcome;
    });
}

std::string encode_job(const Manifest& manifest, std::span<const pipeline::Task> tasks) {
    Json message = base::to_json(manifest);
    message["games"] = base::transformed(tasks, game_json);
    return base::json_text(message);
}

Decoded<Job> decode_job(std::string_view text) {
    return decode(text, [](const Json& message) {
        Job job{manifest_in(message)};
        for (const Json& game : message.at("games"))
            job.games.push_back(game_in(read_part<SentGame>(game, "Game")));
        return job;
    });
}

Decoded<Manifest> decode_manifest(std::string_view text) {
    return decode(text, manifest_in);
}

std::string encode_result(const Manifest& manifest, const Result& result) {
    Json message = base::to_json(manifest);
    message.update(base::to_json(result));
    message["games"] = base::transformed(result.answers, answer_json);
    return base::json_text(message);
}

Decoded<Result> decode_result(std::string_view text, const Manifest& manifest,
                              std::span<const pipeline::Task> tasks) {
    return decode(text, [&](const Json& message) {
        auto result = read_part<Result>(message, "Result");
        result.worker = shown_name(result.worker);
        try {
            if (manifest_in(message) != manifest)
                throw base::Error("it is for another batch, engine or settings");
            for (const pipeline::Task& task : tasks) {
                const auto place = std::ranges::find(manifest.digests, task.digest.hex()) -
                                   manifest.digests.begin();
                result.answers.push_back(answer_in(
                    message.at("games").at(static_cast<std::size_t>(place)), task.game()));
            }
        } catch (const base::Error& error) {
            throw base::Error("{} (from {})", error.what(), result.worker);
        }
        return result;
    });
}

// In hexadecimal, as a name may have characters that a subject may not.
std::string errand_subject(std::string_view worker, int engine) {
    return fmt::format("tactix.errand.{:02x}.{}", fmt::join(shown_name(worker), ""), engine);
}

std::string encode_errand(const Errand& errand) {
    const uci::Search& search = errand.search;
    return base::json_text(base::to_json(
        SentErrand{errand.borrower, errand.earlier, search.position.fen(), search.nodes,
                   search.depth, search.lines, chess::to_uci(search.moves), search.afresh}));
}

Decoded<Errand> decode_errand(std::string_view text) {
    return decode(text, [](const Json& message) {
        const auto sent = read_part<SentErrand>(message, "Errand");
        uci::Search search{
            position_in(sent.fen), sent.nodes, sent.depth, sent.lines, {}, sent.afresh};
        for (std::string_view moves = sent.moves; !moves.empty();)
            search.moves.push_back(take_move(moves, search.position));
        return Errand{sent.borrower, sent.earlier, std::move(search)};
    });
}

std::string encode_analysis(const std::optional<uci::Analysis>& analysis) {
    if (!analysis) return "null";
    SentAnalysis sent{.nodes = analysis->nodes};
    for (const uci::Line& line : analysis->lines) {
        sent.lines.push_back({line.score.text(), chess::to_uci(line.moves), line.depth,
                              sent_score(line.last_bound)});
    }
    return base::json_text(base::to_json(sent));
}

Decoded<std::optional<uci::Analysis>> decode_analysis(std::string_view text,
                                                      const uci::Search& search) {
    return decode(text, [&](const Json& message) -> std::optional<uci::Analysis> {
        if (message.is_null()) return std::nullopt;
        const auto sent = read_part<SentAnalysis>(message, "Analysis");
        uci::Analysis analysis{.nodes = sent.nodes};
        for (const SentLine& line : sent.lines) {
            analysis.lines.push_back({*score_in(std::optional(line.score)),
                                      line_in(line.moves, search.position), line.depth,
                                      score_in(line.last_bound)});
        }
        if (const char* const nonsense = uci::nonsense_in(analysis.lines, search))
            throw base::Error("the engine {}", nonsense);
        return analysis;
    });
}

} // namespace tactix::cluster
