#include "train/reports.hpp"

#include "base/text.hpp"
#include "chess/notation.hpp"
#include "train/access.hpp"
#include "train/authors.hpp"
#include "train/recheck.hpp"
#include "train/refusal.hpp"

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
    const bool claimed = !text.empty();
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
    if ((line.empty() && claimed) || line.size() > max_claimed_plies) {
        throw Refusal(Fault::bad_input, "the solution must have 1 to {} moves in SAN",
                      max_claimed_plies);
    }
    return line;
}

std::string normal_score(std::string_view text, std::string_view field) {
    if (text.empty()) return "";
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

std::vector<ReportCard> cards_of(store::Database& database,
                                 const std::vector<store::Report>& reports) {
    std::vector<ReportCard> cards;
    cards.reserve(reports.size());
    for (const store::Report& report : reports) cards.push_back(card_of(database, report));
    return cards;
}

std::int64_t puzzle_for_admin(store::Database& database, std::int64_t admin, std::string_view id) {
    const auto any = store::find_puzzle(database, id, store::Viewer::owner_of_file());
    if (any && !store::reports_on(database, any->number).empty()) return any->number;
    return visible_puzzle(database, id, admin).number;
}

std::string admin_reason(std::string_view given, std::string_view deed) {
    return given.empty() ? fmt::format("An administrator {} the puzzle.", deed)
                         : std::string(given);
}

} // namespace

ReportCard card_of(store::Database& database, const store::Report& report) {
    return {report, store::report_history(database, report.id),
            standing_of(database, report.puzzle)};
}

Reports::Reports(const Context& context, Appeals& appeals, std::int64_t nodes)
    : context_(context), appeals_(appeals), nodes_(nodes),
      searcher_(context, std::chrono::seconds(30),
                [this](const std::stop_token& stop) { settle_queued(stop); }) {}

ReportCard Reports::file(const Visitor& visitor, store::ReportForm form) {
    const std::int64_t user = visitor.user.id;
    const std::int64_t now = context_.clock();
    form.score = normal_score(form.score, "the score");
    form.next_best_score = normal_score(form.next_best_score, "the score of the next best move");
    ReportCard card = context_.pool.write([&](store::Database& database) {
        const store::StoredPuzzle stored = visible_puzzle(database, form.puzzle_id, user);
        const std::vector<chess::Move> claim = read_claim(stored.puzzle.start(), form.solution);
        form.solution = chess::to_numbered_san(stored.puzzle.start(), claim);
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
        // If the claimed move is good, those who failed by it are owed their points.
        const puzzle::Puzzle played =
            store::puzzle_at_revision(database, stored.number, *revision).puzzle;
        if (const auto line = mine::departure_of(played, claim); !line.empty()) {
            appeals_.lodge(database,
                           {.puzzle = stored.number,
                            .revision = *revision,
                            .line = {line.begin(), line.end()},
                            .denied = true},
                           visitor.user);
        }
        return card_of(database, store::find_report(database, id).value());
    });
    searcher_.wake();
    return card;
}

std::vector<ReportCard> Reports::of(std::int64_t user) const {
    return context_.pool.read([&](store::Database& database) {
        return cards_of(database, store::reports_of(database, user));
    });
}

std::vector<ReportCard> Reports::to_review() const {
    return context_.pool.read([](store::Database& database) {
        return cards_of(database, store::reports_to_review(database, 500));
    });
}

ReportCard Reports::review(std::int64_t id, Review review, std::string_view reason) {
    const std::int64_t now = context_.clock();
    ReportCard card = context_.pool.write([&](store::Database& database) {
        const auto report = store::find_report(database, id);
        if (!report) throw Refusal(Fault::not_found, "there is no such report");
        if (review == Review::recheck) {
            if (!context_.engine)
                throw Refusal(Fault::busy, "this server has no engine to search with");
            check_room_in_queue(store::queued_reports(database));
            store::set_report_status(database, id, ReportStatus::queued, report->reason);
        } else if (review == Review::retire) {
            store::set_report_status(database, id, ReportStatus::queued, report->reason);
            retire_puzzle(database, report->puzzle, admin_reason(reason, "retired"), now);
        } else {
            // Upholding and restoring differ only in their names: the puzzle is fit for play.
            const bool retired = store::puzzle_by_number(database, report->puzzle).retired;
            const std::string why = admin_reason(reason, retired ? "restored" : "upheld");
            if (retired) restore_puzzle(database, report->puzzle, why, now);
            if (!retired || report->status != ReportStatus::retired)
                close_report(database, *report, why, now);
        }
        return card_of(database, store::find_report(database, id).value());
    });
    searcher_.wake();
    return card;
}

Standing Reports::standing(std::int64_t admin, std::string_view puzzle_id) const {
    return context_.pool.read([&](store::Database& database) {
        return standing_of(database, puzzle_for_admin(database, admin, puzzle_id));
    });
}

Standing Reports::set_retired(std::int64_t admin, std::string_view puzzle_id, bool retired,
                              std::string_view reason) {
    return context_.pool.write([&](store::Database& database) {
        const std::int64_t puzzle = puzzle_for_admin(database, admin, puzzle_id);
        retired
            ? retire_puzzle(database, puzzle, admin_reason(reason, "retired"), context_.clock())
            : restore_puzzle(database, puzzle, admin_reason(reason, "restored"), context_.clock());
        return standing_of(database, puzzle);
    });
}

void Reports::settle_queued(const std::stop_token& stop) {
    const auto queued = context_.pool.read([&](store::Database& database) {
        return store::reports_to_search(database, context_.clock());
    });
    if (queued.empty() || !context_.engine) return;
    const auto engine =
        context_.engines->lend(Urgency::review, [&] { return stop.stop_requested(); });
    for (const store::Report& report : queued) {
        try {
            settle(report, *engine);
        } catch (const std::exception& fault) {
            if (stop.stop_requested()) return;
            // It stays queued for a later round, and holds up no other report.
            context_.pool.write([&](store::Database& database) {
                store::count_report_fault(database, report.id, context_.clock());
            });
            context_.warn(fmt::format("report {}: {}", report.id, fault.what()));
        }
    }
}

void Reports::settle(const store::Report& report, uci::Engine& engine) {
    // An administrator may have decided meanwhile, or the reporter have left.
    const auto is_waiting = [&](store::Database& database) {
        const auto current = store::find_report(database, report.id);
        return current && current->status == ReportStatus::queued;
    };
    if (!context_.pool.read(is_waiting)) return;
    const auto stored = context_.pool.read([&](store::Database& database) {
        return store::puzzle_by_number(database, report.puzzle);
    });
    const mine::Recheck finding =
        recheck_or_advise(stored.puzzle, read_claim(stored.puzzle.start(), report.form.solution),
                          engine, nodes_, mined_with(context_.pool, stored));
    const std::int64_t now = context_.clock();
    context_.pool.write([&](store::Database& database) {
        if (!is_waiting(database)) return;
        if (!apply_recheck(database, stored, finding, now)) {
            searcher_.wake();
        } else if (stored.retired) {
            const bool sound = finding.outcome != mine::Recheck::Outcome::retired;
            decide_report(
                database, report, ReportStatus::retired,
                finding.reason +
                    (sound ? " It stays retired until an administrator restores it." : ""),
                now);
        } else if (finding.outcome == mine::Recheck::Outcome::upheld) {
            close_report(database, report, finding.reason, now);
        } else if (finding.outcome == mine::Recheck::Outcome::repaired) {
            decide_report(database, report, ReportStatus::repaired, finding.reason, now);
        }
    });
}

} // namespace tactix::train
