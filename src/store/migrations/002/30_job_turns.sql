-- What a job is doing or waiting for; or, once it has ended with no puzzle, why.
ALTER TABLE jobs ADD COLUMN note TEXT NOT NULL DEFAULT '';
-- Of its upload; '' if none was named.
ALTER TABLE jobs ADD COLUMN encoding TEXT NOT NULL DEFAULT 'UTF-8';
-- An account's games become the job's upload. These are then set, and the cursor is saved under the
-- recipe once the games are mined.
ALTER TABLE jobs ADD COLUMN fetched_recipe INTEGER REFERENCES recipes;
ALTER TABLE jobs ADD COLUMN fetched_cursor TEXT NOT NULL DEFAULT '';
