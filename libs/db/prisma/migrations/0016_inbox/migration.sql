CREATE TABLE core.inbox_items (
  id uuid PRIMARY KEY,
  sequence bigserial NOT NULL,
  player_id uuid NOT NULL REFERENCES core.players ON DELETE CASCADE,
  kind text NOT NULL,
  key text NOT NULL,
  facts jsonb NOT NULL,
  about_ids uuid[] NOT NULL,
  text_id uuid,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  read_at timestamptz(3),
  UNIQUE (key, kind, player_id)
);
CREATE INDEX ON core.inbox_items (player_id, sequence);

-- No foreign key: a report on a pair outlasts the erasure of one of them.
ALTER TABLE core.reports ADD COLUMN partner_id uuid;
CREATE INDEX ON core.reports (partner_id) WHERE partner_id IS NOT NULL;
ALTER TABLE core.complaints ADD COLUMN game_ids uuid[] NOT NULL DEFAULT '{}';
