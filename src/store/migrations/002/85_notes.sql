-- What an author wrote beside a puzzle. Like a game, it is seen by those who see where it was put.
CREATE TABLE notes (
    puzzle     INTEGER NOT NULL REFERENCES puzzles,
    collection INTEGER REFERENCES collections ON DELETE CASCADE, -- NULL: the library
    position   TEXT NOT NULL, -- the id that a mined puzzle of the position has
    title      TEXT NOT NULL,
    intro      TEXT NOT NULL,
    lines      TEXT NOT NULL  -- a row of text for each: moves in UCI, a tab, and the comment
) STRICT;

CREATE UNIQUE INDEX notes_by_puzzle ON notes (puzzle, ifnull(collection, 0));
CREATE INDEX notes_by_position ON notes (collection, position);
