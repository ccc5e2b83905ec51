#include "mine/candidate_log.hpp"

#include "chess/notation.hpp"

#include <set>

namespace tactix::mine {
namespace {

using Kind = Question::Kind;

constexpr std::size_t near_misses_shown = 3;

std::string setup_text(const CandidateLog& log) {
    return log.setup.is_null() ? "the start" : chess::to_numbered_san(log.before, log.setup);
}

std::string sample_text(const chess::Position& position, const SearchSample& sample) {
    std::string text = sample.proven ? "          by proof:"
                       : sample.spent == 0 && sample.lines.front().depth == 0
                           ? "       by the file:"
                           : fmt::format("{:>12} nodes:", sample.nodes);
    for (const uci::Line& line : sample.lines) {
        text += fmt::format("{} {} {}", &line == sample.lines.data() ? "" : ",",
                            chess::to_san(position, line.move()), line.score.text());
    }
    if (sample.test == SearchSample::Test::along_line) text += ", tested along the line";
    if (sample.test == SearchSample::Test::of_rivals) text += ", in a test of the other moves";
    if (sample.test == SearchSample::Test::of_borderline) text += ", as the score is near a limit";
    return text + '\n';
}

// The solver's move and the reply that lead to a later turn, from one of the turns before it.
std::string way_to(const Question& turn, std::span<const SettledQuestion> questions) {
    for (const SettledQuestion& earlier : questions) {
        const Question& asked = earlier.question;
        if (asked.kind != Kind::turn || asked.played + 1 != turn.played) continue;
        for (const uci::Line& line : earlier.accepted()) {
            const chess::Position moved = asked.position.after(line.move());
            for (const chess::Move reply : moved.legal_moves()) {
                if (moved.after(reply) == turn.position)
                    return " after " +
                           chess::to_numbered_san(asked.position, std::vector{line.move(), reply});
            }
        }
    }
    return "";
}

std::string heading(const Question& question, std::span<const SettledQuestion> questions) {
    switch (question.kind) {
    case Kind::candidate:
        return fmt::format("Scan, from {} before the move", question.before.text());
    case Kind::turn:
        return fmt::format("Turn {}{}, in {}", question.played + 1, way_to(question, questions),
                           question.position.epd());
    case Kind::reply:
        return fmt::format("The reply {}, against the best other",
                           chess::to_numbered_san(question.position, question.move));
    case Kind::setup: break;
    }
    return "The opponent's best move instead of the mistake";
}

std::string conclusion(const SettledQuestion& settled) {
    const auto& [risk, keep_chance] = settled.forecast;
    const std::optional<Rejection> rejection = settled.assessment.rejection;
    if (settled.question.kind == Kind::candidate)
        return fmt::format("{:.0f}% likely to give a puzzle", 100 * keep_chance);
    if (!rejection && !settled.is_proof)
        return fmt::format("passes the sketch, {:.0f}% likely to be of use", 100 * keep_chance);
    if (!rejection) return fmt::format("proved, with a risk of {:.1f}%", 100 * risk);
    if (rejection == Rejection::too_short) return "fair, but too dull to ask";
    const std::string_view reason = settled.question.kind == Kind::reply
                                        ? "another defence may be clearly stronger"
                                        : text_of(*rejection).description;
    return fmt::format("given up, {:.0f}% likely to be of use: {}", 100 * keep_chance, reason);
}

// A question that was sketched and then proved is shown once, as it ended.
std::string questions_text(std::span<const SettledQuestion> questions) {
    const auto key_of = [](const SettledQuestion& one) {
        return std::tuple(one.question.kind, one.question.position.epd(), one.question.move);
    };
    std::string text;
    std::set<decltype(key_of(questions.front()))> shown;
    for (const SettledQuestion& first : questions) {
        if (!shown.insert(key_of(first)).second) continue;
        const SettledQuestion& last =
            *std::ranges::find(questions.rbegin(), questions.rend(), key_of(first), key_of);
        text += fmt::format("    {}\n", heading(last.question, questions));
        for (const SearchSample& sample : last.samples)
            text += sample_text(last.question.position, sample);
        text += fmt::format("      {}\n", conclusion(last));
    }
    return text;
}

std::string candidate_text(const CandidateLog& log) {
    const std::string what =
        log.played.is_null()
            ? fmt::format("After {}", setup_text(log))
            : fmt::format("At {}", chess::to_numbered_san(log.position, log.played));
    std::string text = fmt::format(
        "  {} ({}): {}\n", what, name(log.goal),
        log.outcome ? "kept, " + chess::to_numbered_san(log.position, *log.outcome)
                    : fmt::format("dropped, as {}", text_of(log.outcome.error()).description));
    for (const SearchSample& search : log.searches) text += sample_text(log.position, search);
    return text + questions_text(log.questions);
}

std::string near_misses_text(std::vector<const CandidateLog*> passed_over) {
    if (passed_over.empty()) return "";
    std::ranges::stable_sort(passed_over, std::greater(), [](const CandidateLog* log) {
        return log->questions.front().forecast.keep_chance;
    });
    std::string text = fmt::format(
        "  Positions in which the scan saw no new win: {}. The nearest:\n", passed_over.size());
    passed_over.resize(std::min(passed_over.size(), near_misses_shown));
    for (const CandidateLog* log : passed_over) {
        const SettledQuestion& candidate = log->questions.front();
        text += fmt::format("    after {}, from {} to {}: {}\n", setup_text(*log),
                            candidate.question.before.text(), candidate.score().text(),
                            conclusion(candidate));
    }
    return text;
}

} // namespace

std::string explain(std::span<const CandidateLog> logs) {
    std::string text;
    std::vector<const CandidateLog*> passed_over;
    for (const CandidateLog& log : logs) {
        if (log.is_pursued) {
            text += candidate_text(log);
        } else {
            passed_over.push_back(&log);
        }
    }
    if (text.empty()) text = "  No move is a candidate.\n";
    return text + near_misses_text(std::move(passed_over));
}

} // namespace tactix::mine
