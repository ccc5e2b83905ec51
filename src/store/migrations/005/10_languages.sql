-- The language of a class's sheets and of its new pupils.
ALTER TABLE classes ADD COLUMN language TEXT NOT NULL DEFAULT 'en';

-- The message for a name that the server chose, until the collection is renamed.
ALTER TABLE collections ADD COLUMN title TEXT;
UPDATE collections SET title = json_object(
    'key', iif(name = 'My games', 'collection.games', 'collection.puzzles'), 'arguments', json_object())
WHERE owner IS NOT NULL AND name IN ('My games', 'My puzzles');
UPDATE collections SET title = json_object(
    'key', 'collection.class_games', 'arguments', json_object('class', classes.name))
FROM classes WHERE classes.id = club AND collections.name = classes.name || ' games';

-- What a name is found by, and what it looks like as written and without case. Names from before
-- these may look alike, so none is unique.
ALTER TABLE users ADD COLUMN folded_name TEXT;
ALTER TABLE users ADD COLUMN name_skeleton TEXT;
ALTER TABLE users ADD COLUMN folded_skeleton TEXT;
UPDATE users SET folded_name = lower(name), name_skeleton = skeleton(name),
    folded_skeleton = skeleton(lower(name))
WHERE name IS NOT NULL;
CREATE INDEX users_by_folded_name ON users (folded_name) WHERE folded_name IS NOT NULL;
CREATE INDEX users_by_name_skeleton ON users (name_skeleton) WHERE name_skeleton IS NOT NULL;
CREATE INDEX users_by_folded_skeleton ON users (folded_skeleton) WHERE folded_skeleton IS NOT NULL;

-- The key in the QR code of a pupil's login card. It ends with their place in the class.
CREATE TABLE login_cards (
    key_hash BLOB PRIMARY KEY,
    class    INTEGER NOT NULL,
    user     INTEGER NOT NULL UNIQUE,
    FOREIGN KEY (class, user) REFERENCES class_members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
