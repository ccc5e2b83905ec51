CREATE TABLE lessons (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    class       INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    started_at  INTEGER NOT NULL,
    touched_at  INTEGER NOT NULL, -- the coach's last action
    ended_at    INTEGER,
    shows_names INTEGER NOT NULL,
    -- What is on show: one of its questions or races, or nothing.
    question    INTEGER,
    race        INTEGER,
    -- The line that the coach is playing through from the question, and how much of it is played.
    line        TEXT NOT NULL,
    ply         INTEGER NOT NULL
) STRICT;
CREATE INDEX lessons_by_class ON lessons (class);

-- One turn of a puzzle, or a position of the coach's. It keeps all that it needs to be judged.
CREATE TABLE lesson_questions (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    lesson     INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
    number     INTEGER NOT NULL, -- The turns of one combination share it.
    turn       INTEGER NOT NULL,
    puzzle     INTEGER REFERENCES puzzles ON DELETE SET NULL,
    revision   INTEGER NOT NULL,
    rating     REAL,             -- the puzzle's, where an answer tells of a pupil's level
    rd         REAL,
    fen        TEXT NOT NULL,    -- as in `puzzles`, but for this turn
    setup      TEXT NOT NULL,
    goal       TEXT NOT NULL,
    solution   TEXT NOT NULL,    -- from this turn on; '' until the engine has found one
    asked_at   INTEGER NOT NULL,
    stage      TEXT NOT NULL CHECK (stage IN ('open', 'revealed', 'explained'))
) STRICT;
CREATE INDEX lesson_questions_by_lesson ON lesson_questions (lesson);
CREATE INDEX lesson_questions_by_puzzle ON lesson_questions (puzzle) WHERE puzzle IS NOT NULL;

CREATE TABLE lesson_answers (
    question INTEGER NOT NULL REFERENCES lesson_questions ON DELETE CASCADE,
    user     INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    move     TEXT NOT NULL,
    PRIMARY KEY (question, user)
) STRICT, WITHOUT ROWID;
CREATE INDEX lesson_answers_by_user ON lesson_answers (user);

-- Each move that somebody has answered with.
CREATE TABLE lesson_verdicts (
    question   INTEGER NOT NULL REFERENCES lesson_questions ON DELETE CASCADE,
    move       TEXT NOT NULL,
    verdict    TEXT CHECK (verdict IN ('correct', 'good', 'wrong')), -- NULL: not yet judged
    refutation TEXT,             -- as a puzzle's `mistake`
    settled    INTEGER NOT NULL, -- no further search is to be made
    PRIMARY KEY (question, move)
) STRICT, WITHOUT ROWID;
CREATE INDEX lesson_verdicts_to_settle ON lesson_verdicts (question) WHERE NOT settled;

CREATE TABLE races (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    lesson  INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
    puzzles TEXT NOT NULL, -- everybody's, as in `runs`; '' if each has their own level's
    stopped INTEGER NOT NULL
) STRICT;
CREATE INDEX races_by_lesson ON races (lesson);

CREATE TABLE racers (
    race INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    lane INTEGER NOT NULL, -- what the standings call them while names are hidden
    run  INTEGER NOT NULL,
    PRIMARY KEY (race, user)
) STRICT, WITHOUT ROWID;
CREATE INDEX racers_by_user ON racers (user);

-- Nothing is left of an answer whose user has gone.
CREATE TRIGGER forget_lesson_answer AFTER DELETE ON lesson_answers
WHEN NOT EXISTS (SELECT 1 FROM lesson_answers WHERE question = old.question AND move = old.move)
BEGIN
    DELETE FROM lesson_verdicts WHERE question = old.question AND move = old.move;
END;
