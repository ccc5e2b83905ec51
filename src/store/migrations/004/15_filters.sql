-- A filter is stored as the API writes it. theme_names is the program's own function.
ALTER TABLE runs ADD COLUMN filter TEXT NOT NULL DEFAULT '{}';
UPDATE runs SET filter = json_patch('{}', json_object('collection', collection, 'mark', mark));
ALTER TABLE runs DROP COLUMN collection;
ALTER TABLE runs DROP COLUMN mark;

ALTER TABLE assignments ADD COLUMN filter TEXT NOT NULL DEFAULT '{}';
UPDATE assignments SET filter = json_object(
    'themes', theme_names(themes, more_themes), 'min_rating', min_rating, 'max_rating', max_rating,
    'min_moves', min_moves, 'max_moves', max_moves, 'goals', goals, 'collection', collection,
    'mark', mark);
ALTER TABLE assignments DROP COLUMN themes;
ALTER TABLE assignments DROP COLUMN more_themes;
ALTER TABLE assignments DROP COLUMN min_rating;
ALTER TABLE assignments DROP COLUMN max_rating;
ALTER TABLE assignments DROP COLUMN min_moves;
ALTER TABLE assignments DROP COLUMN max_moves;
ALTER TABLE assignments DROP COLUMN goals;
ALTER TABLE assignments DROP COLUMN collection;
ALTER TABLE assignments DROP COLUMN mark;
