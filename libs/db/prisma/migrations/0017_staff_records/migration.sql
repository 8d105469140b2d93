-- The projections `stats` and `all-games` fill these as they rebuild, since both have a new version.
ALTER TABLE read.stat_ratings ADD COLUMN ruling boolean NOT NULL DEFAULT false;

ALTER TABLE read.stat_rivals
  ADD COLUMN rated_games integer NOT NULL DEFAULT 0,
  ADD COLUMN rating_won integer NOT NULL DEFAULT 0;
CREATE INDEX ON read.stat_rivals (player_id, game, rating_won DESC, opponent_id) WHERE rating_won <> 0;

CREATE TABLE read.all_game_removals (
  game_id uuid NOT NULL,
  player_id uuid NOT NULL,
  host_id uuid NOT NULL,
  game text NOT NULL,
  kind text NOT NULL,
  at timestamptz(3) NOT NULL,
  PRIMARY KEY (player_id, game_id)
);
CREATE INDEX ON read.all_game_removals (host_id, at);

CREATE INDEX ON core.texts (about_id, created_at) WHERE kind = 'staff-note';
