-- Time between an attempt's start and its end for which its clock stood still.
ALTER TABLE attempts ADD COLUMN paused_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE open_attempts ADD COLUMN paused_ms INTEGER NOT NULL DEFAULT 0;
-- While the clock stands: since when. That stretch is not yet in paused_ms.
ALTER TABLE open_attempts ADD COLUMN paused_at INTEGER;

-- A pass through a set of Practice puzzles, in which each is given once.
CREATE TABLE practice_rounds (
    user          INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    scope         TEXT NOT NULL,
    first_attempt INTEGER NOT NULL,
    PRIMARY KEY (user, scope)
) STRICT, WITHOUT ROWID;

-- Format 1 had no lowest rating.
UPDATE users SET rating = 100 WHERE rating < 100;
