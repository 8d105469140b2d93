ALTER TABLE core.players ADD COLUMN page_hidden boolean NOT NULL DEFAULT false;

CREATE TABLE read.stat_games (
  sequence integer PRIMARY KEY,
  id uuid NOT NULL UNIQUE,
  game text NOT NULL,
  status text NOT NULL,
  is_public boolean NOT NULL,
  rated boolean NOT NULL,
  ended_at timestamptz(3) NOT NULL,
  rounds integer NOT NULL,
  seconds integer NOT NULL,
  variations text[] NOT NULL,
  seats jsonb NOT NULL
);

CREATE TABLE read.stat_history (
  player_id uuid NOT NULL,
  with_id uuid NOT NULL,
  game text NOT NULL,
  result text NOT NULL,
  is_public boolean NOT NULL,
  ended_at timestamptz(3) NOT NULL,
  sequence integer NOT NULL,
  PRIMARY KEY (player_id, with_id, game, result, is_public, ended_at, sequence)
);

CREATE TABLE read.stat_players (
  player_id uuid NOT NULL,
  game text NOT NULL,
  played integer NOT NULL,
  won integer NOT NULL,
  rank_sum integer NOT NULL,
  streak integer NOT NULL,
  best_streak integer NOT NULL,
  rated_games integer NOT NULL,
  mu integer NOT NULL,
  sigma integer NOT NULL,
  rating integer NOT NULL,
  rating_steps integer NOT NULL,
  on_board boolean NOT NULL,
  counters jsonb NOT NULL,
  PRIMARY KEY (player_id, game)
);
CREATE INDEX ON read.stat_players (game, rating DESC, player_id) WHERE on_board;

CREATE TABLE read.stat_ratings (
  player_id uuid NOT NULL,
  game text NOT NULL,
  step integer NOT NULL,
  at timestamptz(3) NOT NULL,
  rating integer NOT NULL,
  PRIMARY KEY (player_id, game, step)
);

CREATE TABLE read.stat_rivals (
  player_id uuid NOT NULL,
  game text NOT NULL,
  opponent_id uuid NOT NULL,
  played integer NOT NULL,
  ahead integer NOT NULL,
  behind integer NOT NULL,
  tries integer NOT NULL,
  fooled integer NOT NULL,
  PRIMARY KEY (player_id, game, opponent_id)
);
CREATE INDEX ON read.stat_rivals (player_id, game, played DESC, opponent_id);
CREATE INDEX ON read.stat_rivals (player_id, game, fooled DESC, opponent_id);

CREATE TABLE read.stat_site (
  measure text NOT NULL,
  bucket text COLLATE "C" NOT NULL,
  game text NOT NULL,
  games integer NOT NULL,
  PRIMARY KEY (measure, bucket, game)
);
