ALTER TABLE core.cases DROP CONSTRAINT cases_game_id_round_key, ADD COLUMN batch_id uuid;
CREATE UNIQUE INDEX cases_one_a_round ON core.cases (game_id, round) WHERE round > 0;
CREATE INDEX ON core.cases (game_id);
CREATE INDEX ON core.cases (batch_id) WHERE batch_id IS NOT NULL;

ALTER TABLE core.case_messages ADD COLUMN conflicted boolean NOT NULL DEFAULT false;

CREATE TABLE core.void_batches (
  id uuid PRIMARY KEY,
  player_id uuid NOT NULL,
  staff_id uuid NOT NULL,
  note_id uuid NOT NULL,
  created_at timestamptz(3) NOT NULL,
  status text NOT NULL DEFAULT 'voiding',
  refunds jsonb,
  undone_by uuid,
  undo_note_id uuid,
  undone_at timestamptz(3),
  held_until timestamptz(3)
);
CREATE INDEX ON core.void_batches (player_id, created_at);
CREATE INDEX ON core.void_batches (held_until) WHERE status IN ('voiding', 'undoing');

CREATE TABLE core.void_batch_games (
  case_id uuid PRIMARY KEY,
  batch_id uuid NOT NULL REFERENCES core.void_batches ON DELETE CASCADE,
  game_id uuid NOT NULL,
  state text NOT NULL DEFAULT 'waiting',
  UNIQUE (batch_id, game_id)
);
CREATE INDEX ON core.void_batch_games (game_id);
