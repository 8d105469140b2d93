CREATE TABLE core.queue_tickets (
  player_id uuid PRIMARY KEY REFERENCES core.players ON DELETE CASCADE,
  game text NOT NULL,
  status text NOT NULL,
  rating integer NOT NULL,
  entered_at timestamptz(3) NOT NULL,
  seen_at timestamptz(3) NOT NULL,
  game_id uuid,
  seated_ids uuid[] NOT NULL DEFAULT '{}',
  misses integer NOT NULL DEFAULT 0,
  rests_until timestamptz(3)
);
CREATE INDEX ON core.queue_tickets (game, entered_at) WHERE status = 'waiting';

CREATE TABLE core.contact_choices (
  player_id uuid PRIMARY KEY REFERENCES core.players ON DELETE CASCADE,
  invitations boolean,
  seen_online boolean
);

-- Null for a table that is open during the upgrade, which is cheaper than reading the whole log again.
ALTER TABLE read.live_games ADD COLUMN options jsonb, ADD COLUMN rated boolean;
