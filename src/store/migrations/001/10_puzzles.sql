-- What mining and importing produce. docs/storage.md explains how the tables fit together.

-- An engine with one set of miner settings. A game counts as mined per recipe.
CREATE TABLE recipes (
    id       INTEGER PRIMARY KEY,
    engine   TEXT NOT NULL,
    settings TEXT NOT NULL,                -- one line, with the rules version
    player   TEXT NOT NULL,                -- '' unless mined for one player
    UNIQUE (engine, settings, player)
) STRICT;

-- The ledger: a row is committed together with the game's puzzles.
CREATE TABLE mined (
    recipe INTEGER NOT NULL REFERENCES recipes,
    digest BLOB NOT NULL,                  -- of the game's players, date, start and moves
    PRIMARY KEY (recipe, digest)
) STRICT, WITHOUT ROWID;

-- How far the games of an account on a chess site have been fetched and mined.
CREATE TABLE cursors (
    recipe     INTEGER NOT NULL REFERENCES recipes,
    collection INTEGER REFERENCES collections ON DELETE CASCADE,
    source     TEXT NOT NULL,
    cursor     TEXT NOT NULL
) STRICT;

CREATE UNIQUE INDEX cursors_by_source ON cursors (recipe, ifnull(collection, 0), source);

-- Only the games that gave a puzzle.
CREATE TABLE games (
    id        INTEGER PRIMARY KEY,
    digest    BLOB NOT NULL UNIQUE,
    tags      TEXT NOT NULL,               -- JSON: [[name, value], ...]
    start_fen TEXT NOT NULL,
    moves     TEXT NOT NULL                -- UCI, separated by spaces
) STRICT;

CREATE TABLE puzzles (
    number     INTEGER PRIMARY KEY,        -- what other tables refer to; rows are never deleted
    id         TEXT NOT NULL UNIQUE,
    rating     REAL NOT NULL,
    rd         REAL NOT NULL,
    themes     INTEGER NOT NULL,           -- a bit set
    moves      INTEGER NOT NULL,           -- solver moves in the main line
    in_library INTEGER NOT NULL,           -- mined or imported outside any collection: seen by all
    retired    INTEGER NOT NULL DEFAULT 0,
    revision   INTEGER NOT NULL DEFAULT 1,
    recipe     INTEGER REFERENCES recipes, -- NULL if imported
    fen        TEXT NOT NULL,
    setup      TEXT NOT NULL,
    score_before TEXT,
    solution   TEXT NOT NULL
) STRICT;

-- The trainer walks bands of 25 rating points outward, each from a random id.
CREATE INDEX puzzles_by_band ON puzzles (CAST(rating / 25 AS INTEGER), id, moves, themes) WHERE NOT retired;

-- Solutions as they were before a repair.
CREATE TABLE puzzle_revisions (
    puzzle   INTEGER NOT NULL REFERENCES puzzles,
    revision INTEGER NOT NULL,
    recipe   INTEGER REFERENCES recipes,
    solution TEXT NOT NULL,
    PRIMARY KEY (puzzle, revision)
) STRICT, WITHOUT ROWID;

CREATE TABLE collections (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    owner  INTEGER,                        -- a user; NULL if the site's own
    name   TEXT NOT NULL,
    shared INTEGER NOT NULL
) STRICT;

CREATE UNIQUE INDEX collections_by_name ON collections (ifnull(owner, 0), name);

-- Where a puzzle came from, and who may see that.
CREATE TABLE links (
    puzzle     INTEGER NOT NULL REFERENCES puzzles,
    collection INTEGER REFERENCES collections ON DELETE CASCADE, -- NULL: the library
    game       INTEGER REFERENCES games,   -- NULL: imported into a collection
    recipe     INTEGER REFERENCES recipes,
    ply        INTEGER,                    -- index of the setup move in the game, from 0
    fen        TEXT,                       -- the position before that move
    setup      TEXT,
    mark       TEXT CHECK (mark IN ('found', 'missed', 'allowed'))
) STRICT;

CREATE UNIQUE INDEX links_by_puzzle
    ON links (puzzle, ifnull(collection, 0), ifnull(game, 0), ifnull(recipe, 0), ifnull(ply, 0));
CREATE INDEX links_by_collection ON links (collection, puzzle) WHERE collection IS NOT NULL;
CREATE INDEX links_by_game ON links (game, recipe) WHERE game IS NOT NULL;

-- A deleted collection takes along the games that only it held. They no longer count as mined,
-- so that mining them again brings their puzzles back.
CREATE TRIGGER forget_unlinked_game AFTER DELETE ON links WHEN old.game IS NOT NULL
BEGIN
    DELETE FROM mined
    WHERE recipe = old.recipe AND digest = (SELECT digest FROM games WHERE id = old.game)
      AND NOT EXISTS (SELECT 1 FROM links WHERE game = old.game AND recipe = old.recipe);
    DELETE FROM games WHERE id = old.game AND NOT EXISTS (SELECT 1 FROM links WHERE game = old.game);
END;
