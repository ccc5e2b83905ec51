#include "compose/json.hpp"

#include "base/error.hpp"
#include "base/lists.hpp"
#include "compose/geometry.hpp"
#include "compose/notation.hpp"
#include "compose/score.hpp"

#include <nlohmann/json.hpp>

#include <boost/crc.hpp>

namespace tactix::compose {
namespace {

using Json = nlohmann::ordered_json;

// Raise this whenever the units of work change: by their size, their order or the signatures.
constexpr int checkpoint_version = 1;
constexpr int checkpoint_depth = 4;
constexpr std::array<std::string_view, 2> side_names{"white", "black"};

Json pass_json(const Pass& pass) {
    Json json{{"side", side_names[pass.side]},
              {"threshold", pass.threshold},
              {"units", pass.units},
              {"units_done", pass.units_done},
              {"cpu_seconds", std::round(pass.cpu_seconds * 1000) / 1000}};
    base::for_each_field(pass.funnel,
                         [&](std::string_view name, auto count) { json[name] = count; });
    return json;
}

Json pass_json_with_records(const Pass& pass) {
    Json json = pass_json(pass);
    for (const UnitRecord& record : pass.records) {
        json["unit_placements"].push_back(record.placements);
        json["unit_best"].push_back(record.best);
    }
    return json;
}

void add_proof(Json& json, const Proof& proof) {
    if (proof.has_every_optimum()) {
        json["optimal_boards"] = proof.equals->size();
        json["natural_boards"] = proof.natural_boards();
    }
    json["passes"] = base::transformed(proof.passes, pass_json);
}

// A pass that has done no unit yet has neither list.
std::vector<UnitRecord> parse_records(const Json& json) {
    const auto placements = json.value("unit_placements", std::vector<std::uint64_t>());
    const auto best = json.value("unit_best", std::vector<int>());
    if (placements.size() != best.size()) throw base::Error("it holds an impossible pass");
    std::vector<UnitRecord> records(best.size());
    for (std::size_t unit = 0; unit < records.size(); ++unit) {
        records[unit] = {.placements = placements[unit], .best = best[unit]};
    }
    return records;
}

std::optional<std::set<Placement>> parse_equals(const Json& json, const Proof& proof) {
    if (!json.contains("equal_boards")) return std::nullopt;
    std::set<Placement> equals;
    for (const Json& fen : json.at("equal_boards")) {
        const Placement board = parse_diagram(fen.get<std::string>()).placement;
        confirm(proof.problem, {.best = {board, proof.best.attacks}, .bound = proof.best.attacks});
        equals.insert(representative(board, proof.problem));
    }
    return equals;
}

Pass parse_pass(const Json& json) {
    Pass pass{.side = json.at("side").get<std::string>() == side_names[white] ? white : black,
              .threshold = json.at("threshold"),
              .units = json.at("units"),
              .units_done = json.at("units_done"),
              .cpu_seconds = json.at("cpu_seconds"),
              .records = parse_records(json)};
    base::for_each_field(pass.funnel,
                         [&](std::string_view name, auto& count) { count = json.at(name); });
    if (pass.threshold < 1 || pass.units_done > pass.units ||
        pass.records.size() != pass.units_done)
        throw base::Error("it holds an impossible pass");
    return pass;
}

// One wrong digit would make a false bound, and nothing else would notice.
std::uint32_t checksum(const Json& json) {
    const std::string text = json.dump();
    boost::crc_32_type crc;
    crc.process_bytes(text.data(), text.size());
    return crc.checksum();
}

Proof parse_proof(Json json) {
    if (const int version = json.at("tactix_proof"); version != checkpoint_version) {
        throw base::Error("it is a checkpoint of version {}, and this Tactix reads version {}",
                          version, checkpoint_version);
    }
    const std::uint32_t expected = json.at("checksum");
    json.erase("checksum");
    if (checksum(json) != expected)
        throw base::Error("it was changed or damaged after it was written");

    const Diagram best = parse_diagram(json.at("fen").get<std::string>());
    Proof proof{.problem = problem_of(best.board, best.placement),
                .shard = parse_shard(json.at("shard").get<std::string>()),
                .best = scored(best.placement)};
    for (const Json& pass : json.at("passes")) proof.passes.push_back(parse_pass(pass));
    proof.equals = parse_equals(json, proof);
    return proof;
}

} // namespace

std::string result_json(const Answer& answer) {
    const auto& [problem, result, proof, audit, recorded] = answer;
    Json json{{"fen", to_fen({problem.board, result.best.placement})},
              {"attacks", result.best.attacks},
              {"bound", result.bound},
              {"optimal", result.is_optimal()},
              {"board", to_string(problem.board)},
              {"white_army", to_string(problem.armies[white])},
              {"black_army", to_string(problem.armies[black])}};
    if (proof && proof->shard.count > 1) {
        json["shard"] = to_string(proof->shard);
        json["shard_bound"] = proof->shard_bound();
    }
    if (proof) add_proof(json, *proof);
    if (audit) {
        json["checked"] = {{"units", audit->units},
                           {"repeated", audit->repeated},
                           {"instructions", audit->instructions}};
    }
    if (recorded) {
        json["recorded"] = {{"optimum", recorded->best.attacks}};
        add_proof(json["recorded"], *recorded);
    }
    return json.dump() + '\n';
}

std::string checkpoint_json(const Proof& proof) {
    Json json{{"tactix_proof", checkpoint_version},
              {"fen", to_fen({proof.problem.board, proof.best.placement})},
              {"shard", to_string(proof.shard)},
              {"passes", base::transformed(proof.passes, pass_json_with_records)}};
    if (proof.equals) {
        json["equal_boards"] = base::transformed(*proof.equals, [&](const Placement& board) {
            return to_fen({proof.problem.board, board});
        });
    }
    const std::uint32_t sum = checksum(json);
    json["checksum"] = sum;
    return json.dump(1) + '\n';
}

Proof parse_checkpoint(std::string_view text) {
    const auto limit_depth = [](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
        if (depth > checkpoint_depth)
            throw base::Error("it is nested too deeply to be a checkpoint");
        return true;
    };
    try {
        return parse_proof(Json::parse(text, limit_depth));
    } catch (const Json::exception&) {
        throw base::Error("it is not a checkpoint written by tactix compose --checkpoint");
    }
}

} // namespace tactix::compose
