#include "cluster/protocol.hpp"

#include "base/text.hpp"
#include "chess/notation.hpp"
#include "cluster/fields.hpp"
#include "mine/rules.hpp"
#include "puzzle/solution_text.hpp"

#include <sodium.h>

#include <bit>
#include <utility>

namespace tactix::cluster {
namespace {

constexpr std::size_t max_cause_bytes = 400;

Json game_json(const pgn::Game& game) {
    Json evals = Json::array();
    for (const auto& eval : game.evals) evals.push_back(score_json(eval));
    Json json = {{"fen", game.start.fen()},
                 {"moves", chess::to_uci(game.moves)},
                 {"evals", std::move(evals)}};
    if (game.seat) json["seat"] = index(*game.seat);
    return json;
}

pgn::Game game_in(const Json& object) {
    require_fit(object, "Game");
    const auto start = chess::Position::from_fen(text_field(object, "fen"));
    if (!start) throw base::Error(start.error());
    pgn::Game game{.start = *start};
    chess::Position position = *start;
    for (std::string_view moves = text_field(object, "moves"); !moves.empty();) {
        const std::string_view word = base::take_word(moves);
        const auto move = chess::parse_uci(position, word);
        if (!move) throw base::Error("a game's {} {}", word, move.error().describe());
        position.play(game.moves.emplace_back(*move));
    }
    for (const Json& eval : object.at("evals")) game.evals.push_back(score_in(eval));
    if (object.contains("seat")) game.seat = object.at("seat").get<chess::Color>();
    return game;
}

// A puzzle's position and id are left out: the coordinator takes them from its own copy of the
// game.
Json answer_json(const pipeline::Answer& answer) {
    if (!answer.result) return {{"faults", answer.engine_faults}, {"error", answer.result.error()}};
    Json findings = Json::array();
    for (const auto& [ply, found, mistake] : answer.result->findings) {
        findings.push_back({{"ply", ply},
                            {"score_before", score_json(found.score_before)},
                            {"themes", found.themes.bits},
                            {"more_themes", found.themes.more_bits},
                            {"rating", found.rating},
                            {"goal", name(found.goal)},
                            {"mistake", puzzle::encode_mistake(mistake).value_or("")},
                            {"solution", puzzle::encode_solution(found.solution)}});
        if (found.interest) findings.back()["interest"] = *found.interest;
    }
    Json rejected = Json::object();
    for (const auto& [reason, count] : answer.result->rejected) {
        rejected[std::string(mine::text_of(reason).name)] = count;
    }
    Json scores = Json::array();
    for (const chess::Score score : answer.result->scores) scores.push_back(score_json(score));
    return {{"faults", answer.engine_faults},  {"scores", std::move(scores)},
            {"findings", std::move(findings)}, {"candidates", answer.result->candidates},
            {"rejected", std::move(rejected)}, {"nodes", answer.result->nodes}};
}

int longest_branch(const puzzle::Turn& turn) {
    int longest = 0;
    for (const puzzle::Branch& branch : turn.branches)
        longest = std::max(longest, 1 + longest_branch(branch.next));
    return longest;
}

puzzle::ThemeSet themes_in(const Json& bits, const Json& more_bits) {
    if (!bits.is_number_unsigned() || !more_bits.is_number_unsigned() ||
        std::cmp_greater(64 + std::bit_width(more_bits.get<std::uint64_t>()),
                         puzzle::theme_count)) {
        throw base::Error("a puzzle has unknown themes");
    }
    return {bits.get<std::uint64_t>(), more_bits.get<std::uint64_t>()};
}

mine::Finding finding_in(const Json& object, int ply, const chess::Position& before,
                         chess::Move setup) {
    const auto goal = puzzle::parse_goal(text_field(object, "goal"));
    if (!goal) throw base::Error("a puzzle has an unknown goal");
    auto solution = puzzle::decode_solution(text_field(object, "solution"));
    if (!solution) throw base::Error(solution.error());
    if (longest_branch(*solution) > mine::max_solver_moves) {
        throw base::Error("a solution has over {} moves", mine::max_solver_moves);
    }
    puzzle::Puzzle found{.before = before,
                         .setup = setup,
                         .score_before = score_in(object.at("score_before")),
                         .solution = *std::move(solution),
                         .themes = themes_in(object.at("themes"), object.at("more_themes")),
                         .rating = object.at("rating"),
                         .goal = *goal};
    if (object.contains("interest")) found.interest = object.at("interest").get<int>();
    found.id = puzzle::id_of(found.start());
    if (const auto fault = puzzle::find_fault(found)) throw base::Error(*fault);
    const auto mistake = puzzle::decode_mistake(text_field(object, "mistake"));
    if (const auto fault = mistake ? puzzle::find_fault(found, *mistake) : std::nullopt)
        throw base::Error(*fault);
    if (*goal == puzzle::Goal::avoid) found.mistake = mistake;
    return {ply, std::move(found), mistake};
}

std::vector<mine::Finding> findings_in(const Json& object, const pgn::Game& game) {
    std::vector<mine::Finding> findings;
    chess::Position position = game.start;
    auto next_move = game.moves.begin();
    for (const Json& finding : object.at("findings")) {
        const int earliest = findings.empty() ? -1 : findings.back().ply + 1;
        const int ply =
            number_in(finding.at("ply"), "ply", earliest, static_cast<int>(game.moves.size()) - 1);
        while (next_move - game.moves.begin() < ply) position.play(*next_move++);
        findings.push_back(ply < 0 ? finding_in(finding, ply, position.after_pass(), {})
                                   : finding_in(finding, ply, position, *next_move));
    }
    return findings;
}

pipeline::Answer answer_in(const Json& object, const pgn::Game& game) {
    require_fit(object, object.contains("error") ? "Failure" : "Answer");
    const int faults = object.at("faults");
    if (object.contains("error")) {
        return {tl::unexpected(base::plain_ascii(text_field(object, "error"), max_cause_bytes)),
                faults};
    }
    // A move can be a candidate twice: as a chance for the opponent, and as a mistake to avoid.
    const auto most = 2 * static_cast<int>(game.moves.size());
    mine::GameResult result{.findings = findings_in(object, game),
                            .candidates = number_in(object.at("candidates"), "candidates", 0, most),
                            .nodes = object.at("nodes")};
    for (const Json& value : object.at("scores")) {
        if (const auto score = score_in(value)) result.scores.push_back(*score);
    }
    if (!result.scores.empty() && result.scores.size() != game.moves.size() + 1)
        throw base::Error("it has not one score for each position");
    auto accounted_for = static_cast<int>(result.findings.size());
    for (const auto& [name, count] : object.at("rejected").get_ref<const Json::object_t&>()) {
        const auto reason = mine::parse_rejection(name);
        if (!reason) throw base::Error("{} is no reason to reject a candidate", name);
        accounted_for += result.rejected[*reason] = number_in(count, name, 0, most);
    }
    if (accounted_for != result.candidates) throw base::Error("its candidates do not add up");
    return {std::move(result), faults};
}

} // namespace

std::string this_release() {
    return TACTIX_RELEASE;
}

std::string shown_name(std::string_view name) {
    return base::plain_ascii(name, max_name_bytes);
}

std::string encode_hello(const Hello& hello) {
    return encode({{"worker", hello.worker},
                   {"engine", hello.engine},
                   {"engines", hello.engines},
                   {"rules", hello.rules},
                   {"protocol", hello.protocol},
                   {"release", hello.release}});
}

Decoded<Hello> decode_hello(std::string_view text) {
    return decode(text, [](const Json& message) {
        require_fit(message, "Hello");
        return Hello{.worker = shown_name(text_field(message, "worker")),
                     .engine = shown_name(text_field(message, "engine")),
                     .engines = message.at("engines"),
                     .rules = message.at("rules"),
                     .protocol = message.at("protocol"),
                     .release = shown_name(text_field(message, "release"))};
    });
}

std::string encode_welcome(const Welcome& welcome) {
    return encode({{"refusal", welcome.refusal}, {"lease_ms", welcome.lease.count()}});
}

Decoded<Welcome> decode_welcome(std::string_view text) {
    return decode(text, [](const Json& message) {
        require_fit(message, "Welcome");
        return Welcome{base::plain_ascii(text_field(message, "refusal"), max_cause_bytes),
                       std::chrono::milliseconds(message.at("lease_ms").get<int>())};
    });
}

std::string encode_job(const Manifest& manifest, std::span<const pipeline::Task> tasks) {
    Json message = manifest_json(manifest);
    Json& games = message["games"] = Json::array();
    for (const pipeline::Task& task : tasks) games.push_back(game_json(task.game()));
    return encode(message);
}

Decoded<Job> decode_job(std::string_view text) {
    return decode(text, [](const Json& message) {
        Job job{manifest_in(message)};
        for (const Json& game : message.at("games")) job.games.push_back(game_in(game));
        return job;
    });
}

Decoded<Manifest> decode_manifest(std::string_view text) {
    return decode(text, manifest_in);
}

std::string encode_result(const Manifest& manifest, const Result& result) {
    Json message = manifest_json(manifest);
    message["worker"] = result.worker;
    message["seconds"] = result.seconds;
    Json& games = message["games"] = Json::array();
    for (const pipeline::Answer& answer : result.answers) games.push_back(answer_json(answer));
    return encode(message);
}

Decoded<Result> decode_result(std::string_view text, const Manifest& manifest,
                              std::span<const pipeline::Task> tasks) {
    return decode(text, [&](const Json& message) {
        require_fit(message, "Result");
        Result result{.worker = shown_name(text_field(message, "worker"))};
        try {
            if (manifest_in(message) != manifest)
                throw base::Error("it is for another batch, engine or settings");
            result.seconds = message.at("seconds");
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

std::string random_hex(std::size_t digits) {
    if (sodium_init() < 0) throw base::Error("the system gives no random numbers");
    std::string text(digits, '0');
    for (char& digit : text) digit = "0123456789abcdef"[randombytes_uniform(16)];
    return text;
}

} // namespace tactix::cluster
