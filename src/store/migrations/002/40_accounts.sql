-- Members' logins that were ended before their time. Whoever still holds one is told so, and is not
-- taken for a new guest.
CREATE TABLE ended_logins (
    token_hash BLOB PRIMARY KEY,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- An attempt changes only as it moves from a guest to the account that they log in to.
DROP TRIGGER IF EXISTS attempts_never_change;
CREATE TRIGGER attempts_never_change BEFORE UPDATE ON attempts
WHEN new.user = old.user OR EXISTS (SELECT 1 FROM users WHERE id = old.user AND name IS NOT NULL)
BEGIN
    SELECT RAISE(ABORT, 'the log of attempts is append-only');
END;

-- These are few, so the public puzzles are counted by taking them away.
CREATE INDEX puzzles_outside_library ON puzzles (number) WHERE retired OR NOT in_library;
