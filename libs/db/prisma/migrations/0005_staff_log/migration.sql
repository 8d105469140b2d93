CREATE TABLE core.staff_log (
  id bigserial PRIMARY KEY,
  at timestamptz(3) NOT NULL DEFAULT now(),
  staff_id uuid NOT NULL,
  action text NOT NULL,
  game_id uuid,
  player_id uuid,
  case_id uuid,
  note_id uuid,
  details jsonb NOT NULL
);
CREATE INDEX ON core.staff_log (staff_id, id);
CREATE INDEX ON core.staff_log (game_id, id);
CREATE INDEX ON core.staff_log (player_id, id);

CREATE FUNCTION core.refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
END $$;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON core.staff_log
  FOR EACH STATEMENT EXECUTE FUNCTION core.refuse_change();
