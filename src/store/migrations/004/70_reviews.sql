-- The moves that searches have compared with the best other, in the form of judge/scrutiny.hpp. NULL
-- for a review from before there were any, until the server has searched its game again.
ALTER TABLE reviews ADD COLUMN comparisons TEXT;
CREATE INDEX outdated_reviews ON reviews (id) WHERE comparisons IS NULL;
