package org.residua.app.workflow.screen;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.residua.app.output.Output;
import org.residua.app.records.identity.Acquisition;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.ledger.SourceFile;
import org.residua.app.records.signing.ReportTemplate;
import org.residua.app.report.CellsCsv;
import org.residua.app.report.ChangeWording;
import org.residua.app.report.Drafting;
import org.residua.app.report.Letterhead;
import org.residua.app.report.ModelViews;
import org.residua.app.report.ModelWording;
import org.residua.app.report.MrdReport;
import org.residua.app.report.Paper;
import org.residua.app.report.ReportContent;
import org.residua.app.report.ReportTube;
import org.residua.app.report.ResultJson;
import org.residua.engine.check.AssayCheck;
import org.residua.engine.compute.Device;
import org.residua.engine.layout.Layout;
import org.residua.engine.metric.Confusion;
import org.residua.engine.result.Analysis;

/**
 * A result outside any lab, and the files that tell it.
 *
 * @param mismatches where the file's keywords disagree with the typed details
 * @param diagnostic the name of the diagnostic sample that guided the search, or empty
 */
public record ScreenedFile(
    Analysis analysis,
    Identity identity,
    Acquisition run,
    List<String> mismatches,
    String diagnostic) {

  /** The same file, with a person's edits. */
  public ScreenedFile edited(Analysis changed) {
    return new ScreenedFile(changed, identity, run, mismatches, diagnostic);
  }

  /** A report that says on every page that it is preliminary. */
  public byte[] pdf(Paper paper, Device device) {
    List<SourceFile> sources =
        analysis.screening().sample().table().sources().stream()
            .map(source -> new SourceFile(source.fileName(), source.sha256()))
            .toList();
    LocalDate date = identity.date(Field.COLLECTED).orElse(LocalDate.EPOCH);
    List<List<String>> model =
        ModelWording.facts(analysis.screening().model(), AssayCheck::of, "", "", diagnostic);
    ReportTube tube =
        new ReportTube(
            "Tube 1",
            analysis,
            analysis.layout().orElse(Layout.STANDARD),
            run,
            sources,
            model,
            ChangeWording.of(analysis));
    var subject = new ReportContent.Subject(identity, date, List.of(tube), List.of(), List.of());
    return MrdReport.pdf(
        new ReportContent(
            Letterhead.plain(paper),
            subject,
            Drafting.of(subject, ""),
            ReportTemplate.STANDARD,
            new ModelViews(analysis, () -> device).get(),
            mismatches,
            ReportContent.Standing.PRELIMINARY));
  }

  /** The endings of the files that {@link #write} makes. */
  public static List<String> endings(boolean cells) {
    return cells ? List.of(".pdf", ".json", ".cells.csv") : List.of(".pdf", ".json");
  }

  /** Writes STEM.pdf, STEM.json and, if wanted, STEM.cells.csv, along with the given files. */
  public void write(
      Output output,
      Path folder,
      String stem,
      boolean cells,
      Optional<Confusion> labels,
      Paper paper,
      Device device) {
    output.add(folder.resolve(stem + ".pdf"), pdf(paper, device));
    if (cells) {
      output.add(folder.resolve(stem + ".cells.csv"), out -> CellsCsv.write(analysis, out));
    }
    // Last, so that a script which waits for it finds the others complete.
    output.add(
        folder.resolve(stem + ".json"),
        out -> ResultJson.write(analysis, identity, mismatches, labels, out));
    output.write();
  }
}
