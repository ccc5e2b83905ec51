ALTER TABLE class_members ADD COLUMN starting_level INTEGER;
ALTER TABLE former_members ADD COLUMN starting_level INTEGER;

ALTER TABLE assignments ADD COLUMN instructions TEXT NOT NULL DEFAULT '';
ALTER TABLE assignments ADD COLUMN drills TEXT NOT NULL DEFAULT ''; -- kinds of endings, a line each
-- It is set again a week after `set_at`, and the new one takes this mark over.
ALTER TABLE assignments ADD COLUMN weekly INTEGER NOT NULL DEFAULT 0;
CREATE INDEX weekly_assignments ON assignments (set_at) WHERE weekly;

-- Pupils joined on other terms.
INSERT INTO notices (user, at, text)
SELECT DISTINCT user, unixepoch() * 1000, '{"key":"notice.coach_sees_more","arguments":{}}'
FROM class_members WHERE role = 'pupil';
