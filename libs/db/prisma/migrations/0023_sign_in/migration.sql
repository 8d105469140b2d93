-- An account that signs in through a provider needs no password.
ALTER TABLE core.players
  DROP CONSTRAINT accounts_have_passwords,
  ADD CONSTRAINT passwords_have_accounts CHECK (password_hash IS NULL OR username IS NOT NULL);

CREATE TABLE core.identities (
  player_id uuid PRIMARY KEY REFERENCES core.players ON DELETE CASCADE,
  issuer text NOT NULL,
  subject text NOT NULL,
  own_role text CHECK (own_role IN ('player', 'moderator')),
  linked_at timestamptz(3) NOT NULL DEFAULT now(),
  UNIQUE (issuer, subject)
);

CREATE TABLE core.oidc_attempts (
  state text PRIMARY KEY,
  browser_hash text NOT NULL,
  verifier text NOT NULL,
  nonce text NOT NULL,
  redirect_uri text NOT NULL,
  next text NOT NULL,
  link_player_id uuid REFERENCES core.players ON DELETE CASCADE,
  person jsonb,
  expires_at timestamptz(3) NOT NULL
);
CREATE INDEX ON core.oidc_attempts (expires_at);

CREATE TABLE core.authenticators (
  player_id uuid PRIMARY KEY REFERENCES core.players ON DELETE CASCADE,
  secret text,
  pending_secret text,
  last_step integer NOT NULL DEFAULT 0,
  misses integer NOT NULL DEFAULT 0,
  locked_until timestamptz(3),
  confirmed_at timestamptz(3)
);

CREATE TABLE core.recovery_codes (
  player_id uuid NOT NULL REFERENCES core.players ON DELETE CASCADE,
  code_hash text NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  PRIMARY KEY (player_id, code_hash)
);
