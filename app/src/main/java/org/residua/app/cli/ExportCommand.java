package org.residua.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.residua.app.records.CaseRecord;
import org.residua.app.records.CaseState;
import org.residua.app.records.Refusal;
import org.residua.app.workflow.files.AnalysedEvents;
import org.residua.app.workflow.lab.Exports;
import org.residua.app.workflow.lab.Lab;
import org.residua.app.workflow.lab.OpenCase;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventTable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** Writes what leaves the lab. */
@Command(
    name = "export",
    description = "Write a case's PDF, HL7 message, labels or events, or the cohort table.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class ExportCommand {
  private static final String VERSION = "A signed version. Default: the latest.";

  @ParentCommand private Cli cli;
  @Mixin private final LabOptions options = new LabOptions();

  @Command(description = "Write a signed report or, while the case is open, a preliminary one.")
  int pdf(
      @Parameters(paramLabel = "CASE") long id,
      @Option(names = "--signed", paramLabel = "N", defaultValue = "0", description = VERSION)
          int version,
      @Option(
              names = "--out",
              required = true,
              paramLabel = "PATH",
              description = "A .pdf file, or a folder.")
          Path out)
      throws IOException {
    return options.visit(
        cli,
        (lab, session) -> {
          CaseRecord now = lab.index().get(id);
          if (version == 0 && now.state() == CaseState.VOIDED) {
            throw new Refusal("case " + id + " is voided; name a version with --signed to get it");
          }
          boolean named = out.toString().toLowerCase(Locale.ROOT).endsWith(".pdf");
          int signed = version == 0 && !now.state().open() ? now.signedVersion() : version;
          Path file = named ? out : out.resolve(Exports.pdfName(now, signed));
          if (signed == 0) {
            lab.exports().preliminaryPdf(session, now, preliminary(lab, id), file);
          } else {
            lab.exports().pdf(session, lab.exports().signed(id, signed), file);
          }
          cli.terminal().out().println(file);
        });
  }

  @Command(description = "Write the ORU^R01 message of a signed or voided report.")
  int hl7(
      @Parameters(paramLabel = "CASE") long id,
      @Option(names = "--preliminary", description = "Of an unsigned result instead.")
          boolean early,
      @Option(names = "--out", required = true, paramLabel = "DIR") Path out)
      throws IOException {
    return options.visit(
        cli,
        (lab, session) -> {
          CaseRecord now = lab.index().get(id);
          List<Path> files =
              early
                  ? List.of(lab.exports().preliminaryHl7(session, now, preliminary(lab, id), out))
                  : lab.exports().hl7(session, now, out);
          files.forEach(cli.terminal().out()::println);
        });
  }

  @Command(description = "Write the cell labels that were signed, as CSV.")
  int labels(
      @Parameters(paramLabel = "CASE") long id,
      @Option(names = "--signed", paramLabel = "N", defaultValue = "0", description = VERSION)
          int version,
      @Option(names = "--out", required = true, paramLabel = "FILE") Path out)
      throws IOException {
    return options.visit(
        cli,
        (lab, session) -> lab.exports().labels(session, lab.exports().signed(id, version), out));
  }

  @Command(description = "Write a case's events as FCS 3.1, with its calls as extra channels.")
  int fcs(
      @Parameters(paramLabel = "CASE") long id,
      @Option(names = "--deidentify", description = "Leave out every identifier.")
          boolean deidentify,
      @Option(names = "--out", required = true, paramLabel = "FILE") Path out)
      throws IOException {
    return options.visit(
        cli,
        (lab, session) -> {
          Progress progress = cli.terminal().progress();
          OpenCase open = lab.cases().open(id, progress.part(0, 0.5));
          EventTable events =
              AnalysedEvents.of(open.analysis(), lab.device(), progress.part(0.5, 1));
          lab.exports().events(session, open.record(), events, deidentify, out);
        });
  }

  @Command(description = "Write one row for each case, as CSV.")
  int cohort(@Option(names = "--out", required = true, paramLabel = "FILE") Path out)
      throws IOException {
    return options.visit(cli, (lab, session) -> lab.exports().cohort(session, out));
  }

  private byte[] preliminary(Lab lab, long id) {
    return lab.reports().preliminary(lab.cases().open(id, cli.terminal().progress()));
  }
}
