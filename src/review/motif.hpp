#pragma once

#include "review/facts.hpp"

// The tactic behind a mistake.
namespace tactix::review {

struct Motif {
    puzzle::Theme theme;
    // The rest of a sentence that starts with "You".
    std::string_view allowed;
    std::string_view missed;
};

// The motifs by which mistakes are sorted. A line that shows several counts as the first of them.
inline constexpr std::array motifs = std::to_array<Motif>({
    {puzzle::Theme::mate, "allowed a forced mate", "missed a forced mate"},
    {puzzle::Theme::hanging_piece, "left a piece hanging", "did not take a free piece"},
    {puzzle::Theme::fork, "left a piece to a fork", "missed a fork"},
    {puzzle::Theme::skewer, "left a piece to a skewer", "missed a skewer"},
    {puzzle::Theme::discovered_attack, "allowed a discovered attack", "missed a discovered attack"},
    {puzzle::Theme::trapped_piece, "left a piece to be trapped", "missed a chance to trap a piece"},
    {puzzle::Theme::pin, "walked into a pin", "missed a pin"},
    {puzzle::Theme::capturing_defender, "left a key defender to be taken",
     "missed a chance to take a key defender"},
    {puzzle::Theme::deflection, "allowed a deflection", "missed a deflection"},
    {puzzle::Theme::attraction, "allowed an attraction", "missed an attraction"},
    {puzzle::Theme::intermezzo, "allowed an in-between move", "missed an in-between move"},
    {puzzle::Theme::promotion, "allowed a pawn to promote", "missed a chance to promote"},
});

// Sets `motif` and `allowed`, from the lessons at the slip and at the reply to it. Either may be
// null. A motif counts only where its line mates or wins material.
void name_motif(Slip& slip, const Lesson* own, const Lesson* reply);

} // namespace tactix::review
