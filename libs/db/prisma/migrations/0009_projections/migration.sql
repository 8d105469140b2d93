ALTER TABLE read.checkpoints
  ADD COLUMN generation integer NOT NULL DEFAULT 0,
  ADD COLUMN applied bigint NOT NULL DEFAULT 0,
  ADD COLUMN most_applied bigint NOT NULL DEFAULT 0,
  ADD COLUMN rebuild_to text,
  ADD COLUMN failure jsonb;
