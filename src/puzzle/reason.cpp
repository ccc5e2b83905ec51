#include "puzzle/reason.hpp"

#include "base/text.hpp"
#include "chess/exchange.hpp"

#include <fmt/format.h>

namespace tactix::puzzle {
namespace {

bool shows_outcome(const Reason& reason, const chess::Position& start) {
    const bool solver_gains = reason.kind == ReasonKind::achieves;
    if (reason.line.empty() || (reason.kind == ReasonKind::threat && reason.line.size() < 2))
        return false;
    const chess::Position end = reason.end(start);
    if (reason.outcome == ReasonOutcome::mate)
        return end.is_checkmate() && (end.turn() != start.turn()) == solver_gains;
    return reason.outcome != ReasonOutcome::material ||
           (solver_gains ? 1 : -1) * reason.material(start) > 0;
}

} // namespace

chess::Position Reason::end(const chess::Position& start) const {
    const chess::Position moved =
        line.front().is_null() ? start.after_pass() : start.after(line.front());
    return moved.after(std::span(line).subspan(1));
}

int Reason::material(const chess::Position& start) const {
    return material_lead(end(start), start.turn()) - material_lead(start, start.turn());
}

const Reason* find_reason(const Reasons& reasons, chess::Move first_move) {
    const auto found = std::ranges::find(reasons, first_move,
                                         [](const Reason& reason) { return reason.line.front(); });
    return found == reasons.end() ? nullptr : &*found;
}

void merge_reasons(Reasons& reasons, const Reasons& more) {
    for (const Reason& reason : more) {
        if (find_reason(reasons, reason.line.front()) == nullptr) reasons.push_back(reason);
    }
    std::ranges::sort(reasons, {}, [](const Reason& reason) {
        return std::pair(reason.kind, reason.line.front().uci());
    });
}

std::string encode_reasons(const Reasons& reasons) {
    std::string text;
    for (const auto& [kind, outcome, line] : reasons)
        text += fmt::format("{}{} {} {}", text.empty() ? "" : ";", base::word(kind),
                            base::word(outcome), to_uci(line));
    return text;
}

std::optional<Reasons> decode_reasons(std::string_view text, const chess::Position& start) {
    Reasons reasons;
    while (!text.empty()) {
        std::string_view words = base::take_until(text, ";");
        const auto kind = base::parse_word<ReasonKind>(base::take_word(words));
        const auto outcome = base::parse_word<ReasonOutcome>(base::take_word(words));
        if (!kind || !outcome || words.empty()) return std::nullopt;
        Reason& reason = reasons.emplace_back(Reason{*kind, *outcome});
        chess::Position position = start;
        if (kind == ReasonKind::threat) {
            if (start.in_check() || base::take_word(words) != chess::Move().uci())
                return std::nullopt;
            reason.line.emplace_back();
            position = start.after_pass();
        }
        while (!words.empty()) {
            const auto move = chess::Move::from_uci(base::take_word(words));
            if (!move || !position.is_legal(*move)) return std::nullopt;
            position.play(reason.line.emplace_back(*move));
        }
        if (!shows_outcome(reason, start)) return std::nullopt;
    }
    return reasons;
}

} // namespace tactix::puzzle
