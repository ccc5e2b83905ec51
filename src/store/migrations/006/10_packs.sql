-- Packs of puzzles for use offline. None expires, as a phone may bring its attempts at any time.
CREATE TABLE packs (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    user    INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    made_at INTEGER NOT NULL
) STRICT;
CREATE INDEX packs_by_user ON packs (user);

-- How a puzzle was put to a user, in that pack and in their later ones, until another row says
-- otherwise. A refill therefore adds rows only for what has changed.
CREATE TABLE packed_puzzles (
    user           INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    puzzle_id      TEXT NOT NULL,
    since_pack     INTEGER NOT NULL,
    puzzle         INTEGER REFERENCES puzzles ON DELETE SET NULL, -- NULL once it has been erased
    revision       INTEGER NOT NULL,
    kind           TEXT NOT NULL,
    assignment     INTEGER,
    deck           INTEGER,
    collection     INTEGER,
    mark           TEXT,
    first_defence  TEXT NOT NULL,
    later_defences TEXT NOT NULL,
    PRIMARY KEY (user, puzzle_id, since_pack)
) STRICT, WITHOUT ROWID;
CREATE INDEX packed_puzzles_by_puzzle ON packed_puzzles (puzzle);

-- The attempts that were made offline, by the keys that their devices gave them.
CREATE TABLE replayed_attempts (
    user    INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    key     TEXT NOT NULL,
    attempt INTEGER NOT NULL,
    PRIMARY KEY (user, key)
) STRICT, WITHOUT ROWID;
