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

-- Every message that a chart has been or could be sent, with a row for each tube that it covers.
CREATE TABLE dispatch (
  id BIGINT PRIMARY KEY,
  case_id BIGINT NOT NULL REFERENCES lab_case (id),
  kind TEXT NOT NULL,
  order_number TEXT NOT NULL,
  record_hash TEXT NOT NULL,
  reason TEXT NOT NULL,
  happened BIGINT NOT NULL,
  -- Whether it is still to be written to the lab's folder for messages.
  waiting BIGINT NOT NULL
);
CREATE INDEX dispatch_by_case ON dispatch (case_id, id);
CREATE INDEX dispatch_by_order ON dispatch (order_number, id);
CREATE INDEX dispatch_by_waiting ON dispatch (waiting, id);

INSERT INTO dispatch
SELECT r.id, r.case_id, 'SIGNED', 'CASE' || r.case_id, r.record_hash, '', r.signed,
  (SELECT count(*) FROM outbox o WHERE o.case_id = r.case_id AND o.version = r.version AND o.voided = 0)
FROM report r;

INSERT INTO dispatch
SELECT (SELECT max(id) FROM report) + c.id, c.id, 'WITHDRAWN', 'CASE' || c.id, r.record_hash, c.note,
  coalesce((SELECT max(a.happened) FROM audit a
    WHERE a.case_id = c.id AND a.action = 'voided' AND a.happened > r.signed + 1000), r.signed + 1000),
  (SELECT count(*) FROM outbox o WHERE o.case_id = c.id AND o.voided = 1)
FROM lab_case c JOIN report r ON r.case_id = c.id AND r.version = c.signed_version
WHERE c.state = 'VOIDED';

DROP TABLE outbox;
