package org.residua.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.signing.SignedReport;
import org.residua.app.records.storage.Refusal;
import org.residua.app.report.FileNames;
import org.residua.app.workflow.files.AnalysedEvents;
import org.residua.app.workflow.files.Anonymous;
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

  private static final String PLACE = "A file, or a folder if it has no ending such as .csv.";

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
                  ? lab.reports()
                      .preliminaryHl7(session, lab.cases().open(id, cli.terminal().progress()), out)
                  : lab.exports().hl7(session, now, out);
          files.forEach(cli.terminal().out()::println);
        });
  }

  @Command(description = "Write the cell labels that were signed, as CSV.")
  int labels(
      @Parameters(paramLabel = "CASE") long id,
      @Option(names = "--signed", paramLabel = "N", defaultValue = "0", description = VERSION)
          int version,
      @Option(names = "--out", required = true, paramLabel = "PATH", description = PLACE) Path out)
      throws IOException {
    return options.visit(
        cli,
        (lab, session) -> {
          SignedReport signed = lab.exports().signed(id, version);
          String name = stem(lab.index().get(id), signed.version()) + ".cells.csv";
          export(
              out,
              folder -> folder.resolve(name),
              file -> lab.exports().labels(session, signed, file));
        });
  }

  @Command(description = "Write a case's events as FCS 3.1, with its calls as extra channels.")
  int fcs(
      @Parameters(paramLabel = "CASE") long id,
      @Option(names = "--deidentify", description = "Leave out every identifier.")
          boolean deidentify,
      @Option(names = "--out", required = true, paramLabel = "PATH", description = PLACE) Path out)
      throws IOException {
    return options.visit(
        cli,
        (lab, session) -> {
          Progress progress = cli.terminal().progress();
          OpenCase open = lab.cases().open(id, progress.part(0, 0.5));
          EventTable events =
              AnalysedEvents.of(open.analysis(), lab.device(), progress.part(0.5, 1));
          CaseRecord now = open.record();
          String name =
              stem(now, now.state().open() ? 0 : now.signedVersion()) + AnalysedEvents.ENDING;
          export(
              out,
              folder -> deidentify ? Anonymous.nameIn(folder) : folder.resolve(name),
              file -> lab.exports().events(session, now, events, deidentify, file));
        });
  }

  @Command(description = "Write one row for each case, as CSV.")
  int cohort(
      @Option(names = "--out", required = true, paramLabel = "PATH", description = PLACE) Path out)
      throws IOException {
    return options.visit(
        cli,
        (lab, session) ->
            export(
                out,
                folder -> folder.resolve("cohort.csv"),
                file -> lab.exports().cohort(session, file)));
  }

  /** Writes to the file that was named, or else names one in the folder and says which. */
  private void export(Path out, UnaryOperator<Path> inFolder, Consumer<Path> writer) {
    boolean named =
        Files.exists(out)
            ? !Files.isDirectory(out)
            : String.valueOf(out.getFileName()).matches(".*\\.\\p{Alpha}\\w*");
    Path file = named ? out : inFolder.apply(out);
    writer.accept(file);
    if (!named) {
      cli.terminal().out().println(file);
    }
  }

  private static String stem(CaseRecord of, int signedVersion) {
    return FileNames.stem(Exports.pdfName(of, signedVersion));
  }

  private byte[] preliminary(Lab lab, long id) {
    return lab.reports().preliminary(lab.cases().open(id, cli.terminal().progress()));
  }
}
