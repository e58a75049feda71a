package org.residua.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.residua.app.output.Output;
import org.residua.app.records.ledger.JudgedRun;
import org.residua.app.records.ledger.ReagentLot;
import org.residua.app.records.ledger.RunSeries;
import org.residua.app.records.storage.Refusal;
import org.residua.app.report.QualityReport;
import org.residua.app.report.QualitySheet;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** Shows and keeps the lab's quality control. */
@Command(name = "quality", description = "Control runs, their charts, and reagent lots.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class QualityCommand {
  @ParentCommand private Cli cli;
  @Mixin private final LabOptions options = new LabOptions();

  @Command(description = "List the control runs with their verdicts, and the reagent lots.")
  int list() throws IOException {
    return options.visit(
        cli,
        (lab, _) -> {
          List<QualitySheet> sheets = lab.quality().sheets(cli.terminal().progress());
          sheets.forEach(this::print);
          if (sheets.stream().allMatch(sheet -> sheet.controls().isEmpty())) {
            say("No control has been run. Import a healthy donor's tube with --purpose control.");
          }
        });
  }

  @Command(description = "Write the Levey-Jennings charts of a case's panel and cytometer.")
  int report(
      @Parameters(paramLabel = "CASE") long id,
      @Option(names = "--out", required = true, paramLabel = "DIR") Path out)
      throws IOException {
    return options.visit(
        cli,
        (lab, _) -> {
          RunSeries series = RunSeries.of(lab.index().get(id));
          QualitySheet sheet =
              lab.quality().sheets(cli.terminal().progress()).stream()
                  .filter(each -> each.series().equals(series))
                  .findFirst()
                  .orElseThrow(
                      () -> new Refusal("no run of case " + id + "'s panel is charted yet"));
          Output.write(out.resolve("quality.pdf"), QualityReport.pdf(sheet));
          say(out.resolve("quality.pdf"));
        });
  }

  @Command(description = "Accept a failed control run, which lifts the flag from its day's cases.")
  int accept(
      @Parameters(paramLabel = "CASE") long id,
      @Option(names = "--reason", required = true, paramLabel = "TEXT") String reason)
      throws IOException {
    return options.visit(
        cli,
        (lab, session) -> {
          lab.quality().acceptRun(session, id, reason);
          say("case " + id + ": accepted");
        });
  }

  @Command(description = "Record a reagent lot that is in use from a case's run on.")
  int lot(
      @Parameters(paramLabel = "CASE") long id,
      @Parameters(paramLabel = "LOT") String lot,
      @Option(
              names = "--marker",
              defaultValue = "",
              paramLabel = "MARKER",
              description = "Default: the whole cocktail.")
          String marker)
      throws IOException {
    return options.visit(
        cli,
        (lab, session) -> {
          ReagentLot added = lab.quality().addLot(session, lab.index().get(id), false, marker, lot);
          say(
              "lot "
                  + added.id()
                  + ", "
                  + added.title()
                  + ": "
                  + lab.quality().sheet(added.series()).trial(added).words());
        });
  }

  @Command(name = "accept-lot", description = "Make a lot's own level the target of its charts.")
  int acceptLot(
      @Parameters(paramLabel = "N") long id,
      @Option(names = "--reason", required = true, paramLabel = "TEXT") String reason)
      throws IOException {
    return options.visit(
        cli,
        (lab, session) -> say(lab.quality().acceptLot(session, id, reason).title() + ": accepted"));
  }

  @Command(name = "withdraw-lot", description = "Take back a lot that was recorded by mistake.")
  int withdrawLot(
      @Parameters(paramLabel = "N") long id,
      @Option(names = "--reason", required = true, paramLabel = "TEXT") String reason)
      throws IOException {
    return options.visit(
        cli,
        (lab, session) ->
            say(lab.quality().withdrawLot(session, id, reason).title() + ": withdrawn"));
  }

  private void print(QualitySheet sheet) {
    say(sheet.title());
    Listing runs = new Listing("DATE", "CASE", "VERDICT", "REMARKS");
    for (JudgedRun each : sheet.controls()) {
      runs.row(
          each.run().order().day(), each.run().tube().id(), each.verdict(), sheet.remarks(each));
    }
    for (JudgedRun each : sheet.patients()) {
      if (!each.faults().isEmpty()) {
        runs.row(
            each.run().order().day(), each.run().tube().id(), "Patient's tube", each.failure());
      }
    }
    runs.print(cli.terminal().out());
    if (!sheet.lots().isEmpty()) {
      Listing lots = new Listing("N", "LOT", "FROM", "VERDICT", "AGAINST THE OLD LOT");
      for (ReagentLot lot : sheet.lots()) {
        QualitySheet.LotTrial trial = sheet.trial(lot);
        lots.row(lot.id(), lot.title(), lot.first().day(), trial.verdict(), trial.words());
      }
      lots.print(cli.terminal().out());
    }
  }

  private void say(Object line) {
    cli.terminal().out().println(Listing.plain(line));
  }
}
