#include "cli/mining_report.hpp"

#include "cli/progress_display.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace tactix::cli {
namespace {

template <typename Key>
std::int64_t tally_of(const std::map<Key, std::int64_t>& tallies, Key key) {
    const auto found = tallies.find(key);
    return found == tallies.end() ? 0 : found->second;
}

// Nothing if no row counts anything.
std::string tally_table(std::string_view heading,
                        const std::vector<std::pair<std::int64_t, std::string_view>>& rows) {
    std::string text;
    for (const auto& [count, description] : rows) {
        if (count > 0) text += fmt::format("{:>9}  {}\n", with_commas(count), description);
    }
    return text.empty() ? "" : fmt::format("{}\n{}", heading, text);
}

std::string candidates_table(const pipeline::Summary& summary) {
    if (summary.candidates == 0) {
        return summary.games == 0
                   ? ""
                   : "No move in these games turned a level position into a lost one.\n";
    }
    std::vector<std::pair<std::int64_t, std::string_view>> rows{
        {summary.known_puzzles, "the puzzle is stored already"}};
    for (const auto& [reason, count] : summary.rejected)
        rows.emplace_back(count, mine::text_of(reason).description);
    std::ranges::sort(rows, std::greater());
    return tally_table(
        fmt::format("Of {}, {} dropped because:", counted(summary.candidates, "candidate"),
                    with_commas(summary.candidates - summary.puzzles)),
        rows);
}

} // namespace

std::string summary_text(const pipeline::Summary& summary, const std::vector<std::string>& findings,
                         double seconds) {
    std::string text = fmt::format("Mined {} in {}: {}.\n", counted(summary.games, "game"),
                                   duration_text(seconds), counted(summary.puzzles, "new puzzle"));
    if (summary.copied_puzzles > 0) {
        text += fmt::format("Added {} from games that were mined before.\n",
                            counted(summary.copied_puzzles, "puzzle"));
    }
    text += tally_table("For the player:",
                        {{tally_of(summary.marks, store::Mark::found), "chances found"},
                         {tally_of(summary.marks, store::Mark::missed), "chances missed"},
                         {summary.exercises, "other mistakes, each now an exercise"},
                         {tally_of(summary.marks, store::Mark::allowed), "blunders allowed"}});
    text += candidates_table(summary);
    text += tally_table(
        "Games left out:",
        {{summary.already_mined, "mined already, with this engine and these settings"},
         {summary.skipped, "unreadable; each is named above"},
         {summary.without_player, "the player is neither White nor Black"},
         {summary.below_min_elo, "a player is unrated or below --min-elo"},
         {summary.set_aside, "set aside; each is named above, and the next run tries it again"}});
    if (summary.cut_short > 0) {
        text += fmt::format("{} read only up to a bad move; each is named above.\n",
                            counted(summary.cut_short, "game"));
    }
    if (summary.engine_faults > 0) {
        text += fmt::format("An engine failed and was restarted {}.\n",
                            counted(summary.engine_faults, "time"));
    }
    if (!findings.empty()) text += "What has cost most:\n";
    for (const std::string& sentence : findings) text += "  " + sentence + '\n';
    return text;
}

std::string summary_json(const pipeline::Summary& summary, const std::vector<std::string>& findings,
                         double seconds, bool interrupted) {
    nlohmann::ordered_json rejected;
    for (const mine::RejectionText& text : mine::rejections) {
        rejected[std::string(text.name)] = tally_of(summary.rejected, text.reason);
    }
    rejected["already_stored"] = summary.known_puzzles;
    nlohmann::ordered_json marks;
    for (const store::Mark mark : {store::Mark::found, store::Mark::missed, store::Mark::allowed}) {
        marks[std::string(base::word(mark))] = tally_of(summary.marks, mark);
    }
    const nlohmann::ordered_json report = {{"games", summary.games},
                                           {"skipped", summary.skipped},
                                           {"candidates", summary.candidates},
                                           {"puzzles", summary.puzzles},
                                           {"nodes", summary.nodes},
                                           {"seconds", std::round(1000 * seconds) / 1000},
                                           {"rejected", rejected},
                                           {"already_mined", summary.already_mined},
                                           {"without_player", summary.without_player},
                                           {"below_min_elo", summary.below_min_elo},
                                           {"set_aside", summary.set_aside},
                                           {"cut_short", summary.cut_short},
                                           {"near_misses", summary.near_misses.games_by_name()},
                                           {"copied_puzzles", summary.copied_puzzles},
                                           {"marks", marks},
                                           {"exercises", summary.exercises},
                                           {"findings", findings},
                                           {"engine_faults", summary.engine_faults},
                                           {"interrupted", interrupted}};
    return report.dump() + '\n';
}

} // namespace tactix::cli
