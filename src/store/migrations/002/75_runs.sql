-- The program knows which modes there are. The table stays, and with it the count of its ids.
ALTER TABLE open_attempts RENAME COLUMN mode TO checked_mode;
ALTER TABLE open_attempts ADD COLUMN mode TEXT NOT NULL DEFAULT '';
UPDATE open_attempts SET mode = checked_mode;
ALTER TABLE open_attempts DROP COLUMN checked_mode;

-- A sequence of one user's attempts: a Storm, a Streak, a cycle through a Woodpecker deck.
CREATE TABLE runs (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user       INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    mode       TEXT NOT NULL,
    subject    INTEGER,                    -- what it goes through, such as a deck
    round      INTEGER,                    -- for which time
    started_at INTEGER NOT NULL,
    puzzles    TEXT NOT NULL DEFAULT '',   -- without a subject: their numbers, separated by spaces
    served     INTEGER NOT NULL DEFAULT 0, -- how many of those are behind it
    collection INTEGER,                    -- the set that they were drawn from
    mark       TEXT,
    score      INTEGER NOT NULL DEFAULT 0,
    ending     TEXT                        -- NULL while it goes on
) STRICT;

CREATE INDEX runs_by_user ON runs (user, mode);
CREATE UNIQUE INDEX runs_by_subject ON runs (mode, subject, round, user) WHERE subject IS NOT NULL;

ALTER TABLE open_attempts ADD COLUMN run INTEGER;
ALTER TABLE attempts ADD COLUMN run INTEGER;
-- How many of the moves were correct. Format 1 did not count them.
ALTER TABLE open_attempts ADD COLUMN hits INTEGER NOT NULL DEFAULT 0;
ALTER TABLE attempts ADD COLUMN hits INTEGER NOT NULL DEFAULT 0;
-- A failure that costs its run nothing: a skip, or a move that may be good.
ALTER TABLE attempts ADD COLUMN excused INTEGER NOT NULL DEFAULT 0;
-- The attempt ends when its clock shows this.
ALTER TABLE open_attempts ADD COLUMN time_limit_ms INTEGER;

INSERT INTO runs (user, mode, subject, round, started_at)
SELECT user, 'memorize', deck, cycle, min(started_at) FROM (
    SELECT user, deck, cycle, started_at FROM attempts
    UNION ALL SELECT user, deck, cycle, started_at FROM open_attempts)
WHERE deck IS NOT NULL AND cycle IS NOT NULL GROUP BY deck, cycle, user;

DROP TRIGGER attempts_never_change;
UPDATE attempts SET run = (SELECT id FROM runs
    WHERE runs.mode = 'memorize' AND subject = deck AND round = cycle) WHERE cycle IS NOT NULL;
UPDATE open_attempts SET run = (SELECT id FROM runs
    WHERE runs.mode = 'memorize' AND subject = deck AND round = cycle) WHERE cycle IS NOT NULL;
CREATE TRIGGER attempts_never_change BEFORE UPDATE ON attempts
WHEN new.user = old.user OR EXISTS (SELECT 1 FROM users WHERE id = old.user AND name IS NOT NULL)
BEGIN
    SELECT RAISE(ABORT, 'the log of attempts is append-only');
END;

DROP INDEX attempts_by_cycle;
CREATE INDEX attempts_by_run ON attempts (run) WHERE run IS NOT NULL;

-- A user's rating in a mode other than Blitz, whose rating is in `users`.
CREATE TABLE mode_ratings (
    user     INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    mode     TEXT NOT NULL,
    rating   REAL NOT NULL,
    rd       REAL NOT NULL, -- as it was at rated_at
    rated_at INTEGER NOT NULL,
    PRIMARY KEY (user, mode)
) STRICT, WITHOUT ROWID;
