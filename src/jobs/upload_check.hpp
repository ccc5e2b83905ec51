#pragma once

#include "jobs/job.hpp"
#include "pipeline/club.hpp"

namespace tactix::jobs {

inline constexpr std::int64_t max_upload_games = 500;
inline constexpr std::size_t max_upload_plies = 60'000;

// Refuses at once a job's PGN that would fail or be too much later, and gives the number of games.
std::int64_t check_upload(const std::string& text, const Job& job,
                          const std::optional<pipeline::Club>& club);

} // namespace tactix::jobs
