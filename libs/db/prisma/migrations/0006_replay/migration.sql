CREATE TABLE core.table_incidents (
  id bigserial PRIMARY KEY,
  game_id uuid NOT NULL,
  player_id uuid NOT NULL,
  kind text NOT NULL,
  at timestamptz(3) NOT NULL,
  command text,
  code text,
  turn integer
);
CREATE INDEX ON core.table_incidents (game_id);
CREATE INDEX ON core.table_incidents (player_id);
CREATE INDEX ON core.table_incidents (at);

CREATE TABLE read.all_games (
  id uuid PRIMARY KEY,
  code text NOT NULL,
  game text NOT NULL,
  status text NOT NULL,
  played_status text NOT NULL,
  voided_by uuid[] NOT NULL,
  seats jsonb NOT NULL,
  created_at timestamptz(3) NOT NULL
);
CREATE INDEX ON read.all_games (created_at, id);
CREATE INDEX ON read.all_games (status, created_at, id);
CREATE INDEX ON read.all_games (code);

CREATE TABLE read.all_game_players (
  player_id uuid NOT NULL,
  game_id uuid NOT NULL,
  created_at timestamptz(3) NOT NULL,
  PRIMARY KEY (player_id, created_at, game_id)
);
CREATE INDEX ON read.all_game_players (game_id);

-- For finding players by the start of a name.
CREATE INDEX players_name_start ON core.players (lower(name) text_pattern_ops);
CREATE INDEX players_username_start ON core.players (username text_pattern_ops);

CREATE TABLE read.command_counts (
  second bigint PRIMARY KEY,
  commands integer NOT NULL,
  last_command text NOT NULL
);

CREATE TABLE read.online_players (
  node uuid PRIMARY KEY,
  player_ids uuid[] NOT NULL,
  seen_at timestamptz(3) NOT NULL
);
