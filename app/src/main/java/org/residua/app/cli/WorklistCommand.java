package org.residua.app.cli;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.ledger.WorklistQuery;
import org.residua.app.report.CohortTable;
import org.residua.app.report.Csv;
import org.residua.app.workflow.lab.Lab;
import org.residua.app.workflow.office.CaseIndex;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** Lists cases. */
@Command(name = "worklist", description = "List the open cases, flagged ones first, or search.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class WorklistCommand implements Callable<Integer> {
  @ParentCommand private Cli cli;

  @Parameters(
      paramLabel = "WORD",
      description = "Starts of a name, patient ID, accession or file name. Searches all cases.")
  private List<String> words = new ArrayList<>();

  @Option(names = "--all", description = "Signed and voided cases too.")
  private boolean all;

  @Option(
      names = "--state",
      split = ",",
      paramLabel = "STATE",
      description = "${COMPLETION-CANDIDATES}.")
  private List<CaseState> states = new ArrayList<>();

  @Option(
      names = "--sort",
      paramLabel = "COLUMN",
      description = "urgency, imported, patient, accession, collected or level.")
  private WorklistQuery.Order order = WorklistQuery.Order.URGENCY;

  @Option(names = "--reverse", description = "In descending order.")
  private boolean reverse;

  @Option(names = "--limit", paramLabel = "N", description = "The most rows. Default: 200.")
  private int limit = WorklistQuery.OPEN.limit();

  @Option(names = "--csv", description = "Print the columns of the cohort table, as CSV.")
  private boolean csv;

  @Mixin private final LabOptions options = new LabOptions();

  @Override
  public Integer call() throws IOException {
    WorklistQuery usual = all || !words.isEmpty() ? WorklistQuery.ALL : WorklistQuery.OPEN;
    WorklistQuery query =
        (states.isEmpty() ? usual : usual.in(Set.copyOf(states)))
            .matching(String.join(" ", words))
            .by(order, reverse)
            .atMost(Math.clamp(limit, 1, WorklistQuery.MOST_ROWS));
    return options.visit(cli, (lab, _) -> print(lab, lab.index().list(query)));
  }

  private void print(Lab lab, CaseIndex.Matches page) throws IOException {
    if (csv) {
      ByteArrayOutputStream table = new ByteArrayOutputStream();
      Map<Long, String> models = lab.assays().titles();
      Csv.write(
          table,
          CohortTable.HEADER,
          rows -> page.cases().forEach(each -> rows.row(CohortTable.row(each, models))));
      cli.terminal().out().print(table.toString(StandardCharsets.UTF_8));
    } else {
      listing(page.cases()).print(cli.terminal().out());
    }
    if (page.more()) {
      cli.terminal().err().println("More cases match; narrow the search, or raise --limit.");
    }
  }

  static Listing listing(List<CaseRecord> cases) {
    Listing list = new Listing("CASE", "STATE", "PATIENT", "NAME", "ACCESSION", "DATE", "RESULT");
    for (CaseRecord each : cases) {
      Identity who = each.identity();
      list.row(
          each.id(),
          each.state(),
          who.patientId(),
          who.patientName(),
          who.accession(),
          each.date(),
          (each.mismatches().isEmpty() ? "" : "MISMATCH. ") + each.summary());
    }
    return list;
  }
}
