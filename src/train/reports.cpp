#include "train/reports.hpp"

#include "base/text.hpp"
#include "chess/notation.hpp"
#include "train/catalog.hpp"
#include "train/recheck.hpp"
#include "train/refusal.hpp"
#include "uci/process_engine.hpp"

namespace tactix::train {
namespace {

using store::ReportStatus;

// "16.Nxd5" and "16..." lose the number; "0-0" is a move.
std::string_view without_move_number(std::string_view token) {
    const std::size_t digits = std::min(token.find_first_not_of("0123456789"), token.size());
    if (!token.substr(digits).starts_with('.')) return token;
    return token.substr(std::min(token.find_first_not_of('.', digits), token.size()));
}

std::vector<chess::Move> read_claim(chess::Position position, std::string_view text) {
    std::vector<chess::Move> line;
    while (!text.empty()) {
        const std::string_view san = without_move_number(base::take_word(text));
        if (san.empty()) continue;
        const auto move = chess::parse_san(position, san);
        if (!move)
            throw Refusal(Fault::bad_input, "in the solution, {} {}", san, move.error().describe());
        position.play(*move);
        line.push_back(*move);
    }
    if (line.empty() || line.size() > max_claimed_plies) {
        throw Refusal(Fault::bad_input, "the solution must have 1 to {} moves in SAN",
                      max_claimed_plies);
    }
    return line;
}

std::string normal_score(std::string_view text, std::string_view field) {
    const auto score = chess::Score::parse(text);
    if (!score)
        throw Refusal(Fault::bad_input, "{} must be in pawns, as +3.2, or a mate, as #4", field);
    return score->text();
}

void check_room_in_queue(const std::vector<store::Report>& queued) {
    if (queued.size() >= max_queued_reports) {
        throw Refusal(Fault::busy, "{} reports are waiting to be checked; try again later",
                      queued.size());
    }
}

} // namespace

Reports::Reports(const Context& context, std::int64_t nodes)
    : context_(context), nodes_(nodes),
      searcher_(context, std::chrono::minutes(10),
                [this](const std::stop_token& stop) { settle_queued(stop); }) {}

store::Report Reports::file(const Visitor& visitor, store::ReportForm form) {
    const std::int64_t user = visitor.user.id;
    const std::int64_t now = context_.clock();
    form.score = normal_score(form.score, "the score");
    form.next_best_score = normal_score(form.next_best_score, "the score of the next best move");
    store::Report report = context_.pool.write([&](store::Database& database) {
        const store::StoredPuzzle stored = visible_puzzle(database, form.puzzle_id, user);
        form.solution = chess::to_numbered_san(stored.puzzle.start(),
                                               read_claim(stored.puzzle.start(), form.solution));
        // The answer to a report gives the solution away.
        const auto revision = store::revision_attempted(database, user, stored.number);
        if (!revision) throw Refusal(Fault::forbidden, "attempt the puzzle before reporting it");
        for (const store::Report& earlier : store::reports_of(database, user)) {
            if (earlier.puzzle == stored.number && earlier.status == ReportStatus::queued) {
                throw Refusal(Fault::conflict, "your report on this puzzle is still being checked");
            }
        }
        check_room_in_queue(store::queued_reports(database));
        by_user_.take(std::to_string(user), now);
        by_address_.take(visitor.address, now);
        const std::int64_t id = store::add_report(database, user, form, *revision, now);
        if (!context_.engine) {
            store::set_report_status(database, id, ReportStatus::queued,
                                     "This server has no engine, so an administrator will decide.");
        }
        return store::find_report(database, id).value();
    });
    searcher_.wake();
    return report;
}

store::Report Reports::review(std::int64_t id, Review review, std::string_view reason) {
    store::Report reviewed = context_.pool.write([&](store::Database& database) {
        const auto report = store::find_report(database, id);
        if (!report) throw Refusal(Fault::not_found, "there is no such report");
        if (review == Review::recheck) {
            if (!context_.engine)
                throw Refusal(Fault::busy, "this server has no engine to search with");
            check_room_in_queue(store::queued_reports(database));
            store::set_report_status(database, id, ReportStatus::queued, "");
        } else {
            const ReportStatus status =
                review == Review::retire ? ReportStatus::retired : ReportStatus::upheld;
            store::set_retired(database, report->puzzle, review == Review::retire);
            store::set_report_status(
                database, id, status,
                reason.empty() ? fmt::format("An administrator {} the puzzle.", word(status))
                               : std::string(reason));
        }
        return store::find_report(database, id).value();
    });
    searcher_.wake();
    return reviewed;
}

void Reports::settle_queued(const std::stop_token& stop) {
    const auto queued = context_.pool.read(store::queued_reports);
    if (queued.empty() || !context_.engine) return;
    uci::ProcessEngine engine({.program = *context_.engine,
                               .cancelled = [&] { return stop.stop_requested(); },
                               .low_priority = true});
    for (const store::Report& report : queued) {
        try {
            settle(report, engine);
        } catch (const uci::EngineFault& fault) {
            // It stays queued for the next round, and holds up no other report.
            context_.warn(fmt::format("report {}: {}", report.id, fault.what()));
        }
    }
}

void Reports::settle(const store::Report& report, uci::Engine& engine) {
    const auto stored = context_.pool.read([&](store::Database& database) {
        return store::puzzle_by_number(database, report.puzzle);
    });
    const mine::Recheck finding =
        stored.retired
            ? mine::Recheck{.outcome = mine::Recheck::Outcome::retired,
                            .reason = "The puzzle had already been retired."}
            : mine::recheck(stored.puzzle, read_claim(stored.puzzle.start(), report.form.solution),
                            engine, nodes_);
    context_.pool.write([&](store::Database& database) {
        // An administrator may have decided meanwhile, or the reporter have left.
        const auto current = store::find_report(database, report.id);
        if (!current || current->status != ReportStatus::queued) return;
        if (!apply_recheck(database, stored, finding)) {
            searcher_.wake();
        } else if (finding.outcome == mine::Recheck::Outcome::upheld &&
                   stored.revision != report.revision) {
            store::set_report_status(database, report.id, ReportStatus::repaired,
                                     "The puzzle has been repaired since you played it. " +
                                         finding.reason);
        } else {
            store::set_report_status(database, report.id, status_after(finding), finding.reason);
        }
    });
}

} // namespace tactix::train
