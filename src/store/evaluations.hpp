#pragma once

#include "chess/position.hpp"
#include "puzzle/evaluation.hpp"
#include "store/database.hpp"

// What the server's engine has found, kept so that it need not search again.
namespace tactix::store {

std::optional<puzzle::Evaluation>
find_evaluation(Database& database, const chess::Position& position, chess::Move move);

// A deeper one stays.
void save_evaluation(Database& database, const chess::Position& position, chess::Move move,
                     const puzzle::Evaluation& evaluation, std::string_view engine);

// Two engines' scores do not compare.
void forget_other_engines(Database& database, std::string_view engine);
void forget_old_evaluations(Database& database, std::int64_t kept);

} // namespace tactix::store
