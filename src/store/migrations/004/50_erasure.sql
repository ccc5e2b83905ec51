-- A puzzle is erased once no library, collection, homework or attempt holds it.
CREATE VIEW unheld_puzzles AS
SELECT number FROM puzzles AS p WHERE NOT in_library
  AND NOT EXISTS (SELECT 1 FROM links WHERE puzzle = p.number)
  AND NOT EXISTS (SELECT 1 FROM assigned_puzzles WHERE puzzle = p.number)
  AND NOT EXISTS (SELECT 1 FROM attempts WHERE puzzle = p.number)
  AND NOT EXISTS (SELECT 1 FROM open_attempts WHERE puzzle = p.number);

DROP INDEX attempts_failed;
CREATE INDEX attempts_by_puzzle ON attempts (puzzle);
CREATE INDEX open_attempts_by_puzzle ON open_attempts (puzzle);
CREATE INDEX deck_puzzles_by_puzzle ON deck_puzzles (puzzle);
CREATE INDEX cards_by_puzzle ON cards (puzzle);
CREATE INDEX slips_by_puzzle ON slips (puzzle) WHERE puzzle IS NOT NULL;
CREATE INDEX links_by_recipe ON links (recipe) WHERE recipe IS NOT NULL;

-- Deleting a row here erases its puzzle. It is a queue, so that a large collection goes in many
-- short transactions.
CREATE TABLE puzzles_to_erase (puzzle INTEGER PRIMARY KEY) STRICT;

CREATE TRIGGER erase_puzzle AFTER DELETE ON puzzles_to_erase
WHEN EXISTS (SELECT 1 FROM unheld_puzzles WHERE number = old.puzzle)
BEGIN
    UPDATE slips SET puzzle = NULL WHERE puzzle = old.puzzle;
    DELETE FROM appeals WHERE puzzle = old.puzzle;
    DELETE FROM cards WHERE puzzle = old.puzzle;
    DELETE FROM deck_puzzles WHERE puzzle = old.puzzle;
    DELETE FROM listings WHERE puzzle = old.puzzle;
    DELETE FROM notes WHERE puzzle = old.puzzle;
    DELETE FROM other_themes WHERE puzzle = old.puzzle;
    DELETE FROM puzzle_revisions WHERE puzzle = old.puzzle;
    DELETE FROM reports WHERE puzzle = old.puzzle;
    DELETE FROM retirements WHERE puzzle = old.puzzle;
    DELETE FROM puzzles WHERE number = old.puzzle;
END;

CREATE TRIGGER release_link AFTER DELETE ON links
BEGIN
    INSERT INTO puzzles_to_erase SELECT number FROM unheld_puzzles WHERE number = old.puzzle
    ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER release_assigned_puzzle AFTER DELETE ON assigned_puzzles
BEGIN
    INSERT INTO puzzles_to_erase SELECT number FROM unheld_puzzles WHERE number = old.puzzle
    ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER release_attempt AFTER DELETE ON attempts
BEGIN
    INSERT INTO puzzles_to_erase SELECT number FROM unheld_puzzles WHERE number = old.puzzle
    ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER release_open_attempt AFTER DELETE ON open_attempts
BEGIN
    INSERT INTO puzzles_to_erase SELECT number FROM unheld_puzzles WHERE number = old.puzzle
    ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER release_library_puzzle AFTER UPDATE OF in_library ON puzzles WHEN NOT new.in_library
BEGIN
    INSERT INTO puzzles_to_erase SELECT number FROM unheld_puzzles WHERE number = old.number
    ON CONFLICT DO NOTHING;
END;

-- Recipes for a player of whose games nothing is left.
CREATE VIEW unheld_recipes AS
SELECT id FROM recipes AS r WHERE player NOT IN ('', '(erased ' || id || ')')
  AND NOT EXISTS (SELECT 1 FROM links WHERE recipe = r.id)
  AND id NOT IN (SELECT recipe FROM cursors)
  AND NOT EXISTS (SELECT 1 FROM jobs WHERE status IN ('queued', 'running') AND fetched_config = r.id)
  AND player NOT IN (SELECT player FROM reviews);

-- The row stays, as others' puzzles may have been mined by it. It loses the name and its games.
CREATE TRIGGER erase_players AFTER DELETE ON collections
BEGIN
    DELETE FROM mined WHERE recipe IN unheld_recipes;
    UPDATE recipes SET player = '(erased ' || id || ')' WHERE id IN unheld_recipes;
END;

-- What earlier formats left behind.
INSERT INTO puzzles_to_erase SELECT number FROM unheld_puzzles;
DELETE FROM puzzles_to_erase;
DELETE FROM mined WHERE recipe IN unheld_recipes;
UPDATE recipes SET player = '(erased ' || id || ')' WHERE id IN unheld_recipes;
