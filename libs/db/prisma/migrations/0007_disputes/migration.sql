CREATE TABLE core.cases (
  id uuid PRIMARY KEY,
  sequence serial NOT NULL,
  game_id uuid NOT NULL,
  game text NOT NULL,
  round integer NOT NULL,
  word_filter boolean NOT NULL,
  player_ids uuid[] NOT NULL,
  status text NOT NULL DEFAULT 'open',
  outcome text,
  claimed_by uuid,
  claimed_at timestamptz(3),
  opened_at timestamptz(3) NOT NULL,
  updated_at timestamptz(3) NOT NULL,
  UNIQUE (game_id, round)
);
CREATE INDEX ON core.cases (status, sequence);
CREATE INDEX ON core.cases USING gin (player_ids);

CREATE TABLE core.case_messages (
  id uuid PRIMARY KEY,
  sequence serial NOT NULL,
  case_id uuid NOT NULL REFERENCES core.cases ON DELETE CASCADE,
  player_id uuid NOT NULL,
  kind text NOT NULL,
  text_id uuid NOT NULL,
  sent_at timestamptz(3) NOT NULL
);
CREATE INDEX ON core.case_messages (case_id, sequence);
CREATE INDEX ON core.case_messages (player_id);

CREATE TABLE core.filed_events (
  game_id uuid NOT NULL,
  revision integer NOT NULL,
  PRIMARY KEY (game_id, revision)
);
