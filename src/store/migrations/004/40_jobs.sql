-- The job's account is to be fetched daily, once its games have come.
ALTER TABLE jobs ADD COLUMN link INTEGER NOT NULL DEFAULT 0;

ALTER TABLE jobs RENAME COLUMN fetched_recipe TO fetched_config;

-- Earlier formats linked an account at once, and so also names that no site knows.
DELETE FROM linked_accounts AS linked
WHERE (SELECT min(status = 'failed' AND fetched_config IS NULL) FROM jobs
       WHERE user = linked.user AND source = linked.source);
