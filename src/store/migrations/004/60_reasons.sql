-- What searches have proved about the puzzle, in the form of puzzle/reason.hpp. Empty until they have.
ALTER TABLE puzzles ADD COLUMN reasons TEXT NOT NULL DEFAULT '';
CREATE INDEX puzzles_without_reasons ON puzzles (in_library, number) WHERE reasons = '';

-- Whether the mistake allows or misses a mate, a draw or material. NULL until that is known.
ALTER TABLE links ADD COLUMN concrete INTEGER;
