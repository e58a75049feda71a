-- A sample is the specimen: its tubes are signed together, with one interpretation.

ALTER TABLE sample ADD COLUMN sex TEXT NOT NULL DEFAULT '';
ALTER TABLE sample ADD COLUMN clinician TEXT NOT NULL DEFAULT '';
ALTER TABLE sample ADD COLUMN white_count TEXT NOT NULL DEFAULT '';

-- Whether the tube was signed beside another that gave the level.
ALTER TABLE lab_case ADD COLUMN supporting BIGINT NOT NULL DEFAULT 0;
-- The technician's note to the reviewer.
ALTER TABLE lab_case ADD COLUMN handover TEXT NOT NULL DEFAULT '';

-- The reviewer's own words and choice of tube, as JSON.
CREATE TABLE interpretation (
  sample_id BIGINT PRIMARY KEY REFERENCES sample (id),
  content TEXT NOT NULL
);

CREATE TABLE phrase (
  id BIGINT PRIMARY KEY,
  content TEXT NOT NULL
);

-- What an assay's reports hold, as JSON.
CREATE TABLE report_template (
  assay TEXT PRIMARY KEY,
  content TEXT NOT NULL
);
