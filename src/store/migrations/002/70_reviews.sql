-- A game that was mined for one of its players. Whoever owns the collection sees it, and nobody
-- else, shared or not. Numbers stand for the enums of src/review/review.hpp.
CREATE TABLE reviews (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    collection INTEGER REFERENCES collections ON DELETE CASCADE, -- NULL: the library
    game       INTEGER NOT NULL REFERENCES games,
    player     TEXT NOT NULL, -- as in recipes
    side       INTEGER NOT NULL,
    played_at  TEXT NOT NULL,
    outcome    INTEGER,
    opening    TEXT NOT NULL,
    speed      INTEGER,
    accuracy   REAL NOT NULL,
    had_win    INTEGER NOT NULL,
    moves      TEXT NOT NULL, -- the player's: three counts by phase, then three by time left
    scores     TEXT NOT NULL, -- of each position, for the side to move
    clocks     TEXT NOT NULL  -- seconds left after each move; '-' where unknown
) STRICT;
CREATE UNIQUE INDEX reviews_by_game ON reviews (game, side, ifnull(collection, 0));
CREATE INDEX reviews_by_collection ON reviews (collection, player, game, side);

-- The player's mistakes and blunders.
CREATE TABLE slips (
    review        INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,
    ply           INTEGER NOT NULL,
    loss          REAL NOT NULL,
    phase         INTEGER NOT NULL,
    time_left     INTEGER,
    motif         INTEGER, -- a theme
    allowed       INTEGER NOT NULL,
    while_winning INTEGER NOT NULL,
    puzzle        INTEGER REFERENCES puzzles,
    PRIMARY KEY (review, ply)
) STRICT, WITHOUT ROWID;

-- A game now stays for as long as it has a link or a review.
DROP TRIGGER forget_unlinked_game;
CREATE TRIGGER forget_unlinked_game AFTER DELETE ON links WHEN old.game IS NOT NULL
BEGIN
    DELETE FROM mined
    WHERE recipe = old.recipe AND digest = (SELECT digest FROM games WHERE id = old.game)
      AND NOT EXISTS (SELECT 1 FROM links WHERE game = old.game AND recipe = old.recipe);
    DELETE FROM games WHERE id = old.game AND NOT EXISTS (SELECT 1 FROM links WHERE game = old.game)
      AND NOT EXISTS (SELECT 1 FROM reviews WHERE game = old.game);
END;

CREATE TRIGGER forget_unreviewed_game AFTER DELETE ON reviews
WHEN NOT EXISTS (SELECT 1 FROM reviews WHERE game = old.game AND side = old.side)
BEGIN
    DELETE FROM mined WHERE recipe IN (SELECT id FROM recipes WHERE player != '')
      AND digest = (SELECT digest FROM games WHERE id = old.game);
    DELETE FROM games WHERE id = old.game AND NOT EXISTS (SELECT 1 FROM links WHERE game = old.game)
      AND NOT EXISTS (SELECT 1 FROM reviews WHERE game = old.game);
END;
