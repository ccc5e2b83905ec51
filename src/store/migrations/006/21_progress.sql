-- The attempts that count as training, for today's plan and the calendar.
CREATE INDEX attempts_by_time ON attempts (user, finished_at) WHERE result NOT IN ('lapsed', 'timed_out');

-- When a user first had a tactic in Practice or Memorize: as a puzzle's theme, or as what one of their
-- own mistakes allowed or missed.
CREATE TABLE trained_motifs (
    user  INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    motif INTEGER NOT NULL, -- a theme
    since INTEGER NOT NULL,
    PRIMARY KEY (user, motif)
) STRICT, WITHOUT ROWID;

-- The numbers are those of review::motifs.
WITH trained AS (
    SELECT user, puzzle, min(finished_at) AS at FROM attempts
    WHERE mode IN ('memorize', 'practice') AND result NOT IN ('lapsed', 'timed_out') GROUP BY user, puzzle)
INSERT INTO trained_motifs SELECT user, motif, min(at) FROM (
    SELECT user, value AS motif, at FROM trained JOIN puzzles ON number = puzzle
    CROSS JOIN json_each('[4, 7, 10, 11, 17, 18, 21, 23, 24, 28, 30, 33]') WHERE themes >> value & 1
    UNION ALL
    SELECT user, motif, at FROM trained JOIN slips USING (puzzle) JOIN reviews ON reviews.id = review
    JOIN collections ON collections.id = reviews.collection WHERE owner = user AND motif IS NOT NULL)
GROUP BY user, motif;
