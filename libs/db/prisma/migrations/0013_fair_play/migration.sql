CREATE TABLE read.fair_play_open_games (
  id uuid PRIMARY KEY,
  player_ids uuid[] NOT NULL,
  started boolean NOT NULL
);
CREATE INDEX ON read.fair_play_open_games USING gin (player_ids) WITH (fastupdate = off) WHERE started;

CREATE TABLE read.fair_play_pairs (
  id uuid PRIMARY KEY,
  player_ids uuid[] NOT NULL,
  games integer NOT NULL,
  sums jsonb NOT NULL,
  peak integer NOT NULL,
  flagged_at timestamptz(3)
);
CREATE INDEX ON read.fair_play_pairs (flagged_at, id) WHERE flagged_at IS NOT NULL;

CREATE TABLE read.fair_play_games (
  pair_id uuid NOT NULL,
  started_at timestamptz(3) NOT NULL,
  number integer NOT NULL,
  game_id uuid NOT NULL,
  game text NOT NULL,
  ended_at timestamptz(3) NOT NULL,
  discount integer NOT NULL,
  sides jsonb NOT NULL,
  PRIMARY KEY (pair_id, started_at, number)
);

CREATE TABLE core.flag_clearings (
  flag_id uuid NOT NULL,
  cleared_at timestamptz(3) NOT NULL,
  kind text NOT NULL,
  player_ids uuid[] NOT NULL,
  staff_id uuid NOT NULL,
  note_id uuid NOT NULL,
  flagged_at timestamptz(3) NOT NULL,
  games integer NOT NULL,
  peak integer NOT NULL,
  PRIMARY KEY (flag_id, cleared_at)
);
CREATE INDEX ON core.flag_clearings (cleared_at, flag_id);
