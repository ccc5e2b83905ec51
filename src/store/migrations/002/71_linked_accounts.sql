-- An account on a chess site whose new games are fetched daily, into the collection.
CREATE TABLE linked_accounts (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user       INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    source     TEXT NOT NULL, -- 'lichess:name'
    collection INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
    asked_at   INTEGER NOT NULL,
    UNIQUE (user, source)
) STRICT;
