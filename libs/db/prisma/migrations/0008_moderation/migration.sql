-- The foreign keys make erasure complete: text that is written while its author is being erased is refused or goes too.
ALTER TABLE core.texts
  ALTER COLUMN game_id DROP NOT NULL,
  ADD FOREIGN KEY (author_id) REFERENCES core.players ON DELETE CASCADE,
  ADD COLUMN about_id uuid REFERENCES core.players ON DELETE CASCADE,
  ADD COLUMN hidden boolean NOT NULL DEFAULT false;
CREATE INDEX ON core.texts (about_id) WHERE about_id IS NOT NULL;

CREATE TABLE core.reports (
  id uuid PRIMARY KEY,
  player_id uuid NOT NULL REFERENCES core.players ON DELETE CASCADE,
  kind text NOT NULL,
  text_id uuid NOT NULL,
  shown_whole boolean NOT NULL,
  game_id uuid,
  status text NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'resolved', 'dismissed')),
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  closed_at timestamptz(3),
  closed_by uuid
);
CREATE UNIQUE INDEX ON core.reports (text_id) WHERE status = 'open';
CREATE INDEX ON core.reports (status, created_at, id);
CREATE INDEX ON core.reports (player_id);

CREATE TABLE core.complaints (
  report_id uuid NOT NULL REFERENCES core.reports ON DELETE CASCADE,
  reporter_id uuid NOT NULL REFERENCES core.players ON DELETE CASCADE,
  category text NOT NULL,
  comment_id uuid,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  PRIMARY KEY (report_id, reporter_id)
);
CREATE INDEX ON core.complaints (reporter_id);

CREATE TABLE core.sanctions (
  id uuid PRIMARY KEY,
  player_id uuid NOT NULL REFERENCES core.players ON DELETE CASCADE,
  kind text NOT NULL,
  staff_id uuid NOT NULL,
  reason_id uuid NOT NULL,
  text_id uuid,
  shown_whole boolean NOT NULL DEFAULT true,
  new_name_id uuid,
  report_id uuid,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  ends_at timestamptz(3),
  acknowledged_at timestamptz(3),
  undone_at timestamptz(3),
  undone_by uuid
);
CREATE INDEX ON core.sanctions (player_id, created_at);

CREATE TABLE core.password_resets (
  player_id uuid PRIMARY KEY REFERENCES core.players ON DELETE CASCADE,
  token_hash text NOT NULL UNIQUE,
  password_digest text NOT NULL,
  staff_id uuid NOT NULL,
  expires_at timestamptz(3) NOT NULL
);

CREATE INDEX ON core.players (created_at, id);
CREATE INDEX ON core.chat_lines (player_id, sequence);
CREATE INDEX ON core.code_holders (player_id);
CREATE INDEX ON core.staff_log (action, id);
CREATE INDEX ON core.staff_log (case_id, id);
CREATE INDEX ON core.staff_log (at);
