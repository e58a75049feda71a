package org.residua.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.assay.ModelPaper;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.staff.Role;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Refusal;
import org.residua.app.report.CheckWording;
import org.residua.app.workflow.assay.AssaySetUp;
import org.residua.app.workflow.assay.Checks;
import org.residua.app.workflow.assay.SetUpFiles;
import org.residua.app.workflow.assay.Validations;
import org.residua.app.workflow.lab.Approvals;
import org.residua.app.workflow.lab.Lab;
import org.residua.app.workflow.validate.Validating;
import org.residua.engine.check.AssayCheck;
import org.residua.engine.panel.ChannelMap;
import org.residua.engine.validate.Validation;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** Keeps the lab's models. */
@Command(
    name = "assay",
    description = "Set up, check, validate, approve and retrain the lab's models.",
    subcommands = {AssaySetUpCommand.class, AssayValidateCommand.class, AssayRetrainCommand.class})
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class AssayCommand {
  @ParentCommand private Cli cli;
  @Mixin private final LabOptions options = new LabOptions();

  @Command(description = "List the models.")
  int list() throws IOException {
    return options.visit(
        cli,
        (lab, _) -> {
          Listing list = new Listing("MODEL", "ASSAY", "STATE", "ADDED", "PANEL");
          for (StoredModel each : lab.assays().list()) {
            list.row(
                each.id(), each.title(), state(each), Listing.minute(each.added()), each.panel());
          }
          list.print(cli.terminal().out());
        });
  }

  @Command(description = "Lock a model from `train` as the next version of an assay.")
  int add(
      @Parameters(paramLabel = "ASSAY") String assay,
      @Parameters(paramLabel = "MODEL") Path file,
      @Option(
              names = "--training-files",
              arity = "1..*",
              paramLabel = "DIR",
              description =
                  "Where its training files are, for retraining. Default: near the model.")
          @Nullable List<Path> trainingFiles)
      throws IOException {
    List<Path> places = Objects.requireNonNullElse(trainingFiles, List.of());
    return visit(
        (lab, session) -> {
          AssaySetUp setUp = new AssaySetUp(lab);
          StoredModel added = setUp.importModel(session, assay, file, places);
          tell(added);
          int lost = setUp.lostFiles(added);
          if (lost > 0) {
            terminal()
                .out()
                .println(
                    "Training files not found: "
                        + lost
                        + ". To retrain with them, import them or name their folder with"
                        + " --training-files.");
          }
        });
  }

  @Command(
      description = "Write a model's rates of detection, review and false alarm on virtual tubes.")
  int check(
      @Parameters(paramLabel = "N") long id,
      @Option(names = "--out", required = true, paramLabel = "DIR", description = "Where to write.")
          Path out,
      @Option(
              names = "--more",
              paramLabel = "TUBES",
              description = "Run so many more tubes, and keep them.")
          @Nullable Integer more,
      @Option(
              names = "--training-files",
              arity = "1..*",
              paramLabel = "DIR",
              description = "Where the files of a model from `train` are now.")
          @Nullable List<Path> trainingFiles)
      throws IOException {
    List<Path> places = Objects.requireNonNullElse(trainingFiles, List.of());
    return visit(
        (lab, session) -> {
          StoredModel model = lab.assays().get(id);
          Outputs.prepare(out);
          Checks checks = new Checks(lab);
          Progress progress = terminal().progress();
          AssayCheck check =
              more == null
                  ? checks.ensure(session, model, places, progress)
                  : checks.run(session, model, places, more, progress);
          checks.write(model, check, out);
          PrintWriter say = terminal().out();
          say.println(Listing.plain(model.title()) + ". " + CheckWording.nature(check));
          print(CheckWording.CLEAR_HEADER, CheckWording.clearRows(check));
          print(
              CheckWording.CLONE_HEADER, CheckWording.cloneRows(check, check.sources().getFirst()));
          CheckWording.cautions(lab.assays().load(model), check).forEach(say::println);
        });
  }

  @Command(description = "Screen the assay's latest cases with a model, and store nothing.")
  int compare(@Parameters(paramLabel = "N") long id) throws IOException {
    return options.visit(cli, (lab, _) -> compared(lab, id));
  }

  @Command(description = "Compare a model on the stored cases, then put it into use.")
  int approve(@Parameters(paramLabel = "N") long id) throws IOException {
    return options.visit(
        cli,
        (lab, session) -> {
          session.require("approve a model", Role.REVIEWER, Role.ADMINISTRATOR);
          tell(lab.approvals().approve(session, compared(lab, id)));
          Terminal terminal = cli.terminal();
          lab.screening()
              .runWaiting(terminal.progress(), each -> ImportCommand.tell(terminal, each));
        });
  }

  @Command(description = "Take a model out of use.")
  int retire(@Parameters(paramLabel = "N") long id) throws IOException {
    return options.visit(cli, (lab, session) -> tell(lab.assays().retire(session, id)));
  }

  @Command(description = "Record the figures of a validation run, which the model's reports quote.")
  int validated(
      @Parameters(paramLabel = "N") long id, @Parameters(paramLabel = "FIGURES") String figures)
      throws IOException {
    return options.visit(
        cli, (lab, session) -> tell(lab.assays().recordValidation(session, id, figures)));
  }

  @Command(description = "Show a model's recorded validations, and write the newest one's report.")
  int validation(
      @Parameters(paramLabel = "N") long id,
      @Option(names = "--out", paramLabel = "DIR", description = "Where to write.")
          @Nullable Path out)
      throws IOException {
    return visit(
        (lab, _) -> {
          Validations validations = new Validations(lab);
          List<ModelPaper> kept = validations.of(lab.assays().get(id));
          if (kept.isEmpty()) {
            throw new Refusal("no validation is kept with model " + id + "; see `assay validate`");
          }
          Listing list = new Listing("RECORDED", "BY", "SUMMARY");
          kept.forEach(
              each -> list.row(Listing.minute(each.added()), each.addedBy(), each.summary()));
          list.print(terminal().out());
          Validation newest = validations.reopen(kept.getFirst());
          ValidateCommand.tell(terminal(), newest);
          if (out != null) {
            Validating.write(newest, validations.pdf(kept.getFirst()), out);
          }
        });
  }

  @Command(description = "Say what a channel is, for every file with this file's panel.")
  int map(
      @Parameters(index = "0", paramLabel = "FILE") Path file,
      @Parameters(index = "1..*", arity = "1..*", paramLabel = "CHANNEL=USE")
          Map<String, String> uses)
      throws IOException {
    EventTable table = EventFiles.read(file);
    ChannelMap map = ReadingOptions.channelMap(table, uses);
    return options.visit(
        cli,
        (lab, session) -> lab.assays().rememberChannels(session, ChannelMap.panelId(table), map));
  }

  @Command(description = "List the runs of normal controls on each cytometer.")
  int controls() throws IOException {
    return options.visit(
        cli,
        (lab, _) -> {
          Listing list =
              new Listing("CYTOMETER", "DATE", "CASE", "LEUKOCYTES", "CLL-LIKE", "RESULT");
          for (CaseRecord each : lab.index().controlRuns()) {
            each.result()
                .ifPresent(
                    result ->
                        list.row(
                            each.acquisition().cytometer(),
                            each.date(),
                            each.id(),
                            result.leukocytes(),
                            result.cllCells(),
                            each.summary()));
          }
          list.print(cli.terminal().out());
        });
  }

  int visit(LabOptions.Errand errand) throws IOException {
    return options.visit(cli, errand);
  }

  Terminal terminal() {
    return cli.terminal();
  }

  /** The case with this number, or else those of this file or folder, which is brought in. */
  List<CaseRecord> cases(Lab lab, Session session, String numberOrPath) {
    return numberOrPath.matches("\\d{1,18}")
        ? List.of(lab.index().get(Long.parseLong(numberOrPath)))
        : new SetUpFiles(lab)
            .takeAll(session, List.of(Path.of(numberOrPath)), terminal().progress());
  }

  private Approvals.Comparison compared(Lab lab, long id) {
    Approvals.Comparison found =
        lab.approvals().compare(lab.assays().get(id), cli.terminal().progress());
    if (!found.cases().isEmpty()) {
      Listing list = new Listing("CASE", "STORED", "CELLS", "THIS MODEL", "CELLS");
      for (Approvals.Retrial each : found.cases()) {
        list.row(
            each.stored().id(),
            each.now().category().id(),
            each.now().cllCells(),
            each.draft().category().id(),
            each.draft().cllCells());
      }
      list.print(cli.terminal().out());
    }
    cli.terminal().out().println(Listing.plain(found.draft().title()) + ": " + found.summary());
    return found;
  }

  void tell(StoredModel model) {
    cli.terminal()
        .out()
        .println("model " + model.id() + ", " + Listing.plain(model.title()) + ": " + state(model));
  }

  private void print(List<String> header, List<List<String>> rows) {
    Listing list =
        new Listing(
            header.stream().map(each -> each.toUpperCase(Locale.ROOT)).toArray(String[]::new));
    rows.forEach(row -> list.row(row.toArray()));
    list.print(terminal().out());
  }

  private static String state(StoredModel model) {
    return model.state().name().toLowerCase(Locale.ROOT);
  }
}
