#pragma once

#include "mine/settings.hpp"
#include "pipeline/player.hpp"
#include "sources/download.hpp"
#include "store/ledger.hpp"

#include <fmt/core.h>

// What the ledger files a run's work under.
namespace tactix::pipeline {

inline store::MiningConfig config_for(std::string engine, const mine::Settings& settings,
                                      std::string_view player) {
    return {std::move(engine), mine::to_text(settings), folded_name(player)};
}

// Games that a filter left out must not be hidden from a run without it.
inline std::string cursor_source(const sources::Account& account, std::size_t newest, int min_elo) {
    return fmt::format("{} min-elo={}", sources::cursor_key(account, newest), min_elo);
}

} // namespace tactix::pipeline
