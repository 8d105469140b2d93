CREATE TABLE core.texts (
  id uuid PRIMARY KEY,
  game_id uuid NOT NULL,
  author_id uuid,
  kind text NOT NULL,
  body text NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT now()
);
CREATE INDEX ON core.texts (author_id);

CREATE TABLE core.join_codes (
  code text PRIMARY KEY,
  game_id uuid NOT NULL
);

CREATE TABLE core.quick_matches (
  game text PRIMARY KEY,
  game_id uuid NOT NULL
);

CREATE TABLE read.checkpoints (
  projection text PRIMARY KEY,
  version integer NOT NULL,
  position text
);

-- Holds only open games and is rewritten with every move, so more indexes would cost more than they save.
CREATE TABLE read.live_games (
  id uuid PRIMARY KEY,
  code text NOT NULL,
  game text NOT NULL,
  status text NOT NULL,
  visibility text NOT NULL,
  word_filter boolean NOT NULL,
  host_id uuid NOT NULL,
  round integer NOT NULL,
  seats jsonb NOT NULL,
  player_ids uuid[] NOT NULL,
  deadline timestamptz(3),
  created_at timestamptz(3) NOT NULL,
  updated_at timestamptz(3) NOT NULL
);

CREATE TABLE core.code_holders (
  code text NOT NULL,
  player_id uuid NOT NULL,
  PRIMARY KEY (code, player_id)
);
