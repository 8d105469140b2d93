CREATE TABLE core.site_notice (
  single boolean PRIMARY KEY DEFAULT true CHECK (single),
  id uuid NOT NULL,
  text text NOT NULL,
  ends_at timestamptz(3)
);
