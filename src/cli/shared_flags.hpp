#pragma once

#include "base/cores.hpp"
#include "base/text_decoder.hpp"
#include "cli/app.hpp"
#include "puzzle/goal.hpp"
#include "uci/process_engine.hpp"
#include "words/catalogue.hpp"

// The flags that several commands take.
namespace tactix::cli {

inline std::chrono::milliseconds milliseconds_of(double seconds) {
    return std::chrono::milliseconds(static_cast<std::int64_t>(1000 * seconds));
}

// The flags of the commands that run an engine on every core.
struct EngineFlags {
    static constexpr int most_jobs = 1024;

    int jobs = std::min(base::usable_cores(), most_jobs);
    std::string program;
    double timeout_seconds = 30;

    void add_to(Command& command, int least_jobs) {
        command.option("-j,--jobs N", jobs, "Engines to run at once").range(least_jobs, most_jobs);
        command.option("--engine PATH", program, "A UCI engine to use instead of Stockfish");
        command
            .option("--engine-timeout SECONDS", timeout_seconds,
                    "How late an engine's answer may be before it counts as hung")
            .range(0.1, 86400);
    }

    [[nodiscard]] uci::EngineOptions options() const {
        return {.program = program, .timeout = milliseconds_of(timeout_seconds)};
    }
};

// The goals that some lists of names have between them.
inline puzzle::GoalSet goals_named(const std::vector<std::string>& lists) {
    puzzle::GoalSet goals;
    for (const std::string& list : lists) {
        const auto named = puzzle::GoalSet::parse(list);
        if (!named) {
            throw UsageError("\"{}\" is no list of goals. They are {}, or all", list,
                             puzzle::GoalSet::all().text());
        }
        for (const puzzle::Goal goal : named->list()) goals.add(goal);
    }
    return goals;
}

inline void add_goal_filter(Command& command, std::vector<std::string>& lists) {
    command.option("--goal NAME", lists,
                   "Only this goal: mate, win, hold or avoid; repeat it for more");
}

inline void add_locales_flag(Command& command, std::string& folder) {
    command.option("--locales FOLDER", folder, "Lay its TAG.json files over the built-in languages")
        .environment("TACTIX_LOCALES");
}

// For the commands that write text for players.
class LanguageFlags {
public:
    void add_to(Command& command) {
        command.option("--language TAG", tag_, "The language of the text about puzzles and games");
        add_locales_flag(command, folder_);
    }

    // It lives as long as these flags do.
    const words::Language& load() {
        if (tag_ == words::english().tag() && folder_.empty()) return words::english();
        if (!catalogue_) catalogue_.emplace(folder_);
        if (const words::Language* const language = catalogue_->find(tag_)) return *language;
        throw UsageError("there is no language \"{}\". The languages are {}", tag_,
                         in_english(words::verbatim(words::list_of(catalogue_->tags()))));
    }

private:
    std::string tag_ = "en";
    std::string folder_;
    std::optional<words::Catalogue> catalogue_;
};

inline void add_encoding_flag(Command& command, std::string& name) {
    command
        .option("--encoding NAME", name,
                "The files' encoding, such as windows-1250, if the one assumed is wrong")
        .checked_by(base::check_encoding);
}

} // namespace tactix::cli
