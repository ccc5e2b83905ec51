#pragma once

#include "explanation/remark.hpp"

// Remarks on a move that attacks what a later one takes.
namespace tactix::explanation {

MaybeRemark on_fork(const puzzle::LineStep& step);
MaybeRemark on_skewer(const puzzle::LineStep& step);
MaybeRemark on_discovery(const puzzle::LineStep& step);
MaybeRemark on_discovered_check(const puzzle::LineStep& step);
MaybeRemark on_trapped_piece(const puzzle::LineStep& step);
MaybeRemark on_pin(const puzzle::LineStep& step);
MaybeRemark on_mate_threat(const puzzle::LineStep& step);
// The move attacks one man while another is in danger, or stands behind it.
MaybeRemark on_second_victim(const puzzle::LineStep& step);
MaybeRemark on_plain_attack(const puzzle::LineStep& step);

// The step at which the side takes the man that stands on this square after the given step,
// wherever it has gone by then.
std::optional<puzzle::LineStep> step_that_takes(const puzzle::LineStep& step, chess::Square square);

} // namespace tactix::explanation
