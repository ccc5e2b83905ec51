-- A turn at which a move has been called wrong at a glance.
CREATE TABLE turns (
    puzzle   INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    way      TEXT NOT NULL,              -- the moves from the puzzle's start to the turn
    defence  TEXT NOT NULL,              -- the author's line that was asked, if not the solution
    denied   TEXT NOT NULL,              -- those moves, until the turn has been checked for them
    failures INTEGER NOT NULL,           -- how often they were played
    evidence TEXT NOT NULL DEFAULT '',   -- the check's scores, written as a solution of one turn
    faults   INTEGER NOT NULL DEFAULT 0, -- of the engine, while on it
    retry_at INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (puzzle, revision, way, defence)
) STRICT, WITHOUT ROWID;

CREATE INDEX turns_to_check ON turns (faults, failures DESC) WHERE denied != '';
