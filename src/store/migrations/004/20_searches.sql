-- The server keeps its searches in memory.
DROP TABLE evaluations;

-- A search that keeps failing is put off for ever longer.
ALTER TABLE appeals ADD COLUMN retry_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE reports ADD COLUMN faults INTEGER NOT NULL DEFAULT 0;
ALTER TABLE reports ADD COLUMN retry_at INTEGER NOT NULL DEFAULT 0;
