#include "api/views.hpp"

#include "api/settings.hpp"
#include "rating/blitz.hpp"
#include "train/profile.hpp"

namespace tactix::api {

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
    if (due.next_at) json["next_due_in_ms"] = *due.next_at - now;
    return json;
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

Json report_json(const store::Report& report) {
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
            {"reason", report.reason}};
}

} // namespace tactix::api
