-- Draws go through an index in memory, store/puzzle_index.hpp.
DROP INDEX puzzles_by_band;
DROP INDEX saving_puzzles_by_band;
DROP INDEX puzzles_outside_library;

-- The puzzles that such an index must read again, whichever process has changed them. A new puzzle
-- needs no row, as its number is above all others. No reference: an erased puzzle has changed too.
CREATE TABLE puzzle_changes (
    puzzle INTEGER PRIMARY KEY,
    stamp  INTEGER NOT NULL UNIQUE -- the latest change has the highest
) STRICT;

-- For the triggers below to insert into.
CREATE VIEW changed_puzzles AS SELECT puzzle FROM puzzle_changes;

CREATE TRIGGER stamp_puzzle INSTEAD OF INSERT ON changed_puzzles
BEGIN
    INSERT INTO puzzle_changes
    VALUES (new.puzzle, (SELECT ifnull(max(stamp), 0) + 1 FROM puzzle_changes))
    ON CONFLICT (puzzle) DO UPDATE SET stamp = excluded.stamp;
END;

CREATE TRIGGER stamp_updated_puzzle
AFTER UPDATE OF rating, themes, more_themes, moves, goal, interest, fen, recipe, in_library, retired
ON puzzles
BEGIN
    INSERT INTO changed_puzzles VALUES (new.number);
END;

CREATE TRIGGER stamp_erased_puzzle AFTER DELETE ON puzzles
BEGIN
    INSERT INTO changed_puzzles VALUES (old.number);
END;

CREATE TRIGGER stamp_linked_puzzle AFTER INSERT ON links WHEN new.collection NOT NULL
BEGIN
    INSERT INTO changed_puzzles VALUES (new.puzzle);
END;

CREATE TRIGGER stamp_unlinked_puzzle AFTER DELETE ON links WHEN old.collection NOT NULL
BEGIN
    INSERT INTO changed_puzzles VALUES (old.puzzle);
END;

-- Homework takes a collection's puzzles in the order in which they were put there.
CREATE INDEX links_in_order ON links (collection) WHERE collection IS NOT NULL;
