#pragma once

#include "base/fields.hpp"
#include "chess/position.hpp"

namespace tactix::puzzle {

// What the opponent would do if the solver passed; what a bad move lets them do; and what an
// accepted move does.
BOOST_DEFINE_ENUM_CLASS(ReasonKind, threat, allows, achieves)

// `position` says no more than the move's score does.
BOOST_DEFINE_ENUM_CLASS(ReasonOutcome, mate, material, draw, position)

// A fact about the solver's position, with the line that proves it.
struct Reason {
    ReasonKind kind = ReasonKind::achieves;
    ReasonOutcome outcome = ReasonOutcome::position;
    // The null move, the bad move or the accepted one, and then best play until nothing is left to
    // take back.
    std::vector<chess::Move> line;

    [[nodiscard]] bool is_concrete() const { return outcome != ReasonOutcome::position; }
    [[nodiscard]] chess::Position end(const chess::Position& start) const;
    // The solver's gain over the line, in pawns. A loss is negative.
    [[nodiscard]] int material(const chess::Position& start) const;

    bool operator==(const Reason&) const = default;
};

// At most one for each first move, as a position and a move decide their reason.
using Reasons = std::vector<Reason>;

const Reason* find_reason(const Reasons& reasons, chess::Move first_move);
// Adds those for other first moves, and leaves them in an order that no order of adding changes.
void merge_reasons(Reasons& reasons, const Reasons& more);

// As databases and the cluster keep them: "allows material f3h2 h3g3 g1h1 g3g5;threat mate 0000
// ...".
std::string encode_reasons(const Reasons& reasons);
// Nothing if the text is malformed, or a line is not legal or does not end in its mate or material.
std::optional<Reasons> decode_reasons(std::string_view text, const chess::Position& start);

} // namespace tactix::puzzle
