#pragma once

#include "api/input.hpp"
#include "store/reports.hpp"
#include "store/users.hpp"
#include "train/decks.hpp"
#include "train/jobs.hpp"
#include "train/reports.hpp"

#include <nlohmann/json.hpp>

// The schemas of openapi.json that more than one file of routes answers with.
namespace tactix::api {

template <typename Range, typename View>
Json list_json(const Range& items, const View& view) {
    Json list = Json::array();
    for (const auto& item : items) list.push_back(view(item));
    return list;
}

template <typename Value>
Json nullable(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

Json me_json(const train::Context& context, const store::User& user);
Json score_json(chess::Score score);
Json moves_json(std::span<const chess::Move> moves);
Json cycle_json(const train::Cycle& cycle);
Json deck_json(const train::DeckSummary& summary);
Json standing_json(const train::Standing& standing);
Json job_json(const store::Job& job);
Json report_json(const train::ReportCard& card);

} // namespace tactix::api
