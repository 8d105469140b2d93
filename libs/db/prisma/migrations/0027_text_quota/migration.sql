-- For the quota on a day's text, and for a download that is read in pages.
CREATE INDEX ON core.texts (author_id, created_at, id);
DROP INDEX core.texts_author_id_idx;
