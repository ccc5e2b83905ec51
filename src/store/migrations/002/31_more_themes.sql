-- The bits of the themes from number 64. The index holds them and the goal, so that a search by
-- either reads nothing else.
ALTER TABLE puzzles ADD COLUMN more_themes INTEGER NOT NULL DEFAULT 0;
DROP INDEX puzzles_by_band;
CREATE INDEX puzzles_by_band
    ON puzzles (CAST(rating / 25 AS INTEGER), id, moves, themes, more_themes, goal)
    WHERE NOT retired;

-- Imported themes that Tactix does not define, such as `master`.
CREATE TABLE other_themes (
    puzzle INTEGER NOT NULL REFERENCES puzzles,
    name   TEXT NOT NULL COLLATE NOCASE,
    PRIMARY KEY (puzzle, name)
) STRICT, WITHOUT ROWID;
