ALTER TABLE puzzles ADD COLUMN interest INTEGER; -- 0 to 100; NULL if unknown

-- A puzzle keeps its recipe through repairs, which use its settings. Earlier formats left the recipe
-- with the old solution.
UPDATE puzzles AS p
SET recipe = (SELECT r.recipe FROM puzzle_revisions AS r
              WHERE r.puzzle = p.number AND r.recipe IS NOT NULL ORDER BY r.revision DESC)
WHERE p.recipe IS NULL AND p.number IN (SELECT puzzle FROM puzzle_revisions);

-- As puzzles_by_band. Saving puzzles are few, and finding one must not read all the others.
CREATE INDEX saving_puzzles_by_band
    ON puzzles (CAST(rating / 25 AS INTEGER), id, moves, themes, more_themes)
    WHERE NOT retired AND goal = 'hold';
