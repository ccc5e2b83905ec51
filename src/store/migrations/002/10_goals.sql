-- Every puzzle has a goal. A mistake is written as a solution's branch is: move, score, refutation.

ALTER TABLE puzzles ADD COLUMN goal TEXT NOT NULL DEFAULT 'win';
ALTER TABLE puzzles ADD COLUMN mistake TEXT; -- the move to avoid, where no game of the viewer's gives one
ALTER TABLE puzzle_revisions ADD COLUMN goal TEXT NOT NULL DEFAULT 'win';

-- goal_of_line is the program's own function. Bit 54 of `themes` is the theme `equality`.
UPDATE puzzles SET goal = goal_of_line(fen, setup, solution, themes >> 54 & 1)
WHERE goal_of_line(fen, setup, solution, themes >> 54 & 1) != 'win';
UPDATE puzzle_revisions AS r SET goal = goal_of_line(p.fen, p.setup, r.solution, p.themes >> 54 & 1)
FROM puzzles AS p WHERE p.number = r.puzzle;

-- Format 1 retired every saving puzzle that it checked, for not winning. They come back, unless a
-- report names another cause.
CREATE TEMP TABLE restored AS
SELECT number FROM puzzles WHERE goal = 'hold' AND retired AND number NOT IN (
    SELECT puzzle FROM reports WHERE status = 'retired'
    AND reason NOT LIKE '% does not win. No fair puzzle is left in the position.'
    AND reason != 'The puzzle had already been retired.');
UPDATE puzzles SET retired = 0 WHERE number IN restored;
UPDATE reports SET status = 'upheld',
    reason = 'The puzzle asks to save the game, not to win it, and is back in play.'
WHERE status = 'retired' AND puzzle IN restored;
DROP TABLE restored;

-- A link's `ply` is -1, and its `setup` the null move, at a game's first position.
ALTER TABLE links ADD COLUMN mistake TEXT; -- what was played in the solver's seat, if it was one
ALTER TABLE links ADD COLUMN loss REAL;    -- what that gave away, in winning chances

-- When a game was played, as a Julian day. Its tags may give only a year or a month, or nothing.
CREATE VIEW game_days AS
SELECT g.id, (SELECT max(julianday(replace(replace(tag.value ->> 1, '??', '01'), '.', '-')))
              FROM json_each(g.tags) AS tag
              WHERE tag.value ->> 0 IN ('Date', 'UTCDate') AND tag.value ->> 1 GLOB '[12]???.??.??') AS day
FROM games AS g;

ALTER TABLE games ADD COLUMN day REAL;
UPDATE games SET day = (SELECT day FROM game_days WHERE game_days.id = games.id);

CREATE TRIGGER date_new_game AFTER INSERT ON games
BEGIN
    UPDATE games SET day = (SELECT day FROM game_days WHERE id = new.id) WHERE id = new.id;
END;
