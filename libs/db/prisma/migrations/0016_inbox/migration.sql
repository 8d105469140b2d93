CREATE TABLE core.inbox_items (
  id uuid PRIMARY KEY,
  sequence bigserial NOT NULL,
  player_id uuid NOT NULL REFERENCES core.players ON DELETE CASCADE,
  kind text NOT NULL,
  key text NOT NULL,
  facts jsonb NOT NULL,
  about_id uuid,
  text_id uuid,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  read_at timestamptz(3),
  UNIQUE (key, kind, player_id)
);
CREATE INDEX ON core.inbox_items (player_id, sequence);
