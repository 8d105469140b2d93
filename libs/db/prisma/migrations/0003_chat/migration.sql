CREATE TABLE core.chat_lines (
  id uuid PRIMARY KEY,
  sequence bigserial NOT NULL,
  game_id uuid NOT NULL,
  player_id uuid NOT NULL,
  text_id uuid,
  signal text,
  sent_at timestamptz(3) NOT NULL DEFAULT now()
);
CREATE INDEX ON core.chat_lines (game_id, sequence);

CREATE TABLE core.mutes (
  player_id uuid NOT NULL,
  muted_id uuid NOT NULL,
  PRIMARY KEY (player_id, muted_id)
);
CREATE INDEX ON core.mutes (muted_id);
