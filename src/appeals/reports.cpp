#include "appeals/reports.hpp"

#include "accounts/access.hpp"
#include "appeals/recheck.hpp"
#include "appeals/retries.hpp"
#include "chess/notation.hpp"
#include "mine/authors.hpp"
#include "solving/log.hpp"

namespace tactix::appeals {
namespace {

// "16.Nxd5" and "16..." lose the number; "0-0" is a move.
std::string_view without_move_number(std::string_view token) {
    const std::size_t digits = std::min(token.find_first_not_of("0123456789"), token.size());
    if (!token.substr(digits).starts_with('.')) return token;
    return token.substr(std::min(token.find_first_not_of('.', digits), token.size()));
}

std::vector<chess::Move> claimed_line(chess::Position position, std::string_view text) {
    const bool claimed = !text.empty();
    std::vector<chess::Move> line;
    while (!text.empty()) {
        const std::string_view san = without_move_number(base::take_word(text));
        if (san.empty()) continue;
        const auto move = chess::parse_san(position, san);
        if (!move)
            throw Refusal(Fault::bad_input, "place.solution",
                          {{"cause", move.error().describe(san)}});
        position.play(*move);
        line.push_back(*move);
    }
    if ((line.empty() && claimed) || line.size() > max_claimed_plies)
        throw Refusal(Fault::bad_input, "error.bad_report.solution", {{"most", max_claimed_plies}});
    return line;
}

std::string normal_score(std::string_view text, std::string_view field) {
    if (text.empty()) return "";
    const auto score = chess::Score::parse(text);
    if (!score) throw Refusal(Fault::bad_input, "error.bad_report.score", {{"field", field}});
    return score->text();
}

void check_room_in_queue(Database& database) {
    if (const int queued = database.count("reports WHERE status = 'queued'");
        queued >= max_queued_reports)
        throw Refusal(Fault::busy, "error.busy.reports", {{"count", queued}});
}

} // namespace

// It looks every second, as a wake could come before the report is committed.
Reports::Reports(const Context& context, engines::SearchQueue& searches,
                 solving::AppealDesk& appeals, std::int64_t nodes)
    : context_(context), searches_(searches), appeals_(appeals), nodes_(nodes),
      searcher_(context.warn, std::chrono::seconds(1),
                [this](const std::stop_token& stop) { settle_queued(stop); }) {}

ReportView Reports::file(const accounts::Visitor& visitor, ReportForm form) {
    form.score = normal_score(form.score, "score");
    form.next_best_score = normal_score(form.next_best_score, "next_best_score");
    Report report{form};
    report.user = visitor.user.id;
    report.created_at = context_.clock();
    if (!searches_.has_engine()) report.reason = words::Message("report.no_engine");
    ReportView view = context_.pool.write([&](Database& database) {
        const store::StoredPuzzle stored =
            accounts::visible_puzzle(database, form.puzzle, report.user);
        const std::vector<chess::Move> claim = claimed_line(stored.puzzle.start(), form.solution);
        // The answer to a report gives the solution away.
        const auto revision = solving::revision_attempted(database, report.user, stored.number);
        if (!revision) throw Refusal(Fault::forbidden, "error.not_attempted");
        if (database.any("reports WHERE user = ? AND puzzle = ? AND status = 'queued'", report.user,
                         stored.number))
            throw Refusal(Fault::conflict, "error.report_pending");
        check_room_in_queue(database);
        by_user_.take(report.user, report.created_at);
        by_address_.take(visitor.address, report.created_at);

        report.solution = chess::to_numbered_san(stored.puzzle.start(), claim);
        report.puzzle = stored.number;
        report.revision = *revision;
        report.id = database.insert<ReportId>("reports", report);
        // If the claimed move is good, those who failed by it are owed their points.
        const puzzle::Puzzle played =
            store::puzzle_at_revision(database, stored.number, *revision).puzzle;
        if (const auto line = mine::departure_of(played, claim); !line.empty()) {
            appeals_.lodge(database, report.user,
                           {stored.number, *revision, {line.begin(), line.end() - 1}}, line.back(),
                           true);
        }
        return report_view(database, report);
    });
    searcher_.wake();
    return view;
}

void Reports::queue_again(Database& database, const Report& report) {
    if (!searches_.has_engine()) throw Refusal(Fault::busy, "error.no_engine.to_search");
    check_room_in_queue(database);
    set_report_status(database, report.id, ReportStatus::queued, report.reason);
}

void Reports::settle_queued(const std::stop_token& stop) {
    if (searches_.state() != engines::EngineState::ready) return;
    const auto queued = context_.pool.read([&](Database& database) {
        return database.all<Report>(
            fmt::format("SELECT * FROM reports WHERE status = 'queued' AND {} ORDER BY id",
                        retry_is_due_sql),
            context_.clock());
    });
    if (queued.empty()) return;
    const auto engine =
        searches_.lend(engines::Priority::review, [&] { return stop.stop_requested(); });
    for (const Report& report : queued) {
        try {
            settle(report, *engine);
        } catch (const std::exception& fault) {
            if (stop.stop_requested()) return;
            // It stays queued for a later round, and holds up no other report.
            context_.pool.write([&](Database& database) {
                database.execute(
                    fmt::format("UPDATE reports SET {} WHERE id = ?2", count_fault_sql),
                    context_.clock(), report.id);
            });
            context_.warn(fmt::format("report {}: {}", report.id, fault.what()));
        }
    }
}

void Reports::settle(const Report& report, uci::Engine& engine) {
    using Outcome = mine::Recheck::Outcome;
    // An administrator may have decided meanwhile, or the reporter have left.
    const auto is_waiting = [&](Database& database) {
        return database.any("reports WHERE id = ? AND status = 'queued'", report.id);
    };
    if (!context_.pool.read(is_waiting)) return;
    const auto stored = context_.pool.read(
        [&](Database& database) { return store::puzzle_by_number(database, report.puzzle); });
    const mine::Recheck finding =
        mine::recheck_or_advise(stored.puzzle, claimed_line(stored.puzzle.start(), report.solution),
                                engine, nodes_, mined_with(context_.pool, stored));
    const std::int64_t now = context_.clock();
    context_.pool.write([&](Database& database) {
        // If the puzzle has changed during the search, the next round searches it again.
        if (!is_waiting(database) || !apply_recheck(database, stored, finding, now)) return;
        if (stored.retired) {
            const bool sound = finding.outcome != Outcome::retired;
            decide_report(
                database, report, ReportStatus::retired,
                words::sentences({finding.reason, sound ? words::Message("report.stays_retired")
                                                        : words::Message()}),
                now);
        } else if (finding.outcome == Outcome::upheld) {
            close_report(database, report, finding.reason, now);
        } else if (finding.outcome == Outcome::repaired) {
            decide_report(database, report, ReportStatus::repaired, finding.reason, now);
        }
    });
}

} // namespace tactix::appeals
