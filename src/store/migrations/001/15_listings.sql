-- What an imported Lichess row said besides the puzzle, kept so that export can say it again.
CREATE TABLE listings (
    puzzle     INTEGER PRIMARY KEY REFERENCES puzzles,
    id         TEXT NOT NULL,
    popularity INTEGER NOT NULL,
    plays      INTEGER NOT NULL,
    game_url   TEXT NOT NULL,
    openings   TEXT NOT NULL
) STRICT;
