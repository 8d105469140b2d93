CREATE TABLE core.blocks (
  player_id uuid NOT NULL REFERENCES core.players ON DELETE CASCADE,
  blocked_id uuid NOT NULL REFERENCES core.players ON DELETE CASCADE,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  PRIMARY KEY (player_id, blocked_id)
);
CREATE INDEX ON core.blocks (blocked_id);

ALTER TABLE read.live_games ADD COLUMN accounts_only boolean NOT NULL DEFAULT false;
