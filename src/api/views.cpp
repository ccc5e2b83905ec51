#include "api/views.hpp"

#include "api/settings.hpp"
#include "chess/notation.hpp"
#include "rating/blitz.hpp"
#include "store/notices.hpp"
#include "store/site.hpp"
#include "train/profile.hpp"

namespace tactix::api {

namespace {

Json notice_json(const store::Notice& notice) {
    Json json = {{"id", notice.id}, {"at", notice.at}, {"text", notice.text}};
    if (notice.attempt) json["attempt"] = std::to_string(*notice.attempt);
    if (notice.report) json["report"] = *notice.report;
    return json;
}

Json report_event_json(const store::ReportEvent& event) {
    return {{"at", event.at}, {"status", word(event.status)}, {"reason", event.reason}};
}

} // namespace

Json me_json(const train::Context& context, const store::User& user) {
    const std::int64_t now = context.clock();
    const rating::Rating rating = train::rating_now(user, now);
    const store::Due due = context.pool.read(
        [&](store::Database& database) { return store::count_due(database, user.id, now); });
    Json json = {{"name", nullable(user.name)},
                 {"guest", !user.name},
                 {"admin", user.admin},
                 {"rating", rating.value},
                 {"rd", rating.rd},
                 {"settled", rating.rd <= rating::settled_rd},
                 {"attempts", user.attempts},
                 {"solved", user.solved},
                 {"due", due.now},
                 {"settings", settings_json(user)}};
    const rating::Rating standard = train::rating_now(context, user, store::Mode::standard);
    json["standard"] = {{"rating", standard.value},
                        {"rd", standard.rd},
                        {"settled", standard.rd <= rating::settled_rd}};
    json["notices"] = context.pool.read([&](store::Database& database) {
        return list_json(store::notices_of(database, user.id), notice_json);
    });
    json["registration_open"] = context.pool.read(store::registration_is_open);
    if (due.next_at) json["next_due_in_ms"] = *due.next_at - now;
    return json;
}

Json score_json(chess::Score score) {
    return score.is_mate() ? Json{{"mate", score.mate_moves()}}
                           : Json{{"pawns", score.value() / 100.0}};
}

Json moves_json(std::span<const chess::Move> moves) {
    return list_json(moves, [](chess::Move move) { return move.uci(); });
}

Json cycle_json(const train::Cycle& cycle) {
    const store::CycleTotals& totals = cycle.totals;
    return {{"number", totals.number},
            {"done", totals.done},
            {"total", totals.done + cycle.remaining},
            {"solved", totals.solved},
            {"time_ms", totals.time_ms},
            {"finished", cycle.remaining == 0}};
}

Json deck_json(const train::DeckSummary& summary) {
    Json deck = {
        {"id", summary.key},
        {"name", summary.deck.name},
        {"schedule", summary.deck.kind == store::DeckKind::woodpecker ? "woodpecker" : "spaced"},
        {"size", summary.size},
        {"due", summary.due},
        {"fresh", summary.fresh},
        {"cycles", list_json(summary.cycles, cycle_json)}};
    if (summary.next_review) deck["next_review"] = *summary.next_review;
    return deck;
}

Json standing_json(const train::Standing& standing) {
    const puzzle::Puzzle& puzzle = standing.stored.puzzle;
    const std::vector<chess::Move> line = puzzle::main_line(puzzle.solution);
    Json json = {
        {"id", puzzle.id},
        {"fen", puzzle.before.fen()},
        {"setup", puzzle.setup.uci()},
        {"goal", name(puzzle.goal)},
        {"revision", standing.stored.revision},
        {"retired", standing.stored.retired},
        {"private", !standing.is_public},
        {"line", moves_json(line)},
        {"accepted", list_json(puzzle::accepted_on_main_line(puzzle.solution), moves_json)},
        {"san", chess::to_numbered_san(puzzle.start(), line)}};
    if (!standing.retirement_reason.empty()) json["reason"] = standing.retirement_reason;
    return json;
}

Json report_json(const train::ReportCard& card) {
    const store::Report& report = card.report;
    const store::ReportForm& form = report.form;
    return {{"id", report.id},
            {"at", report.created_at},
            {"reporter", nullable(report.reporter)},
            {"puzzle", form.puzzle_id},
            {"revision", report.revision},
            {"fen", report.fen},
            {"setup", report.setup},
            {"mode", word(form.mode)},
            {"solution", form.solution},
            {"score", form.score},
            {"program", form.program},
            {"seconds", form.seconds},
            {"next_best_score", form.next_best_score},
            {"comment", form.comment},
            {"status", word(report.status)},
            {"reason", report.reason},
            {"history", list_json(card.history, report_event_json)},
            {"now", standing_json(card.puzzle)}};
}

Json job_json(const store::Job& job) {
    const store::JobProgress& progress = job.progress;
    Json json = {{"id", job.id},
                 {"at", job.created_at},
                 {"source", job.source},
                 {"collection", job.collection},
                 {"status", word(job.status)},
                 {"games", progress.games},
                 {"skipped", progress.skipped},
                 {"puzzles", progress.puzzles},
                 {"problems", progress.problems}};
    if (progress.total) json["total"] = *progress.total;
    if (!job.error.empty()) json["error"] = job.error;
    if (const std::string note = train::job_note(job); !note.empty()) json["note"] = note;
    return json;
}

} // namespace tactix::api
