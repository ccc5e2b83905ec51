#pragma once

#include "cli/compose/monitor.hpp"
#include "cli/compose/options.hpp"
#include "compose/answer.hpp"

// What `compose` can be asked to do.
namespace tactix::cli::composer {

using compose::Answer;

// boards.cpp
Answer with_ceiling(const compose::Problem& problem, const compose::Composition& best);
Answer score_fen(std::string_view fen);
Answer search_only(const Options& options);
// A short search, for a board that the other methods start from.
compose::Composition find_start(const Options& options, Monitor& monitor);

// checking.cpp
Answer check_proof(const Options& options, const std::string& path);

// integer_program.cpp
Answer solve(const Options& options);
void write_model(const Options& options, const std::string& path);
Answer read_solution(const Options& options, const std::string& path);

// proving.cpp
Answer prove(const Options& options);
Answer merge(const std::vector<std::string>& checkpoints);

} // namespace tactix::cli::composer
