package org.residua.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.filing.ExternalResult;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.signing.Interpretation;
import org.residua.app.records.staff.Role;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Refusal;
import org.residua.app.workflow.intake.Dates;
import org.residua.app.workflow.intake.Spellings;
import org.residua.app.workflow.lab.CaseWork;
import org.residua.app.workflow.lab.Lab;
import org.residua.app.workflow.lab.OpenCase;
import org.residua.app.workflow.lab.OpenSpecimen;
import org.residua.app.workflow.lab.Recipe;
import org.residua.app.workflow.lab.Reports;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** Takes one case through its life. */
@Command(name = "case", description = "Show, correct, submit, return, sign, amend or void a case.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class CaseCommand {
  private static final String REASON = "Kept in the audit trail.";

  @ParentCommand private Cli cli;
  @Mixin private final LabOptions options = new LabOptions();

  @FunctionalInterface
  private interface Step {
    CaseRecord take(Lab lab, Session session, CaseRecord now);
  }

  @Command(description = "Show a case, its result and the patient's other results.")
  int show(@Parameters(paramLabel = "CASE") long id) throws IOException {
    return options.visit(cli, (lab, _) -> CaseSheet.print(lab, id, cli.terminal().out()));
  }

  @Command(
      aliases = "move",
      description = "Correct a sample's details. Another --patient moves it to that patient.")
  int details(
      @Parameters(paramLabel = "CASE") long id,
      @Mixin IdentityOptions typed,
      @Option(names = "--this-tube", description = "Leave the sample's other tubes as they are.")
          boolean alone,
      @Option(names = "--reason", paramLabel = "TEXT", defaultValue = "", description = REASON)
          String reason)
      throws IOException {
    return step(
        id,
        (lab, session, now) -> {
          Dates.Order order = Dates.Order.of(lab.settings());
          Identity was = now.identity();
          String patient = typed.over(was, order).patientId();
          // The old patient's name and birth date must not travel to the new one.
          Identity kept =
              was.patientId().isEmpty() || patient.equalsIgnoreCase(was.patientId())
                  ? was
                  : was.with(Field.PATIENT_NAME, "").with(Field.BORN, "");
          Identity wanted = typed.over(kept, order);
          return alone
              ? lab.flow().correctTube(session, now, wanted, reason)
              : lab.flow().correct(session, now, wanted, reason);
        });
  }

  @Command(
      name = "merge-patient",
      description = "As a reviewer, merge a case's patient into another who is the same person.")
  int mergePatient(
      @Parameters(paramLabel = "CASE") long id,
      @Option(
              names = "--into",
              required = true,
              paramLabel = "ID",
              description = "The patient ID that stays.")
          String into,
      @Mixin Reason why)
      throws IOException {
    return step(id, (lab, session, now) -> lab.flow().mergePatient(session, now, into, why.text));
  }

  @Command(description = "As a reviewer, accept a case's details in spite of a mismatch.")
  int overrule(@Parameters(paramLabel = "CASE") long id, @Mixin Reason why) throws IOException {
    return step(id, (lab, session, now) -> lab.flow().overrule(session, now, why.text));
  }

  @Command(description = "Correct the cell calls or the category. Events count from 0, as 5,10-20.")
  int edit(@Parameters(paramLabel = "CASE") long id, @Mixin EditOptions edits) throws IOException {
    return step(
        id,
        (lab, session, _) -> {
          OpenCase open = lab.cases().open(id, cli.terminal().progress());
          CaseRecord edited =
              lab.cases().save(session, open, edits.appliedTo(open.analysis())).record();
          return edits.reason().isBlank()
              ? edited
              : lab.flow().explain(session, edited, edits.reason());
        });
  }

  @Command(description = "Screen a case again. Its edits are set aside.")
  int rescreen(
      @Parameters(paramLabel = "CASE") long id,
      @Option(
              names = "--model",
              paramLabel = "N",
              description = "An approved model, by its number.")
          Optional<Long> model,
      @Option(names = "--matrix", paramLabel = "CSV", description = "A spillover matrix to use.")
          Optional<Path> matrix)
      throws IOException {
    return step(
        id,
        (lab, session, now) -> {
          CaseWork cases = lab.cases();
          Recipe last = cases.recipeOf(now);
          Recipe recipe = matrix.map(csv -> cases.withMatrixFrom(csv, last, now)).orElse(last);
          Optional<StoredModel> chosen = model.map(lab.assays()::get);
          return cases.rescreen(session, now, recipe, chosen, cli.terminal().progress()).record();
        });
  }

  @Command(description = "Hand a case to the reviewers.")
  int submit(@Parameters(paramLabel = "CASE") long id) throws IOException {
    return step(id, (lab, session, now) -> lab.flow().submit(session, now));
  }

  @Command(name = "return", description = "Send a submitted case back to its analyst.")
  int sendBack(@Parameters(paramLabel = "CASE") long id, @Mixin Reason why) throws IOException {
    return step(id, (lab, session, now) -> lab.flow().sendBack(session, now, why.text));
  }

  @Command(description = "Sign the report of a case's specimen with your password.")
  int sign(
      @Parameters(paramLabel = "CASE") long id,
      @Option(
              names = "--comment",
              paramLabel = "TEXT",
              defaultValue = "",
              description = "Printed in the report.")
          String comment,
      @Option(
              names = "--revision",
              paramLabel = "N",
              description = "Sign only if the specimen is still at the revision that `show` gave.")
          Optional<Long> revision)
      throws IOException {
    return step(
        id,
        (lab, session, now) -> {
          session.require("sign", Role.REVIEWER);
          OpenCase open = lab.cases().open(id, cli.terminal().progress());
          OpenSpecimen read = lab.reports().specimen(open, cli.terminal().progress());
          if (now.revision() != open.record().revision()
              || revision.filter(seen -> seen != read.record().revision()).isPresent()) {
            throw new Refusal(
                "case "
                    + id
                    + " has changed since you saw it, or another tube or the words of its report"
                    + " have; look at it again");
          }
          OpenSpecimen specimen =
              comment.isBlank() ? read : read.writing(Interpretation.Part.COMMENT, comment);
          lab.reports()
              .cautions(session, specimen)
              .forEach(each -> cli.terminal().err().println("residua: " + Listing.plain(each)));
          return told(lab.reports().sign(session, open, specimen, options.password()));
        });
  }

  @Command(description = "Reopen a signed case for a new version of its report.")
  int amend(@Parameters(paramLabel = "CASE") long id, @Mixin Reason why) throws IOException {
    return step(id, (lab, session, now) -> lab.flow().amend(session, now, why.text));
  }

  @Command(name = "void", description = "Withdraw a case. Nothing is deleted.")
  int makeVoid(@Parameters(paramLabel = "CASE") long id, @Mixin Reason why) throws IOException {
    return step(id, (lab, session, now) -> told(lab.reports().makeVoid(session, now, why.text)));
  }

  @Command(description = "Add another lab's result to the trend of a case's patient.")
  int outside(
      @Parameters(paramLabel = "CASE") long id,
      @Parameters(paramLabel = "PERCENT", description = "Such as 0.02, or '<0.01' if undetected.")
          String level,
      @Option(names = "--collected", required = true, paramLabel = "DATE") String date,
      @Option(names = "--specimen", required = true, paramLabel = "TYPE") String specimen,
      @Option(names = "--from", required = true, paramLabel = "LAB") String origin)
      throws IOException {
    if (!level.matches("<?\\d*\\.?\\d+%?")) {
      throw new Refusal("'" + level + "' is not a percentage such as 0.02 or <0.01");
    }
    return step(
        id,
        (lab, session, now) -> {
          ExternalResult result =
              new ExternalResult(
                  0,
                  Dates.parse(date, Dates.Order.of(lab.settings())),
                  Spellings.specimen(specimen),
                  !level.startsWith("<"),
                  Double.parseDouble(level.replaceAll("[<%]", "")),
                  origin);
          lab.outsideResults().add(session, now, result);
          return now;
        });
  }

  @Command(name = "withdraw-outside", description = "Take a mistyped outside result off the trend.")
  int withdrawOutside(
      @Parameters(paramLabel = "N", description = "Its number, as `show` gives it.") long number,
      @Mixin Reason why)
      throws IOException {
    return options.visit(
        cli, (lab, session) -> lab.outsideResults().withdraw(session, number, why.text));
  }

  private CaseRecord told(Reports.Done done) {
    done.warning().ifPresent(warning -> cli.terminal().err().println("residua: " + warning));
    return done.record();
  }

  private int step(long id, Step step) throws IOException {
    return options.visit(
        cli,
        (lab, session) -> {
          CaseRecord after = step.take(lab, session, lab.index().get(id));
          PrintWriter out = cli.terminal().out();
          out.println(
              "case " + id + " is " + after.state() + ": " + Listing.plain(after.summary()));
          after.mismatches().forEach(each -> out.println("  " + Listing.plain(each)));
        });
  }

  /** The words that a step must be given. */
  static final class Reason {
    @Option(
        names = {"--reason", "--note"},
        required = true,
        paramLabel = "TEXT",
        description = REASON)
    private String text = "";
  }
}
