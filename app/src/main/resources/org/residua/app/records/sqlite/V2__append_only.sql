-- The audit trail, signed reports and the list of source files only ever grow.
CREATE TRIGGER audit_no_update BEFORE UPDATE ON audit
BEGIN
  SELECT RAISE(ABORT, 'audit is append-only');
END;
CREATE TRIGGER audit_no_delete BEFORE DELETE ON audit
BEGIN
  SELECT RAISE(ABORT, 'audit is append-only');
END;
CREATE TRIGGER report_no_update BEFORE UPDATE ON report
BEGIN
  SELECT RAISE(ABORT, 'report is append-only');
END;
CREATE TRIGGER report_no_delete BEFORE DELETE ON report
BEGIN
  SELECT RAISE(ABORT, 'report is append-only');
END;
CREATE TRIGGER source_no_update BEFORE UPDATE ON source
BEGIN
  SELECT RAISE(ABORT, 'source is append-only');
END;
CREATE TRIGGER source_no_delete BEFORE DELETE ON source
BEGIN
  SELECT RAISE(ABORT, 'source is append-only');
END;
