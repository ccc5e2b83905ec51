#pragma once

#include "rating/fsrs.hpp"
#include "store/context.hpp"
#include "words/message.hpp"

// All that differs between modes. Each mode has one file in a folder `modes`, and other code
// asks its rules and not its name.
namespace tactix::solving {

struct Attempt;
struct AttemptRequest;
struct NewAttempt;
struct RunRules;

// Which of an author's other defences an attempt asks: `all`, after the solution; or one `in_turn`,
// so that a user's attempts go through the solution and each of them.
enum class Defences { none, all, in_turn };

// Only `name` and `scope` are needed, and one of `choose` and `take`.
struct ModeRules {
    std::string_view name; // in the API and the database. Its title is the message "mode.NAME".

    // Users have a rating in this mode.
    bool rated = false;
    // An attempt's time counts for it, as well as its result.
    bool timed = false;
    // Its rating is the site's main one, which also rates the puzzles. One mode has this.
    bool main = false;

    // The user may stop the clock.
    bool breaks = false;
    // An attempt that is left stays open, with its clock stopped.
    bool stays_open_when_left = false;
    bool hints = false;
    Defences defences = Defences::none;
    // A request may name its puzzle. Then `scope`, `choose`, `take` and `opened` are left out.
    bool named_puzzles = false;
    bool retired_puzzles = false; // It may name a retired one too.
    // Even unrated, an attempt counts for something, so nothing else may show its solution.
    bool contested = false;
    // A failure puts the puzzle into the deck of failed ones.
    bool keeps_failures = false;
    // An attempt is a review of the puzzle's card.
    bool reviews = false;
    // Its attempts count towards today's plan.
    bool in_plan = false;
    // Its attempts make up runs that have a score.
    const RunRules* run = nullptr;

    // A request with the same scope resumes the attempt.
    std::string (*scope)(const AttemptRequest& request) = nullptr;
    // Whether an open attempt in this mode serves for the wanted one, though their scopes differ.
    bool (*resumes)(const Attempt& wanted, const Attempt& open) = nullptr;

    // These set the attempt's puzzle, or refuse. `choose` only reads, and may take long. `take` is
    // in the transaction that opens the attempt, and so is `opened`.
    void (*choose)(const NewAttempt& opening) = nullptr;
    void (*take)(const NewAttempt& opening) = nullptr;
    void (*opened)(const NewAttempt& opening) = nullptr;

    // What a solve or a failure changes. The attempt is in the log by now.
    void (*ended)(Database& database, const Attempt& attempt, rating::Grade grade) = nullptr;
    // Called last, after each move and after the end, whatever that was.
    void (*advanced)(Database& database, Attempt& attempt) = nullptr;
    // Undoes `ended` for a failure by a move that has proved to be good. The attempt has its new
    // result. It may add to the `news` that the user is told.
    void (*overturned)(Database& database, const Attempt& attempt, std::int64_t now,
                       std::vector<words::Message>& news) = nullptr;
};

class Mode {
public:
    Mode() = default;

    // A mode's file calls this once, as the program starts.
    static Mode add(const ModeRules& rules);

    // Refuses a name that no mode has.
    static Mode named(std::string_view name);
    // Those of which a rule holds, by name.
    static std::vector<Mode> with(bool ModeRules::* rule);
    static Mode main() { return with(&ModeRules::main).at(0); }

    // The titles of those, for a sentence; and their names, for "mode IN (...)".
    static words::List titles_with(bool ModeRules::* rule);
    static std::string sql_with(bool ModeRules::* rule);

    [[nodiscard]] words::Message title() const;
    const ModeRules* operator->() const { return rules_; }
    bool operator==(const Mode&) const = default;

private:
    explicit Mode(const ModeRules& rules) : rules_(&rules) {}

    const ModeRules* rules_ = nullptr;
};

} // namespace tactix::solving

template <>
struct tactix::store::TextForm<tactix::solving::Mode> {
    static std::string_view write(solving::Mode mode) { return mode->name; }
    static solving::Mode read(std::string_view name) { return solving::Mode::named(name); }
};
