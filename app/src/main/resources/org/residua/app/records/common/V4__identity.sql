-- A signed or voided case's details as they stood then, as JSON. Empty while it is open.
ALTER TABLE lab_case ADD COLUMN frozen_details TEXT NOT NULL DEFAULT '';

ALTER TABLE claim ADD COLUMN voice TEXT NOT NULL DEFAULT 'KEYWORD';
UPDATE claim SET voice = 'SHEET' WHERE origin = 'the sample sheet';
UPDATE claim SET voice = 'FILE_NAME' WHERE origin = 'the file''s name';
UPDATE claim SET voice = 'FREE_TEXT', field = 'PATIENT_ID' WHERE field = '';

-- What was overruled, whatever words a release has for it.
ALTER TABLE overruling ADD COLUMN mismatch_key TEXT NOT NULL DEFAULT '';
CREATE INDEX overruling_by_key ON overruling (mismatch_key);

-- The lines of sample sheets that have had their file.
CREATE TABLE sheet_line (
  line_key TEXT PRIMARY KEY,
  source_hash TEXT NOT NULL
);

-- A patient who turned out to be another, and the audit entry that says so.
CREATE TABLE patient_merge (
  merged_id BIGINT PRIMARY KEY REFERENCES patient (id),
  kept_id BIGINT NOT NULL REFERENCES patient (id),
  audit_seq BIGINT NOT NULL
);
CREATE INDEX merge_by_kept ON patient_merge (kept_id);

-- Where patients who may be one person are looked for. LookAlikes repeats this expression.
CREATE INDEX patient_by_born ON patient (born);
CREATE INDEX patient_by_bare_id ON patient (
  replace(replace(replace(replace(replace(replace(replace(replace(replace(match_key,
    '0', ''), ' ', ''), '-', ''), '.', ''), '/', ''), '_', ''), ',', ''), '''', ''), '#', '')
);

-- The cases whose upgrade needs the file store, and so is finished when the lab is next opened.
CREATE TABLE upgrade_due (
  case_id BIGINT PRIMARY KEY
);
INSERT INTO upgrade_due SELECT id FROM lab_case;
