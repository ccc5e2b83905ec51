#pragma once

#include "base/text.hpp"
#include "support/stand_in.hpp"

#include <fmt/core.h>

#include <map>

// Scripts for a StandIn that answer by the rules in the sites' documentation and source. Change one
// only between downloads.
namespace tactix::test {

struct LichessModel {
    struct Game {
        int second = 0; // Its start, as for site_game.
        std::string perf = "blitz";
        bool ongoing = false;
    };
    std::vector<Game> games; // The oldest first.

    std::string operator()(const std::string& request) const {
        const auto value = [&](const std::string& name, std::string_view ends) {
            const std::size_t at = request.find(name);
            std::string_view rest = request;
            rest.remove_prefix(at == std::string::npos ? rest.size() : at + name.size());
            return base::take_until(rest, ends);
        };
        const auto number = [&](const std::string& name, std::int64_t otherwise) {
            return base::parse_number<std::int64_t>(value(name + '=', "& ")).value_or(otherwise);
        };
        for (const char* tool : {"curl", "wget", "axios", "undici"}) {
            if (base::lower_case(value("User-Agent:", "\r")).find(tool) != std::string::npos)
                return http_answer(404);
        }
        std::vector<Game> ordered = games;
        if (value("sort=", "& ") != "dateAsc") std::ranges::reverse(ordered);
        const std::string_view perfs = value("perfType=", "& ");
        std::int64_t left = number("max", INT64_MAX);
        std::string body;
        for (const Game& game : ordered) {
            const std::int64_t start = (std::int64_t{1'722'470'400} + game.second) * 1000 + 250;
            const bool wanted = game.ongoing ? value("ongoing=", "& ") == "true"
                                             : value("finished=", "& ") != "false";
            if (wanted && start >= number("since", 0) && start < number("until", INT64_MAX) &&
                (perfs.empty() || perfs.find(game.perf) != std::string_view::npos) && left-- > 0) {
                body += site_game("Orla", "Tibor", game.second);
            }
        }
        return http_answer(200, body);
    }
};

struct ChesscomModel {
    // The answer for each month: "2024/08".
    std::map<std::string, std::string> months;

    std::string operator()(const std::string& request) const {
        std::string list;
        for (const auto& [month, answer] : months) {
            if (request.find(month + "/pgn") != std::string::npos) return answer;
            list += fmt::format("{}\"/games/{}\"", list.empty() ? "" : ",", month);
        }
        return http_answer(200, "{\"archives\": [" + list + "]}");
    }
};

// Lichess's answer about the games in play, which a download asks for first.
inline const std::string none_in_play = http_answer(200);

} // namespace tactix::test
