-- What the trainer keeps. Times are milliseconds since 1970.

CREATE TABLE users (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    name           TEXT UNIQUE COLLATE NOCASE, -- NULL: a guest
    password_hash  TEXT NOT NULL DEFAULT '',
    admin          INTEGER NOT NULL DEFAULT 0,
    created_at     INTEGER NOT NULL,
    rating         REAL NOT NULL,
    rd             REAL NOT NULL,              -- as it was at rated_at
    rated_at       INTEGER NOT NULL,
    attempts       INTEGER NOT NULL DEFAULT 0,
    solved         INTEGER NOT NULL DEFAULT 0,
    settings       TEXT NOT NULL DEFAULT '{}'  -- JSON: only what the user has changed
) STRICT;

CREATE TRIGGER delete_users_collections AFTER DELETE ON users
BEGIN
    DELETE FROM collections WHERE owner = old.id;
END;

CREATE TABLE logins (
    token_hash BLOB PRIMARY KEY,
    user       INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX logins_by_user ON logins (user);

-- Attempts under way. When one ends, it moves to `attempts` with the same id.
CREATE TABLE open_attempts (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user       INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    puzzle     INTEGER NOT NULL REFERENCES puzzles,
    revision   INTEGER NOT NULL, -- of the solution that judges it
    mode       TEXT NOT NULL CHECK (mode IN ('blitz', 'memorize', 'practice')),
    first      INTEGER NOT NULL, -- the user had never met the puzzle
    rated      INTEGER NOT NULL,
    deck       INTEGER,
    cycle      INTEGER,          -- of a Woodpecker deck
    started_at INTEGER NOT NULL,
    moves      TEXT NOT NULL,    -- every move that the user played, in UCI, separated by spaces
    hints      INTEGER NOT NULL,
    turn_hints INTEGER NOT NULL, -- those since the last correct move
    scope      TEXT NOT NULL,    -- a request with the same scope resumes the attempt
    touched_at INTEGER NOT NULL  -- the start, or the last move
) STRICT;

CREATE INDEX open_attempts_by_user ON open_attempts (user, puzzle);

-- The log. Columns up to `hints` are those of `open_attempts`.
CREATE TABLE attempts (
    id            INTEGER PRIMARY KEY,
    user          INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    puzzle        INTEGER NOT NULL REFERENCES puzzles,
    revision      INTEGER NOT NULL,
    mode          TEXT NOT NULL,
    first         INTEGER NOT NULL,
    rated         INTEGER NOT NULL,
    deck          INTEGER,
    cycle         INTEGER,
    started_at    INTEGER NOT NULL,
    moves         TEXT NOT NULL,
    hints         INTEGER NOT NULL,
    result        TEXT NOT NULL CHECK (result IN ('solved', 'wrong', 'not_best', 'gave_up', 'timed_out', 'lapsed')),
    finished_at   INTEGER NOT NULL,
    score         REAL NOT NULL,
    puzzle_rating REAL NOT NULL, -- before the attempt
    puzzle_rd     REAL NOT NULL,
    rating_before REAL NOT NULL, -- the user's
    rating_after  REAL NOT NULL,
    rd_after      REAL NOT NULL
) STRICT;

CREATE INDEX attempts_by_user ON attempts (user);
CREATE INDEX attempts_by_user_and_puzzle ON attempts (user, puzzle);
CREATE INDEX attempts_by_cycle ON attempts (deck, cycle) WHERE cycle IS NOT NULL;

CREATE TRIGGER attempts_never_change BEFORE UPDATE ON attempts
BEGIN
    SELECT RAISE(ABORT, 'the log of attempts is append-only');
END;

CREATE TRIGGER attempts_go_only_with_their_user BEFORE DELETE ON attempts
WHEN EXISTS (SELECT 1 FROM users WHERE id = old.user)
BEGIN
    SELECT RAISE(ABORT, 'the log of attempts is append-only');
END;

CREATE TABLE decks (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    user  INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    kind  TEXT NOT NULL CHECK (kind IN ('failed', 'starred', 'spaced', 'woodpecker')),
    name  TEXT NOT NULL,
    cycle INTEGER NOT NULL DEFAULT 1 -- Woodpecker: the one under way
) STRICT;

CREATE INDEX decks_by_user ON decks (user, kind);

CREATE TABLE deck_puzzles (
    deck        INTEGER NOT NULL REFERENCES decks ON DELETE CASCADE,
    puzzle      INTEGER NOT NULL REFERENCES puzzles,
    position    INTEGER NOT NULL,           -- only its order matters
    cycles_done INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (deck, puzzle)
) STRICT, WITHOUT ROWID;

-- How well a user remembers a puzzle, whichever of their decks it is in.
CREATE TABLE cards (
    user        INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    puzzle      INTEGER NOT NULL REFERENCES puzzles,
    stability   REAL NOT NULL,
    difficulty  REAL NOT NULL,
    reviewed_at INTEGER NOT NULL,
    due_at      INTEGER NOT NULL,
    PRIMARY KEY (user, puzzle)
) STRICT, WITHOUT ROWID;

-- The rows with the status 'queued' are the queue of deep searches, which so survives a restart.
CREATE TABLE reports (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    user            INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    puzzle          INTEGER NOT NULL REFERENCES puzzles,
    revision        INTEGER NOT NULL,
    mode            TEXT NOT NULL,
    solution        TEXT NOT NULL, -- SAN
    score           TEXT NOT NULL,
    program         TEXT NOT NULL,
    seconds         REAL NOT NULL,
    next_best_score TEXT NOT NULL,
    comment         TEXT NOT NULL,
    created_at      INTEGER NOT NULL,
    status          TEXT NOT NULL CHECK (status IN ('queued', 'upheld', 'repaired', 'retired')),
    reason          TEXT NOT NULL
) STRICT;

CREATE INDEX reports_by_user ON reports (user);
CREATE INDEX reports_queued ON reports (id) WHERE status = 'queued';
