#pragma once

#include "explanation/remark.hpp"

// How a line wins. A theme may be loose, but a remark may not: each checks on the board what it
// says. Each has the argument "victim" still to get, which says whose men are being won.
namespace tactix::explanation {

// One or two remarks about different moves, the most telling first. There is at least one if the
// line mates or takes anything.
std::vector<Remark> ideas_in(const puzzle::Line& line);

} // namespace tactix::explanation
