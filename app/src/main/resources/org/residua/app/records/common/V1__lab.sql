-- One schema for SQLite and PostgreSQL. Instants are milliseconds since 1970 (UTC), dates are ISO
-- text or empty, flags are 0 or 1, and a column named *_hash is the SHA-256 of a file in the file store.

-- One row. Every change updates it first, which puts all writers in one queue.
CREATE TABLE audit_head (
  id BIGINT PRIMARY KEY,
  seq BIGINT NOT NULL,
  hash TEXT NOT NULL,
  retired BIGINT NOT NULL
);
INSERT INTO audit_head VALUES (1, 0, '', 0);

CREATE TABLE audit (
  seq BIGINT PRIMARY KEY,
  happened BIGINT NOT NULL,
  actor TEXT NOT NULL,
  action TEXT NOT NULL,
  case_id BIGINT NOT NULL,
  detail TEXT NOT NULL,
  files TEXT NOT NULL,
  hash TEXT NOT NULL
);
CREATE INDEX audit_by_case ON audit (case_id, seq);

CREATE TABLE setting (
  name TEXT PRIMARY KEY,
  content TEXT NOT NULL
);

CREATE TABLE account (
  login TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  roles TEXT NOT NULL,
  password TEXT NOT NULL,
  active BIGINT NOT NULL,
  failures BIGINT NOT NULL,
  barred_until BIGINT NOT NULL
);

CREATE TABLE model (
  id BIGINT PRIMARY KEY,
  assay TEXT NOT NULL,
  version BIGINT NOT NULL,
  model_hash TEXT NOT NULL UNIQUE,
  state TEXT NOT NULL,
  panel TEXT NOT NULL,
  added_by TEXT NOT NULL,
  added BIGINT NOT NULL,
  approved_by TEXT NOT NULL,
  validation TEXT NOT NULL,
  UNIQUE (assay, version)
);

CREATE TABLE patient (
  id BIGINT PRIMARY KEY,
  identifier TEXT NOT NULL,
  name TEXT NOT NULL,
  born TEXT NOT NULL,
  -- The identifier, or else name and birth date, folded. Unique to the row when neither is known.
  match_key TEXT NOT NULL UNIQUE
);

CREATE TABLE sample (
  id BIGINT PRIMARY KEY,
  patient_id BIGINT NOT NULL REFERENCES patient (id),
  accession TEXT NOT NULL,
  accession_key TEXT NOT NULL,
  specimen TEXT NOT NULL,
  collected TEXT NOT NULL,
  received TEXT NOT NULL,
  therapy TEXT NOT NULL,
  time_point TEXT NOT NULL,
  purpose TEXT NOT NULL
);
CREATE INDEX sample_by_patient ON sample (patient_id);
CREATE INDEX sample_by_accession ON sample (accession_key);
CREATE INDEX sample_by_purpose ON sample (purpose);

CREATE TABLE lab_case (
  id BIGINT PRIMARY KEY,
  sample_id BIGINT NOT NULL REFERENCES sample (id),
  revision BIGINT NOT NULL,
  state TEXT NOT NULL,
  panel TEXT NOT NULL,
  cytometer TEXT NOT NULL,
  acquired TEXT NOT NULL,
  simulated BIGINT NOT NULL,
  imported BIGINT NOT NULL,
  file_name TEXT NOT NULL,
  analysis_id BIGINT,
  analyst TEXT NOT NULL DEFAULT '',
  signed_version BIGINT NOT NULL DEFAULT 0,
  note TEXT NOT NULL DEFAULT '',
  amendment TEXT NOT NULL DEFAULT '',
  problem TEXT NOT NULL DEFAULT '',
  -- Derived, so that every order of the worklist is one index.
  mismatch TEXT NOT NULL DEFAULT '',
  by_urgency BIGINT NOT NULL DEFAULT 0,
  by_patient TEXT NOT NULL DEFAULT '',
  by_accession TEXT NOT NULL DEFAULT '',
  by_collected TEXT NOT NULL DEFAULT '',
  by_level DOUBLE PRECISION NOT NULL DEFAULT -1
);
CREATE INDEX case_by_sample ON lab_case (sample_id);
CREATE INDEX case_by_state ON lab_case (state);
CREATE INDEX case_by_cytometer ON lab_case (cytometer, acquired);
CREATE INDEX case_by_urgency ON lab_case (by_urgency, id);
CREATE INDEX case_by_patient ON lab_case (by_patient, id);
CREATE INDEX case_by_accession ON lab_case (by_accession, id);
CREATE INDEX case_by_collected ON lab_case (by_collected, id);
CREATE INDEX case_by_level ON lab_case (by_level, id);

-- Every start of every word by which a case can be found.
CREATE TABLE search_term (
  term TEXT NOT NULL,
  case_id BIGINT NOT NULL,
  PRIMARY KEY (term, case_id)
);
CREATE INDEX search_term_by_case ON search_term (case_id);

CREATE TABLE source (
  id BIGINT PRIMARY KEY,
  case_id BIGINT NOT NULL REFERENCES lab_case (id),
  source_hash TEXT NOT NULL,
  name TEXT NOT NULL,
  -- Of the first events, which is the same in every export of one acquisition.
  fingerprint TEXT NOT NULL,
  -- The dataset, scale and column names with which it was read, as JSON.
  reading TEXT NOT NULL
);
CREATE INDEX source_by_case ON source (case_id);
CREATE INDEX source_by_hash ON source (source_hash);

-- What a file, its name or a sample sheet said about whose sample it is.
CREATE TABLE claim (
  id BIGINT PRIMARY KEY,
  case_id BIGINT NOT NULL REFERENCES lab_case (id),
  origin TEXT NOT NULL,
  field TEXT NOT NULL,
  content TEXT NOT NULL
);
CREATE INDEX claim_by_case ON claim (case_id);

-- A mismatch, word for word, that a reviewer has looked into and overruled.
CREATE TABLE overruling (
  id BIGINT PRIMARY KEY,
  case_id BIGINT NOT NULL REFERENCES lab_case (id),
  mismatch TEXT NOT NULL
);
CREATE INDEX overruling_by_case ON overruling (case_id);

CREATE TABLE analysis (
  id BIGINT PRIMARY KEY,
  case_id BIGINT NOT NULL REFERENCES lab_case (id),
  model_id BIGINT REFERENCES model (id),
  screening_hash TEXT NOT NULL,
  edits_hash TEXT,
  automatic TEXT NOT NULL,
  edited TEXT
);
CREATE INDEX analysis_by_case ON analysis (case_id);

CREATE TABLE report (
  id BIGINT PRIMARY KEY,
  case_id BIGINT NOT NULL REFERENCES lab_case (id),
  version BIGINT NOT NULL,
  pdf_hash TEXT NOT NULL,
  labels_hash TEXT NOT NULL,
  record_hash TEXT NOT NULL,
  signer TEXT NOT NULL,
  signed BIGINT NOT NULL,
  UNIQUE (case_id, version)
);

CREATE TABLE external_result (
  id BIGINT PRIMARY KEY,
  patient_id BIGINT NOT NULL REFERENCES patient (id),
  collected TEXT NOT NULL,
  specimen TEXT NOT NULL,
  detected BIGINT NOT NULL,
  percent DOUBLE PRECISION NOT NULL,
  origin TEXT NOT NULL,
  withdrawn BIGINT NOT NULL
);
CREATE INDEX external_by_patient ON external_result (patient_id);

-- The lab's corrections to the channels of one panel, as JSON.
CREATE TABLE channel_map (
  panel TEXT PRIMARY KEY,
  content TEXT NOT NULL
);

-- The HL7 messages that are still to be written to the lab's folder for them.
CREATE TABLE outbox (
  id BIGINT PRIMARY KEY,
  case_id BIGINT NOT NULL REFERENCES lab_case (id),
  version BIGINT NOT NULL,
  voided BIGINT NOT NULL
);
