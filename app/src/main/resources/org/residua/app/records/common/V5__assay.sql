-- How each tube's normal cells are stained, as JSON: once taking every B cell as normal, as in a
-- control, and once taking only those that screening named so.
CREATE TABLE staining (
  case_id BIGINT PRIMARY KEY REFERENCES lab_case (id),
  run_time TEXT NOT NULL,
  as_control TEXT NOT NULL,
  as_patient TEXT NOT NULL,
  -- Who accepted a failed control run, and why.
  accepted TEXT NOT NULL DEFAULT '',
  -- Derived: whether it is a control run, and why it stands failed.
  control BIGINT NOT NULL DEFAULT 0,
  failure TEXT NOT NULL DEFAULT ''
);
CREATE INDEX staining_by_time ON staining (control, run_time);

-- A lot is in use from one run on. An empty marker stands for the whole cocktail.
CREATE TABLE reagent_lot (
  id BIGINT PRIMARY KEY,
  cytometer TEXT NOT NULL,
  panel TEXT NOT NULL,
  marker TEXT NOT NULL,
  lot TEXT NOT NULL,
  first_time TEXT NOT NULL,
  first_case BIGINT NOT NULL,
  accepted_by TEXT NOT NULL,
  withdrawn BIGINT NOT NULL
);

-- What is kept with a model: its training cases, checks, comparisons and validations.
CREATE TABLE model_paper (
  id BIGINT PRIMARY KEY,
  model_id BIGINT NOT NULL REFERENCES model (id),
  kind TEXT NOT NULL,
  summary TEXT NOT NULL,
  content_hash TEXT NOT NULL,
  pdf_hash TEXT NOT NULL,
  added_by TEXT NOT NULL,
  added BIGINT NOT NULL
);
CREATE INDEX paper_by_model ON model_paper (model_id);
