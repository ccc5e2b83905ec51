-- How far Lichess's puzzle file has been imported, by the command or by the server. One row.
CREATE TABLE lichess_file (
    version     TEXT NOT NULL,    -- its ETag and size
    line        INTEGER NOT NULL, -- the last one that is done
    read        INTEGER NOT NULL,
    imported    INTEGER NOT NULL,
    skipped     INTEGER NOT NULL,
    bytes       INTEGER NOT NULL,
    total_bytes INTEGER
) STRICT;

INSERT INTO lichess_file VALUES ('', 0, 0, 0, 0, 0, NULL);

-- What an administrator last asked the server to import of it. One row.
CREATE TABLE lichess_import (
    state TEXT NOT NULL,
    count INTEGER,                -- NULL: the whole file
    fault TEXT                    -- why it has failed
) STRICT;

INSERT INTO lichess_import VALUES ('idle', NULL, NULL);
