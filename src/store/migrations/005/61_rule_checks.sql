-- The newest version of the miner's rules under which a puzzle from older ones has been checked.
CREATE TABLE rule_checks (
    puzzle INTEGER PRIMARY KEY REFERENCES puzzles ON DELETE CASCADE,
    rules  INTEGER NOT NULL
) STRICT;
