#pragma once

#include "puzzle/line.hpp"

namespace tactix::explanation {

// A statement about some solver moves, counted from 0. It starts with a move and has no full stop.
struct Remark {
    int first;
    int last;
    std::string text;
};

// What the line's motifs give to say, the most telling first. A theme may be loose, but a remark
// may not: each checks on the board what it claims.
std::vector<Remark> motif_remarks(const puzzle::Line& line);

// What a move does, motifs aside.
Remark plain_remark(const puzzle::LineStep& step);

} // namespace tactix::explanation
