-- The lines of sample sheets that were seen without their file: since which day, and the day of
-- the run that then went ahead without it, or empty.
CREATE TABLE waiting_line (
  line_key TEXT PRIMARY KEY,
  sheet_key TEXT NOT NULL,
  since TEXT NOT NULL,
  missed_run TEXT NOT NULL
);
CREATE INDEX waiting_by_sheet ON waiting_line (sheet_key, missed_run);
