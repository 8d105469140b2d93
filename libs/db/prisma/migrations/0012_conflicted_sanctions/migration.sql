ALTER TABLE core.sanctions ADD COLUMN conflicted boolean NOT NULL DEFAULT false;
