-- The puzzles whose solutions a user has been given outside an attempt. They are never rated for
-- that user. No reference: a position stays known after its puzzle is erased.
CREATE TABLE disclosures (
    user      INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    puzzle_id TEXT NOT NULL,
    PRIMARY KEY (user, puzzle_id)
) STRICT, WITHOUT ROWID;

-- An attempt whose change of rating has been taken back.
CREATE TABLE refunds (
    attempt INTEGER PRIMARY KEY REFERENCES attempts ON DELETE CASCADE,
    at      INTEGER NOT NULL,
    rating  REAL NOT NULL, -- the user's, afterwards
    rd      REAL NOT NULL
) STRICT;

INSERT INTO refunds SELECT attempt, at, rating, rd FROM overturns JOIN attempts ON id = attempt WHERE rated;
ALTER TABLE overturns DROP COLUMN rating;
ALTER TABLE overturns DROP COLUMN rd;

-- `unrated` says why an attempt in a rated mode is not rated. `moves_puzzle` says that it changes
-- the puzzle's rating too.
ALTER TABLE open_attempts ADD COLUMN unrated TEXT;
ALTER TABLE open_attempts ADD COLUMN moves_puzzle INTEGER NOT NULL DEFAULT 0;
ALTER TABLE attempts ADD COLUMN unrated TEXT;
ALTER TABLE attempts RENAME COLUMN by_guest TO moves_puzzle;

DROP TRIGGER attempts_never_change;
UPDATE attempts SET
    moves_puzzle = rated AND mode = 'blitz' AND NOT moves_puzzle,
    unrated = CASE
        WHEN rated OR mode NOT IN ('blitz', 'standard') THEN NULL
        WHEN (SELECT goal FROM puzzles WHERE number = puzzle) = 'avoid' THEN 'exercise'
        WHEN first THEN 'hinted' ELSE 'met' END;
UPDATE open_attempts SET
    moves_puzzle = rated AND mode = 'blitz',
    unrated = CASE
        WHEN rated OR mode NOT IN ('blitz', 'standard') THEN NULL
        WHEN (SELECT goal FROM puzzles WHERE number = puzzle) = 'avoid' THEN 'exercise'
        WHEN first THEN 'hinted' ELSE 'met' END;
CREATE TRIGGER attempts_never_change BEFORE UPDATE ON attempts
WHEN new.user = old.user OR EXISTS (SELECT 1 FROM users WHERE id = old.user AND name IS NOT NULL)
BEGIN
    SELECT RAISE(ABORT, 'the log of attempts is append-only');
END;

-- What a Storm or a Streak was drawn by, as JSON.
ALTER TABLE runs ADD COLUMN filter TEXT NOT NULL DEFAULT '{}';
UPDATE runs SET filter = json_patch('{}', json_object('collection', collection, 'mark', mark))
WHERE subject IS NULL;
