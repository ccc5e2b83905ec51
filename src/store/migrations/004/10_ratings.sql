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
-- Format 1 did not keep when an attempt that timed out was left, so a cycle counts none of its time.
UPDATE attempts SET paused_ms = finished_at - started_at
WHERE result = 'timed_out' AND paused_ms = 0 AND cycle IS NOT NULL;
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

-- A user has a rating in each mode that has rated them.
ALTER TABLE mode_ratings RENAME TO ratings;
ALTER TABLE ratings RENAME COLUMN rated_at TO at;
INSERT INTO ratings (user, mode, rating, rd, at) SELECT id, 'blitz', rating, rd, rated_at FROM users
WHERE rating != 1500 OR rd != 350
   OR EXISTS (SELECT 1 FROM attempts WHERE user = users.id AND mode = 'blitz' AND rated AND result != 'lapsed');
ALTER TABLE users DROP COLUMN rating;
ALTER TABLE users DROP COLUMN rd;
ALTER TABLE users DROP COLUMN rated_at;

-- The log of attempts as it stands after appeals. Queries read this, and not `attempts`.
CREATE VIEW attempt_log AS
SELECT id, user, puzzle, revision, mode, first, deck, cycle, run, collection, mark, started_at,
    first_defence, later_defences, moves, hits, own_moves, hints, paused_ms, rated, unrated, moves_puzzle,
    ifnull((SELECT new_result FROM overturns WHERE attempt = a.id), result) AS result,
    finished_at, excused, score, puzzle_rating, puzzle_rd, rating_before, rating_after, rd_after,
    (SELECT move FROM overturns WHERE attempt = a.id) AS overturned_by,
    EXISTS (SELECT 1 FROM refunds WHERE attempt = a.id) AS refunded,
    max(0, finished_at - started_at - paused_ms) AS time_ms
FROM attempts AS a;
