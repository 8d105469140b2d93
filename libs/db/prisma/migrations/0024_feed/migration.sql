CREATE TABLE core.feed_items (
  id uuid PRIMARY KEY,
  arrival bigserial NOT NULL,
  position bigint UNIQUE,
  type text NOT NULL,
  at timestamptz(3) NOT NULL,
  data jsonb NOT NULL,
  player_ids uuid[] NOT NULL
);
CREATE INDEX ON core.feed_items (arrival) WHERE position IS NULL;
CREATE INDEX ON core.feed_items USING gin (player_ids);

-- Transactions commit in another order than they insert, so an item gets its position only once it is committed, from
-- one caller at a time. Positions start from the clock, so that a restored database gives none out a second time.
CREATE FUNCTION core.place_feed_items(most int) RETURNS int LANGUAGE plpgsql AS $$
DECLARE
  last bigint;
  placed int;
BEGIN
  IF NOT EXISTS (SELECT FROM core.feed_items WHERE position IS NULL) THEN RETURN 0; END IF;
  PERFORM pg_advisory_xact_lock(hashtextextended('bluffhouse feed', 0));
  SELECT greatest(max(position), (extract(epoch FROM clock_timestamp()) * 1000000)::bigint) INTO last
  FROM core.feed_items;
  UPDATE core.feed_items SET position = last + waiting.place
  FROM (
    SELECT id, row_number() OVER (ORDER BY arrival) AS place
    FROM (SELECT id, arrival FROM core.feed_items WHERE position IS NULL ORDER BY arrival LIMIT most) oldest
  ) waiting
  WHERE feed_items.id = waiting.id;
  GET DIAGNOSTICS placed = ROW_COUNT;
  RETURN placed;
END $$;

-- What waits for staff now. Earlier games and rulings arrive as the stats are rebuilt.
INSERT INTO core.feed_items (id, type, at, data, player_ids)
SELECT gen_random_uuid(), type, at, data, '{}' FROM (
  SELECT CASE status WHEN 'open' THEN 'case.opened' ELSE 'case.appealed' END AS type,
    CASE status WHEN 'open' THEN opened_at ELSE updated_at END AS at,
    jsonb_build_object('caseId', id, 'gameId', game_id, 'game', game, 'round', round) AS data
  FROM core.cases WHERE status IN ('open', 'appealed')
  UNION ALL
  SELECT 'report.opened', created_at, jsonb_build_object('reportId', id, 'kind', kind, 'reopened', false)
  FROM core.reports WHERE status = 'open'
) waiting ORDER BY at;

CREATE TABLE core.webhooks (
  id uuid PRIMARY KEY,
  url text NOT NULL,
  types text[] NOT NULL,
  format text NOT NULL,
  secret text NOT NULL,
  created_at timestamptz(3) NOT NULL,
  position bigint NOT NULL,
  paused boolean NOT NULL DEFAULT false,
  failing_since timestamptz(3),
  held_until timestamptz(3)
);

CREATE TABLE core.webhook_deliveries (
  id uuid PRIMARY KEY,
  sequence bigserial NOT NULL,
  webhook_id uuid NOT NULL REFERENCES core.webhooks ON DELETE CASCADE,
  item_id uuid REFERENCES core.feed_items ON DELETE CASCADE,
  status text NOT NULL DEFAULT 'waiting',
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  attempts int NOT NULL DEFAULT 0,
  due_at timestamptz(3) NOT NULL DEFAULT now(),
  attempted_at timestamptz(3),
  answer int,
  failure text,
  UNIQUE (item_id, webhook_id)
);
CREATE INDEX ON core.webhook_deliveries (webhook_id, sequence);
CREATE INDEX ON core.webhook_deliveries (webhook_id, due_at, sequence) WHERE status = 'waiting';
CREATE INDEX ON core.webhook_deliveries (status, attempted_at);
