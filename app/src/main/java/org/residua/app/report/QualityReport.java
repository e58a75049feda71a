package org.residua.app.report;

import java.util.List;
import org.residua.app.plot.ControlChart;
import org.residua.app.plot.LineChart;
import org.residua.app.records.ledger.JudgedRun;

/** The PDF of a series' quality control, for the lab's files. It names no patient. */
public final class QualityReport {
  private static final int LATEST_RUNS = 60;
  private static final double CHART = 170;

  private QualityReport() {}

  /** The runs that charts and lists show. */
  public static List<JudgedRun> latest(List<JudgedRun> runs) {
    return runs.subList(Math.max(0, runs.size() - LATEST_RUNS), runs.size());
  }

  public static byte[] pdf(QualitySheet sheet) {
    PagedPdf pages = PagedPdf.titled("Quality control", sheet.title());
    if (sheet.runs().stream().anyMatch(run -> run.tube().acquisition().simulated())) {
      pages.banner("SIMULATED DATA");
    }
    List<JudgedRun> controls = latest(sheet.controls());
    charts(pages, "Control runs: level", sheet.charts(controls, false));
    pages.note(ControlChart.KEY);
    charts(
        pages,
        "Control runs: separation from cells without the marker",
        sheet.charts(controls, true));
    if (!controls.isEmpty()) {
      pages
          .heading("Control runs")
          .table(
              List.of("Date", "Case", "Verdict", "Remarks"),
              controls.stream()
                  .map(
                      each ->
                          List.of(
                              each.run().order().day().toString(),
                              String.valueOf(each.run().tube().id()),
                              each.verdict(),
                              sheet.remarks(each)))
                  .toList());
    }
    if (!sheet.lots().isEmpty()) {
      pages
          .heading("Reagent lots")
          .table(
              List.of("Lot", "From", "Verdict", "Against the old lot"),
              sheet.lots().stream()
                  .map(sheet::trial)
                  .map(
                      each ->
                          List.of(
                              each.lot().title(),
                              each.lot().first().day().toString(),
                              each.verdict(),
                              each.words()))
                  .toList());
    }
    charts(pages, "Patients' own normal cells", sheet.charts(latest(sheet.patients()), false));
    return pages.signatureLine("Review").finish();
  }

  private static void charts(PagedPdf pages, String heading, List<LineChart> charts) {
    if (!charts.isEmpty()) {
      pages.heading(heading, CHART).plots(charts, 2, CHART);
    }
  }
}
