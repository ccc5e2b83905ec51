CREATE TABLE classes (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE -- whoever has it can join
) STRICT;

CREATE TABLE class_members (
    class          INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    user           INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    role           TEXT NOT NULL CHECK (role IN ('pupil', 'coach')),
    joined_at      INTEGER NOT NULL,
    founder        INTEGER NOT NULL,
    made_here      INTEGER NOT NULL, -- a coach of this class made the account
    shows_insights INTEGER NOT NULL,
    full_name      TEXT NOT NULL,    -- '' if none was given
    plays_as       TEXT NOT NULL,    -- other names in games, a line each
    PRIMARY KEY (class, user)
) STRICT, WITHOUT ROWID;

CREATE INDEX class_members_by_user ON class_members (user);

CREATE TABLE class_collections (
    collection INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
    class      INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    PRIMARY KEY (collection, class)
) STRICT, WITHOUT ROWID;

-- Who goes takes their collections along, and a class goes with the account of its last coach.
CREATE TRIGGER member_has_left AFTER DELETE ON class_members
BEGIN
    DELETE FROM class_collections
    WHERE class = old.class AND collection IN (SELECT id FROM collections WHERE owner = old.user);
    DELETE FROM classes WHERE id = old.class
      AND NOT EXISTS (SELECT 1 FROM class_members WHERE class = old.class AND role = 'coach');
END;

CREATE TABLE assignments (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    class    INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    name     TEXT NOT NULL,
    set_at   INTEGER NOT NULL,
    due_at   INTEGER,
    personal TEXT CHECK (personal IN ('level', 'mistakes')), -- NULL: the same for everybody
    count    INTEGER NOT NULL,
    -- The rest is kept to draw personal homework for a pupil who joins later.
    repeats     INTEGER NOT NULL,
    themes      INTEGER NOT NULL,
    more_themes INTEGER NOT NULL,
    min_rating  REAL,
    max_rating  REAL,
    min_moves   INTEGER,
    max_moves   INTEGER,
    goals       TEXT NOT NULL,
    collection  INTEGER, -- no reference: once it is deleted, nothing matches
    mark        TEXT,
    coach       INTEGER NOT NULL
) STRICT;

CREATE INDEX assignments_by_class ON assignments (class);

CREATE TABLE assigned_puzzles (
    id         INTEGER PRIMARY KEY,      -- gives their order
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    pupil      INTEGER REFERENCES users ON DELETE CASCADE, -- NULL: everybody
    puzzle     INTEGER NOT NULL REFERENCES puzzles,
    -- A collection of the coach's, in which the class may now see this one puzzle.
    lent_from  INTEGER REFERENCES collections ON DELETE SET NULL
) STRICT;

CREATE INDEX assigned_by_assignment ON assigned_puzzles (assignment, pupil);
CREATE INDEX assigned_by_puzzle ON assigned_puzzles (puzzle);
CREATE INDEX assigned_by_pupil ON assigned_puzzles (pupil) WHERE pupil IS NOT NULL;
CREATE INDEX assigned_by_lender ON assigned_puzzles (lent_from, puzzle) WHERE lent_from IS NOT NULL;

-- The class among whose pupils a job hands out its findings. No reference, as for `collection`.
ALTER TABLE jobs ADD COLUMN class INTEGER;
