-- The author's notes as they were when the puzzle was set, in the form that `notes` has. They serve
-- once the puzzle has left its collection.
ALTER TABLE assigned_puzzles ADD COLUMN title TEXT;
ALTER TABLE assigned_puzzles ADD COLUMN intro TEXT;
ALTER TABLE assigned_puzzles ADD COLUMN lines TEXT;
UPDATE assigned_puzzles AS given SET (title, intro, lines) =
    (SELECT title, intro, lines FROM notes WHERE puzzle = given.puzzle AND collection = given.lent_from);

DELETE FROM open_attempts
WHERE mode = 'homework' AND scope NOT IN (SELECT 'assignment ' || id FROM assignments);

-- What a class knew of somebody who has left, for when they come back.
CREATE TABLE former_members (
    class     INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    user      INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    made_here INTEGER NOT NULL,
    full_name TEXT NOT NULL,
    plays_as  TEXT NOT NULL,
    PRIMARY KEY (user, class)
) STRICT, WITHOUT ROWID;

-- A coach gave the password, and nobody has logged in with it yet.
ALTER TABLE users ADD COLUMN password_unused INTEGER NOT NULL DEFAULT 0;
UPDATE users SET password_unused = 1
WHERE attempts = 0 AND id IN (SELECT user FROM class_members WHERE made_here)
  AND id NOT IN (SELECT user FROM logins);

-- The class whose games a collection takes, whatever either is called.
ALTER TABLE collections ADD COLUMN club INTEGER REFERENCES classes ON DELETE SET NULL;
UPDATE collections SET club = (
    SELECT classes.id FROM classes JOIN class_members ON class = classes.id
    WHERE user = owner AND classes.name || ' games' = collections.name);

-- So that a Lichess link names a puzzle.
CREATE INDEX listings_by_id ON listings (id);
