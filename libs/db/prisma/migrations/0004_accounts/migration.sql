ALTER TABLE core.players
  ADD COLUMN username text UNIQUE CHECK (username = lower(username)),
  ADD COLUMN password_hash text,
  ADD COLUMN role text NOT NULL DEFAULT 'player' CHECK (role IN ('player', 'moderator', 'admin')),
  ADD CONSTRAINT accounts_have_passwords CHECK ((username IS NULL) = (password_hash IS NULL)),
  ADD CONSTRAINT staff_have_accounts CHECK (role = 'player' OR username IS NOT NULL);
CREATE INDEX ON core.players (role) WHERE role <> 'player';

ALTER TABLE core.sessions
  ADD COLUMN device text NOT NULL DEFAULT 'Unknown device',
  ADD COLUMN last_used_at timestamptz(3) NOT NULL DEFAULT now();
