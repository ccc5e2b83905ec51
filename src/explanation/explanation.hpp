#pragma once

#include "puzzle/puzzle.hpp"
#include "words/message.hpp"

// Why a move works or fails, in two or three sentences, each of which comes from a reason.
namespace tactix::explanation {

// A reason as it is shown. docs/puzzles.md says what each field means.
struct ToldReason {
    puzzle::ReasonKind kind{};
    std::vector<chess::Move> line;
    puzzle::ReasonOutcome outcome{};
    int material = 0;
    std::vector<puzzle::Theme> motifs;
    std::vector<chess::Move> arrows;
    int arrows_at = 0; // how many moves of the line are on the board that they are for
    words::Message text;
    std::vector<words::Message> sentences; // that the text is made of
};
BOOST_DESCRIBE_STRUCT(ToldReason, (),
                      (kind, line, outcome, material, motifs, arrows, arrows_at, text))

// The biggest thing first.
using Explanation = std::vector<ToldReason>;

// `mistake` is a bad move that was played in the puzzle's position. By default it is the one that
// an exercise is about.
Explanation explain(const puzzle::Puzzle& puzzle,
                    const std::optional<puzzle::Mistake>& mistake = {});

// Why a move fails, without a word of the solution.
Explanation explain_try(const chess::Position& position, const puzzle::Mistake& tried);

words::Message text_of(const Explanation& explanation);

// Whether there is more to say against the mistake than its score: it allows or misses a mate, a
// draw or the win of material.
bool has_concrete_reason(const puzzle::Puzzle& puzzle, const puzzle::Mistake& mistake);

} // namespace tactix::explanation
