CREATE TABLE core.site_profile (
  single boolean PRIMARY KEY DEFAULT true CHECK (single),
  name text,
  contact text,
  logo_id uuid,
  logo_type text,
  logo bytea
);

CREATE TABLE core.site_documents (
  kind text NOT NULL,
  version integer NOT NULL,
  markdown text,
  asks_from integer NOT NULL,
  published_at timestamptz(3) NOT NULL DEFAULT now(),
  PRIMARY KEY (kind, version)
);

CREATE TABLE core.acceptances (
  player_id uuid NOT NULL REFERENCES core.players ON DELETE CASCADE,
  kind text NOT NULL,
  version integer NOT NULL,
  accepted_at timestamptz(3) NOT NULL DEFAULT now(),
  PRIMARY KEY (player_id, kind, version),
  FOREIGN KEY (kind, version) REFERENCES core.site_documents
);

CREATE TABLE core.retention (
  single boolean PRIMARY KEY DEFAULT true CHECK (single),
  chat_days integer,
  idle_guest_days integer,
  ended_session_days integer,
  unused_text_days integer,
  swept_at timestamptz(3),
  swept jsonb
);

CREATE TABLE read.swept_games (
  game_id uuid PRIMARY KEY,
  swept_to timestamptz(3) NOT NULL
);

CREATE INDEX ON core.texts (game_id, created_at) WHERE kind <> 'chat';
CREATE INDEX ON core.chat_lines (sent_at, id);
