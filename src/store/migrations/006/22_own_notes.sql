-- What a user has written on a puzzle, for themselves alone. `notes` has what authors wrote.
CREATE TABLE own_notes (
    user   INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    puzzle INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    text   TEXT NOT NULL,
    at     INTEGER NOT NULL,
    PRIMARY KEY (user, puzzle)
) STRICT;
CREATE INDEX own_notes_by_puzzle ON own_notes (puzzle);
