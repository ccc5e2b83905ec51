#pragma once

#include "explanation/remark.hpp"

namespace tactix::explanation {

// How the move before the line, which is its argument "bad", made the line possible. Nothing where
// the board does not plainly show it. The key is one of those under `family`.
MaybeRemark cause_of(const puzzle::Line& line, const std::string& family);

} // namespace tactix::explanation
