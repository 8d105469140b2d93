CREATE TABLE core.api_keys (
  id uuid PRIMARY KEY,
  name text NOT NULL,
  key_hash text NOT NULL UNIQUE,
  scopes text[] NOT NULL,
  made_by_id uuid REFERENCES core.players ON DELETE SET NULL,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  last_used_at timestamptz(3)
);

ALTER TABLE core.players
  ADD COLUMN owner_id uuid REFERENCES core.players,
  ADD CONSTRAINT bots_have_no_username CHECK (owner_id IS NULL OR username IS NULL);
CREATE INDEX ON core.players (owner_id) WHERE owner_id IS NOT NULL;
