-- The author's defences that an attempt asks, as lines from the puzzle's start: one in place of the
-- solution's reply, and those that follow, with commas between them. `own_moves` has the indexes in
-- `moves` of the correct ones that the puzzle lacks.
ALTER TABLE open_attempts ADD COLUMN first_defence TEXT NOT NULL DEFAULT '';
ALTER TABLE open_attempts ADD COLUMN later_defences TEXT NOT NULL DEFAULT '';
ALTER TABLE open_attempts ADD COLUMN own_moves TEXT NOT NULL DEFAULT '';
ALTER TABLE attempts ADD COLUMN first_defence TEXT NOT NULL DEFAULT '';
ALTER TABLE attempts ADD COLUMN later_defences TEXT NOT NULL DEFAULT '';
ALTER TABLE attempts ADD COLUMN own_moves TEXT NOT NULL DEFAULT '';

-- The author's line against which the move is judged, if it was played in a defence.
ALTER TABLE appeals ADD COLUMN defence TEXT NOT NULL DEFAULT '';
