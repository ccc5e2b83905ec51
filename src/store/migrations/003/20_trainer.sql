-- The solver is not told whether to win or to save the game.
ALTER TABLE open_attempts ADD COLUMN goal_hidden INTEGER NOT NULL DEFAULT 0;

-- A move may prove to be neither correct nor wrong. Its appeal is then 'dismissed', and the attempts
-- in which it was called wrong get the result 'playable'.
ALTER TABLE appeals ADD COLUMN playable INTEGER NOT NULL DEFAULT 0;
ALTER TABLE overturns ADD COLUMN new_result TEXT NOT NULL DEFAULT 'overturned';

-- What administrators decide for the whole site. It has one row.
CREATE TABLE site (
    registration_open INTEGER NOT NULL
) STRICT;

INSERT INTO site VALUES (1);
