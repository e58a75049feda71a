-- A cytometer's spillover matrix for its runs from one day to another, both included.
CREATE TABLE dated_matrix (
  id BIGINT PRIMARY KEY,
  cytometer TEXT NOT NULL,
  first_day TEXT NOT NULL,
  last_day TEXT NOT NULL,
  content TEXT NOT NULL,
  origin TEXT NOT NULL,
  saved_by TEXT NOT NULL,
  withdrawn BIGINT NOT NULL
);
CREATE INDEX matrix_by_cytometer ON dated_matrix (cytometer);
