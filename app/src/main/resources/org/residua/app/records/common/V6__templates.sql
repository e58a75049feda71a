-- Each version of an assay's gates, plots and statistics.
CREATE TABLE analysis_template (
  id BIGINT PRIMARY KEY,
  assay TEXT NOT NULL,
  version BIGINT NOT NULL,
  author TEXT NOT NULL,
  saved BIGINT NOT NULL,
  -- The case that it was made on.
  case_id BIGINT NOT NULL REFERENCES lab_case (id),
  -- The last audit entry before it, which tells the cases that were in work by then.
  after_seq BIGINT NOT NULL,
  content TEXT NOT NULL,
  UNIQUE (assay, version)
);
