ALTER TABLE core.join_codes ADD COLUMN is_tournament boolean NOT NULL DEFAULT false;

CREATE TABLE read.tournaments (
  id uuid PRIMARY KEY,
  code text NOT NULL,
  name_id uuid NOT NULL,
  game text NOT NULL,
  director_id uuid NOT NULL,
  visibility text NOT NULL,
  word_filter boolean NOT NULL,
  accounts_only boolean NOT NULL,
  status text NOT NULL,
  round integer NOT NULL,
  rounds integer NOT NULL,
  table_size integer NOT NULL,
  final boolean NOT NULL,
  players integer NOT NULL,
  winner_ids uuid[] NOT NULL,
  starts_at timestamptz(3),
  created_at timestamptz(3) NOT NULL,
  ended_at timestamptz(3),
  due_at timestamptz(3)
);
CREATE INDEX ON read.tournaments (created_at, id);
CREATE INDEX ON read.tournaments (director_id, created_at);
CREATE INDEX ON read.tournaments (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE read.tournament_players (
  tournament_id uuid NOT NULL,
  player_id uuid NOT NULL,
  rank integer NOT NULL,
  points integer NOT NULL,
  withdrawn boolean NOT NULL,
  PRIMARY KEY (tournament_id, player_id)
);
CREATE INDEX ON read.tournament_players (player_id);

CREATE TABLE read.tournament_games (
  id uuid PRIMARY KEY,
  tournament_id uuid NOT NULL,
  result_revision integer NOT NULL,
  scored_revision integer NOT NULL
);
CREATE INDEX ON read.tournament_games (tournament_id) WHERE result_revision > scored_revision;
