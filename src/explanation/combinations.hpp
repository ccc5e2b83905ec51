#pragma once

#include "explanation/remark.hpp"

// Remarks on a move that gets a defender, or a piece of its own side, out of the next move's way.
namespace tactix::explanation {

MaybeRemark on_captured_defender(const puzzle::LineStep& step);
MaybeRemark on_chased_defender(const puzzle::LineStep& step);
MaybeRemark on_deflection(const puzzle::LineStep& step);
MaybeRemark on_attraction(const puzzle::LineStep& step);
MaybeRemark on_interference(const puzzle::LineStep& step);
MaybeRemark on_intermezzo(const puzzle::LineStep& step);
MaybeRemark on_x_ray(const puzzle::LineStep& step);
MaybeRemark on_clearance(const puzzle::LineStep& step);
MaybeRemark on_opened_line(const puzzle::LineStep& step);

// The moved piece is taken, and the next move does not make up for it.
bool is_offer(const puzzle::LineStep& step);

} // namespace tactix::explanation
