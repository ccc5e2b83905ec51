-- The few puzzles that not everybody may play. A long deck is looked up here, and not in the table.
CREATE INDEX restricted_puzzles ON puzzles (number) WHERE retired OR NOT in_library;

-- For counting who has finished their homework.
CREATE INDEX tries_by_run ON attempts (run, puzzle, result) WHERE run IS NOT NULL AND result != 'lapsed';
