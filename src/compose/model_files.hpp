#pragma once

#include "compose/model.hpp"

// The model for other solvers, and their answers.
namespace tactix::compose {

// CPLEX LP format.
std::string to_lp(const Model& model);

// Free MPS format. It has no standard way to maximise, so this minimises the negated attacks.
std::string to_mps(const Model& model);

// Reads a solution written by CPLEX (XML or its display), Gurobi, CBC, HiGHS or SCIP. Only the
// piece variables are used; throws unless they place exactly the problem's armies.
Placement parse_solution(const Problem& problem, std::string_view text);

} // namespace tactix::compose
