#pragma once

#include "puzzle/record.hpp"
#include "words/language.hpp"

namespace tactix::formats {

// A game that starts at the solver's position, with alternatives as variations. The setup move and
// the continuation are comments, so that its moves are the solution and nothing else. An
// author's comments, other defences and wrong tries stand where they were written. A comment on the
// last move says why the solution works.
std::string to_explained_pgn(const puzzle::Record& record,
                             const words::Language& language = words::english());

// A move, with its number where one is due and any brackets that it opens or closes.
struct SolutionToken {
    std::string text;
    bool on_main_line = false;
};

// The whole tree, with alternatives as variations: "16.Nxd5", "(16.f4", "e4", "17.Bb1)",
// "16...Nxd5".
std::vector<SolutionToken> solution_tokens(const puzzle::Puzzle& puzzle);

// Those tokens with spaces between.
std::string solution_san(const puzzle::Puzzle& puzzle);

} // namespace tactix::formats
