#include "solving/own_notes.hpp"

#include "accounts/access.hpp"

namespace tactix::solving {

void write_own_note(const Context& context, UserId user, std::string_view puzzle_id,
                    const OwnNoteRequest& request) {
    constexpr int most_notes = 2000;
    context.pool.write([&](Database& database) {
        // One can be deleted even if its puzzle is no longer the user's to see.
        const int replaced = database.execute("DELETE FROM own_notes WHERE user = ? AND puzzle = "
                                              "(SELECT number FROM puzzles WHERE id = ?)",
                                              user, puzzle_id);
        const bool is_blank = request.text.find_first_not_of(" \t\r\n") == std::string::npos;
        if (is_blank && replaced > 0) return;
        const PuzzleNumber puzzle = accounts::visible_puzzle(database, puzzle_id, user).number;
        if (is_blank) return;
        if (database.count("own_notes WHERE user = ?", user) >= most_notes)
            throw Refusal(Fault::conflict, "error.too_many.notes", {{"most", most_notes}});
        database.execute("REPLACE INTO own_notes VALUES (?, ?, ?, ?)", user, puzzle, request.text,
                         context.clock());
    });
}

std::optional<std::string> own_note_on(Database& database, UserId user, PuzzleNumber puzzle) {
    return database.value<std::string>("SELECT text FROM own_notes WHERE user = ? AND puzzle = ?",
                                       user, puzzle);
}

std::vector<OwnNote> own_notes_of(Database& database, UserId user) {
    return database.all<OwnNote>("SELECT id AS puzzle, fen, setup, text, at FROM own_notes AS own"
                                 " JOIN puzzles ON number = own.puzzle WHERE user = ?"
                                 " ORDER BY at DESC, own.rowid DESC",
                                 user);
}

std::vector<OwnNote> list_own_notes(const Context& context, UserId user) {
    return context.pool.read([&](Database& database) { return own_notes_of(database, user); });
}

} // namespace tactix::solving
