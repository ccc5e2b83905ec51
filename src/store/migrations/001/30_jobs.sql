-- Mining asked for in the browser. The jobs that have not ended are the queue, which so survives a
-- restart.
CREATE TABLE jobs (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    user            INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    collection      INTEGER NOT NULL, -- no reference: a job stays on record after its collection
    made_collection INTEGER NOT NULL,
    created_at      INTEGER NOT NULL,
    source          TEXT NOT NULL,    -- 'PGN', or an account: 'lichess:name'
    player          TEXT NOT NULL,
    status          TEXT NOT NULL CHECK (status IN ('queued', 'running', 'done', 'failed', 'cancelled')),
    error           TEXT NOT NULL DEFAULT '',
    puzzles_before  INTEGER,          -- in the collection when the job first ran
    games           INTEGER NOT NULL DEFAULT 0,
    total           INTEGER,
    skipped         INTEGER NOT NULL DEFAULT 0,
    puzzles         INTEGER NOT NULL DEFAULT 0,
    problems        TEXT NOT NULL DEFAULT '' -- a line each
) STRICT;

CREATE INDEX jobs_by_user ON jobs (user);
CREATE INDEX jobs_active ON jobs (id) WHERE status IN ('queued', 'running');

-- Apart from `jobs`, so that saving progress does not write the upload again.
CREATE TABLE job_uploads (
    job INTEGER PRIMARY KEY REFERENCES jobs ON DELETE CASCADE,
    pgn BLOB NOT NULL
) STRICT;

CREATE TRIGGER drop_ended_jobs_upload AFTER UPDATE OF status ON jobs
WHEN new.status NOT IN ('queued', 'running')
BEGIN
    DELETE FROM job_uploads WHERE job = new.id;
END;

CREATE TRIGGER cancel_deleted_collections_jobs AFTER DELETE ON collections
BEGIN
    UPDATE jobs SET status = 'cancelled' WHERE collection = old.id AND status IN ('queued', 'running');
END;
