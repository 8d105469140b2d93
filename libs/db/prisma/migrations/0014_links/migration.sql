CREATE TABLE core.secrets (
  name text PRIMARY KEY,
  value text NOT NULL
);
-- Two random UUIDs are 244 bits from Postgres's strong source, and need no extension.
INSERT INTO core.secrets VALUES ('link-key', gen_random_uuid()::text || gen_random_uuid()::text);

CREATE TABLE core.sightings (
  player_id uuid NOT NULL REFERENCES core.players ON DELETE CASCADE,
  hash text NOT NULL,
  kind text NOT NULL CHECK (kind IN ('device', 'network')),
  first_seen_at timestamptz(3) NOT NULL,
  last_seen_at timestamptz(3) NOT NULL,
  PRIMARY KEY (player_id, hash)
);
CREATE INDEX ON core.sightings (hash, last_seen_at);
CREATE INDEX ON core.sightings (last_seen_at);

CREATE TABLE core.kept_bans (
  id uuid PRIMARY KEY,
  player_id uuid NOT NULL,
  hashes text[] NOT NULL,
  ends_at timestamptz(3) NOT NULL
);
CREATE INDEX ON core.kept_bans USING gin (hashes);
CREATE INDEX ON core.kept_bans (player_id);

CREATE TABLE read.thrown_players (
  id uuid PRIMARY KEY,
  games integer NOT NULL,
  first_at timestamptz(3) NOT NULL,
  score integer NOT NULL,
  run jsonb NOT NULL
);

CREATE TABLE read.thrown_runs (
  id uuid PRIMARY KEY,
  flag_id uuid NOT NULL,
  player_id uuid NOT NULL,
  game text NOT NULL,
  ended_at timestamptz(3) NOT NULL,
  length integer NOT NULL,
  beaten_ids uuid[] NOT NULL,
  games jsonb NOT NULL
);
CREATE INDEX ON read.thrown_runs (flag_id);

-- An open report outlasts its player, so that erasing oneself is no way to make it vanish. Erasure deletes the closed ones.
ALTER TABLE core.reports DROP CONSTRAINT reports_player_id_fkey;
