#pragma once

#include "pipeline/summary.hpp"

// What `tactix mine` prints when it ends.
namespace tactix::cli {

std::string summary_text(const pipeline::Summary& summary, const std::vector<std::string>& findings,
                         double seconds);
std::string summary_json(const pipeline::Summary& summary, const std::vector<std::string>& findings,
                         double seconds, bool interrupted);

} // namespace tactix::cli
