-- The set that an attempt or a deck was drawn from. It decides which of a puzzle's games is shown.
ALTER TABLE open_attempts ADD COLUMN collection INTEGER;
ALTER TABLE open_attempts ADD COLUMN mark TEXT;
ALTER TABLE attempts ADD COLUMN collection INTEGER;
ALTER TABLE attempts ADD COLUMN mark TEXT;
ALTER TABLE decks ADD COLUMN collection INTEGER;
ALTER TABLE decks ADD COLUMN mark TEXT;
