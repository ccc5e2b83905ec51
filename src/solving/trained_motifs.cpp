#include "solving/trained_motifs.hpp"

#include "review/motif.hpp"

namespace tactix::solving {

void note_trained_motifs(Database& database, const Attempt& attempt, puzzle::ThemeSet themes) {
    // An exercise on a mistake need not have the tactic that the mistake allowed as a theme.
    for (const puzzle::Theme motif : database.all<puzzle::Theme>(
             "SELECT motif FROM slips CROSS JOIN reviews ON reviews.id = review"
             " CROSS JOIN collections ON collections.id = collection"
             " WHERE puzzle = ? AND owner = ? AND motif IS NOT NULL",
             attempt.puzzle, attempt.user))
        themes.add(motif);
    for (const puzzle::Theme motif : review::motifs) {
        if (!themes.contains(motif)) continue;
        database.execute("INSERT INTO trained_motifs VALUES (?1, ?2, ?3)"
                         " ON CONFLICT DO UPDATE SET since = ?3 WHERE since > ?3",
                         attempt.user, motif, attempt.ending->finished_at);
    }
}

std::optional<std::int64_t> trained_since(Database& database, UserId user, puzzle::Theme motif) {
    return database.value<std::int64_t>(
        "SELECT since FROM trained_motifs WHERE user = ? AND motif = ?", user, motif);
}

} // namespace tactix::solving
