-- A position that a user plays out against the engine.
CREATE TABLE drills (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    user        INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    kind        TEXT NOT NULL,    -- an ending of the course, or 'convert' or 'save' for an own game
    review      INTEGER REFERENCES reviews ON DELETE SET NULL, -- that game
    repeated    INTEGER NOT NULL, -- its card was there when it began
    fen         TEXT NOT NULL,    -- with the user to move
    moves       TEXT NOT NULL,    -- of both sides
    started_at  INTEGER NOT NULL,
    result      TEXT CHECK (result IN ('passed', 'failed', 'unsound')), -- NULL: under way
    finished_at INTEGER
) STRICT;
CREATE INDEX drills_by_user ON drills (user, kind);
CREATE INDEX drills_by_time ON drills (user, finished_at);
CREATE INDEX drills_by_review ON drills (review) WHERE review IS NOT NULL;

-- How well a user knows an ending, or can play out one of their games.
CREATE TABLE drill_cards (
    user        INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    kind        TEXT NOT NULL,
    review      INTEGER REFERENCES reviews ON DELETE CASCADE,
    stability   REAL NOT NULL,
    difficulty  REAL NOT NULL,
    reviewed_at INTEGER NOT NULL,
    due_at      INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX drill_cards_by_user ON drill_cards (user, kind, ifnull(review, 0));
CREATE INDEX drill_cards_by_review ON drill_cards (review) WHERE review IS NOT NULL;
