-- The server keeps its searches in memory.
DROP TABLE evaluations;

-- A search that keeps failing is put off for ever longer.
ALTER TABLE appeals ADD COLUMN retry_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE reports ADD COLUMN faults INTEGER NOT NULL DEFAULT 0;
ALTER TABLE reports ADD COLUMN retry_at INTEGER NOT NULL DEFAULT 0;

-- The moves outside a puzzle's tree that a deep search has shown not to be wrong.
CREATE TABLE cleared_moves (
    puzzle  INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    line    TEXT NOT NULL,    -- from the puzzle's start, through its tree, to that move
    correct INTEGER NOT NULL, -- or else only good
    PRIMARY KEY (puzzle, line)
) STRICT, WITHOUT ROWID;

INSERT INTO cleared_moves SELECT puzzle, line, NOT playable FROM appeals
WHERE playable OR status IN ('granted', 'mended');
ALTER TABLE appeals DROP COLUMN playable;
