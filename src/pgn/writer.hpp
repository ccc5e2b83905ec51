#pragma once

#include "pgn/game.hpp"

namespace tactix::pgn {

// `[White "Orla \"Rook\" Quennell"]` and a line break. Control characters become spaces.
std::string format_tag(std::string_view name, std::string_view value);

// Tags as PGN's export format wants them: the seven of its roster, with "?" for any that is
// missing, and then the others by name. The date is put in the form 2025.03.08.
std::string format_tag_section(std::vector<std::pair<std::string, std::string>> tags);

// "{ text }". PGN cannot escape a brace, so braces become parentheses.
std::string format_comment(std::string_view text);

// "12. Nf3" or "Nf6". Black's move has its number too where a comment or a variation interrupts.
std::string format_move(const chess::Position& position, chess::Move move, bool interrupted);

// "[%eval 0.25]", of a score from White's side.
std::string format_eval(chess::Score score);

// The tokens with spaces between, in lines of at most 79 bytes where they fit. Only a token
// that is longer than a line is split, at its spaces.
std::string wrap(const std::vector<std::string>& tokens);

// The tags in their order, the moves with their evaluations, and the result. read_game() gives the
// same game back, with SetUp and FEN tags added if it needs them.
std::string write_game(const Game& game);

} // namespace tactix::pgn
