#pragma once

#include "review/facts.hpp"

// The tactic behind a mistake.
namespace tactix::review {

// The motifs by which mistakes are sorted. A line that shows several counts as the first of them.
inline constexpr std::array motifs = std::to_array<puzzle::Theme>({
    puzzle::Theme::mate,
    puzzle::Theme::hanging_piece,
    puzzle::Theme::fork,
    puzzle::Theme::skewer,
    puzzle::Theme::discovered_attack,
    puzzle::Theme::trapped_piece,
    puzzle::Theme::pin,
    puzzle::Theme::capturing_defender,
    puzzle::Theme::deflection,
    puzzle::Theme::attraction,
    puzzle::Theme::intermezzo,
    puzzle::Theme::promotion,
});

// Sets `motif` and `allowed`, from the lessons at the slip and at the reply to it. Either may be
// null. A motif counts only where its line mates or wins material.
void name_motif(Slip& slip, const Lesson* own, const Lesson* reply);

} // namespace tactix::review
