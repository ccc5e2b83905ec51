-- The deepest search that the server has made of a move. The oldest rows go when there are many.
CREATE TABLE evaluations (
    position TEXT NOT NULL, -- a FEN without its counters
    move     TEXT NOT NULL,
    engine   TEXT NOT NULL,
    nodes    INTEGER NOT NULL,
    score    TEXT NOT NULL,
    hope     TEXT NOT NULL,
    line     TEXT NOT NULL,
    UNIQUE (position, move)
) STRICT;

-- A move outside a puzzle's tree that is to be searched deeply. Those 'queued' are the queue, and
-- those 'granted' wait for their puzzle's repair, after which they are 'mended'.
CREATE TABLE appeals (
    id       INTEGER PRIMARY KEY,
    puzzle   INTEGER NOT NULL REFERENCES puzzles,
    line     TEXT NOT NULL,    -- from the puzzle's start, through its tree, to that move
    revision INTEGER NOT NULL, -- of that tree
    status   TEXT NOT NULL CHECK (status IN ('queued', 'granted', 'mended', 'dismissed')),
    denied   INTEGER NOT NULL, -- somebody was told that the move is not correct
    faults   INTEGER NOT NULL DEFAULT 0, -- of the engine, while on it
    UNIQUE (puzzle, line)
) STRICT;

CREATE INDEX appeals_waiting ON appeals (status) WHERE status IN ('queued', 'granted');

-- Who played the move of a queued appeal.
CREATE TABLE appellants (
    appeal INTEGER NOT NULL REFERENCES appeals ON DELETE CASCADE,
    user   INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    PRIMARY KEY (appeal, user)
) STRICT, WITHOUT ROWID;

CREATE INDEX appellants_by_user ON appellants (user);

-- The log is never changed: an attempt with a row here has the result 'overturned'.
CREATE TABLE overturns (
    attempt INTEGER PRIMARY KEY REFERENCES attempts ON DELETE CASCADE,
    at      INTEGER NOT NULL,
    move    TEXT NOT NULL,  -- in SAN, with its number
    rating  REAL NOT NULL,  -- the user's, afterwards
    rd      REAL NOT NULL
) STRICT;

-- A guest moves no puzzle's rating, and may have registered since.
ALTER TABLE attempts ADD COLUMN by_guest INTEGER NOT NULL DEFAULT 0;

CREATE INDEX attempts_failed ON attempts (puzzle) WHERE result NOT IN ('solved', 'lapsed');

-- What a user is told on their next page. A row goes when they dismiss it.
CREATE TABLE notices (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    at   INTEGER NOT NULL,
    text TEXT NOT NULL,
    attempt INTEGER,
    report  INTEGER
) STRICT;

CREATE INDEX notices_by_user ON notices (user);

CREATE TABLE retirements (
    puzzle INTEGER PRIMARY KEY REFERENCES puzzles,
    reason TEXT NOT NULL
) STRICT;

INSERT OR IGNORE INTO retirements
SELECT puzzle, reason FROM reports JOIN puzzles ON number = puzzle
WHERE retired AND status = 'retired' AND reason != 'The puzzle had already been retired.'
ORDER BY reports.id DESC;

-- Each decision on a report. The report's own row has the latest.
CREATE TABLE report_events (
    id     INTEGER PRIMARY KEY,
    report INTEGER NOT NULL REFERENCES reports ON DELETE CASCADE,
    at     INTEGER NOT NULL,
    status TEXT NOT NULL,
    reason TEXT NOT NULL
) STRICT;

CREATE INDEX report_events_by_report ON report_events (report);
CREATE INDEX reports_by_puzzle ON reports (puzzle);

INSERT INTO report_events (report, at, status, reason)
SELECT id, created_at, status, reason FROM reports WHERE status != 'queued';
