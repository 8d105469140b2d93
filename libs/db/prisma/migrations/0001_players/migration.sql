CREATE SCHEMA IF NOT EXISTS core;
CREATE SCHEMA IF NOT EXISTS read;

CREATE TABLE core.players (
  id uuid PRIMARY KEY,
  name text NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT now()
);

CREATE TABLE core.sessions (
  id uuid PRIMARY KEY,
  token_hash text NOT NULL UNIQUE,
  player_id uuid NOT NULL REFERENCES core.players (id) ON DELETE CASCADE,
  created_at timestamptz(3) NOT NULL DEFAULT now()
);
CREATE INDEX ON core.sessions (player_id);
