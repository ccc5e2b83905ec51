#pragma once

#include "compose/problem.hpp"

#include <optional>
#include <vector>

namespace tactix::compose {

enum class Formulation : std::uint8_t { published, tight };

// A binary variable, and what a placement must have for it to be 1.
struct Variable {
    std::string name;
    bool is_attack = false; // the objective is the sum of these
    Side side = white;
    std::vector<Kind> kinds; // one of which stands on `from`, unless there are none
    int from = 0;
    Squares enemy = 0;
    Squares empty = 0;
};

struct Term {
    int variable;
    int factor;
};

// The terms add up to at most `limit`, or exactly to it.
struct Row {
    std::vector<Term> terms;
    int limit = 0;
    bool is_equation = false;
};

// An integer program, to be maximised.
struct Model {
    Problem problem;
    std::vector<Variable> variables;
    std::vector<Row> rows;
    int at_least = 0;
};

Model build_model(const Problem& problem, Formulation formulation, int at_least = 0);

// "wK_e4": the name of the variable that puts a piece on a square.
std::string piece_variable_name(Man man, int square);

// The values for a placement, or for an image of it if the model breaks symmetries. Nothing if
// the model rules it out.
std::optional<std::vector<double>> values_for(const Model& model, const Placement& placement);

} // namespace tactix::compose
