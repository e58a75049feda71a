package org.residua.app.cli;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.signing.Interpretation.Part;
import org.residua.app.records.signing.ReportTemplate;
import org.residua.app.records.signing.SpecimenRecord;
import org.residua.app.records.staff.Role;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Refusal;
import org.residua.app.report.ReportPlots;
import org.residua.app.workflow.lab.Lab;
import org.residua.app.workflow.lab.OpenSpecimen;
import org.residua.engine.work.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** Reads and writes what a specimen's report will say. */
@Command(
    name = "report",
    description = "Show or write a specimen's interpretation; set phrases and templates.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class ReportCommand {
  private static final String OWN = "Your own words, in the place of the draft.";

  @ParentCommand private Cli cli;
  @Mixin private final LabOptions options = new LabOptions();

  @Command(
      description = "Show the tubes and the words of a case's specimen, and what stops signing.")
  int show(@Parameters(paramLabel = "CASE") long id) throws IOException {
    return options.visit(cli, (lab, session) -> print(lab, session, open(lab, id)));
  }

  @Command(
      description = "As a reviewer, change the words, or choose the tube that gives the level.")
  int write(
      @Parameters(paramLabel = "CASE") long id,
      @Option(names = "--level", description = "Take the level from this case's tube.")
          boolean level,
      @Option(names = "--phenotype", paramLabel = "TEXT", description = OWN)
          Optional<String> phenotype,
      @Option(names = "--findings", paramLabel = "TEXT", description = OWN)
          Optional<String> findings,
      @Option(names = "--comment", paramLabel = "TEXT", description = OWN) Optional<String> comment,
      @Option(names = "--keep", description = "Vouch for words that a correction has made stale.")
          boolean keep,
      @Option(names = "--redraft", description = "Draft all the words from the cells again.")
          boolean redraft)
      throws IOException {
    if (keep && redraft) {
      throw new Refusal("give --keep or --redraft, not both");
    }
    Map<Part, Optional<String>> typed =
        Map.of(Part.PHENOTYPE, phenotype, Part.FINDINGS, findings, Part.COMMENT, comment);
    return options.visit(
        cli,
        (lab, session) -> {
          session.require("write an interpretation", Role.REVIEWER);
          OpenSpecimen open = open(lab, id);
          if (level) {
            lab.reports()
                .save(session, open.record().with(open.record().interpretation().levelFrom(id)));
            open = lab.reports().specimen(open.level(), open, Progress.NONE);
          }
          for (Part part : Part.values()) {
            Optional<String> again =
                Optional.of((redraft ? open.drafted() : open.words()).of(part))
                    .filter(_ -> keep || redraft);
            Optional<String> words = typed.getOrDefault(part, Optional.empty()).or(() -> again);
            open = words.isPresent() ? open.writing(part, words.get()) : open;
          }
          print(lab, session, open.savedAs(lab.reports().save(session, open.record())));
        });
  }

  @Command(description = "Leave a note on a case for its reviewer. It is never printed.")
  int note(@Parameters(paramLabel = "CASE") long id, @Parameters(paramLabel = "TEXT") String text)
      throws IOException {
    return options.visit(
        cli, (lab, session) -> lab.flow().handOver(session, lab.index().get(id), text));
  }

  @Command(description = "List the lab's saved phrases, or add or remove one.")
  int phrases(
      @Option(names = "--add", paramLabel = "TEXT") Optional<String> added,
      @Option(names = "--remove", paramLabel = "TEXT") Optional<String> removed)
      throws IOException {
    return options.visit(
        cli,
        (lab, session) -> {
          removed.ifPresent(phrase -> lab.phrasebook().remove(session, phrase));
          added.ifPresent(phrase -> lab.phrasebook().add(session, phrase));
          lab.phrasebook()
              .phrases()
              .forEach(phrase -> cli.terminal().out().println(Listing.plain(phrase)));
        });
  }

  @Command(description = "Show or change the report template of a case's assay. A list has commas.")
  int template(
      @Parameters(paramLabel = "CASE") long id,
      @Option(names = "--sections", paramLabel = "LIST", description = "In the order of printing.")
          Optional<String> sections,
      @Option(names = "--statistics", paramLabel = "LIST", description = "Of each population.")
          Optional<String> statistics,
      @Option(names = "--clone-plots", paramLabel = "LIST", description = "Up to four, for page 1.")
          Optional<String> first,
      @Option(names = "--omit-plots", paramLabel = "LIST", description = "Not printed.")
          Optional<String> omitted,
      @Option(names = "--standard", description = "Start from the standard template.")
          boolean standard)
      throws IOException {
    return options.visit(
        cli,
        (lab, session) -> {
          OpenSpecimen open = open(lab, id);
          ReportPlots plots = new ReportPlots(open.subject().tubes().getFirst());
          ReportTemplate was = standard ? ReportTemplate.STANDARD : open.template();
          ReportTemplate now =
              new ReportTemplate(
                  sections
                      .map(list -> chosen(list, List.of(ReportTemplate.Section.values())))
                      .orElse(was.sections()),
                  statistics
                      .map(list -> chosen(list, List.of(ReportTemplate.Statistic.values())))
                      .orElse(was.statistics()),
                  first.map(list -> chosen(list, plots.names())).orElse(was.clonePlots()),
                  omitted.map(list -> chosen(list, plots.names())).orElse(was.omittedPlots()));
          if (!now.equals(open.template())) {
            lab.phrasebook().setTemplate(session, open.assay(), now);
          }
          new Listing()
              .fact("Assay", open.assay())
              .row("Sections", named(now.sections()))
              .row("Statistics", named(now.statistics()))
              .row("Clone plots", named(plots.cloneNames(now)))
              .fact("Omitted plots", named(now.omittedPlots()))
              .row("The layout's plots", named(plots.names()))
              .print(cli.terminal().out());
        });
  }

  private OpenSpecimen open(Lab lab, long id) {
    Progress progress = cli.terminal().progress();
    return lab.reports().specimen(lab.cases().open(id, progress), progress);
  }

  private void print(Lab lab, Session session, OpenSpecimen open) {
    SpecimenRecord specimen = open.record();
    Listing sheet = new Listing();
    for (CaseRecord tube : specimen.tubes()) {
      String level = tube.id() == specimen.level().id() ? ", gives the level" : "";
      sheet.row(
          specimen.nameOf(tube),
          "case " + tube.id() + ", " + tube.state() + level + ": " + tube.summary());
      sheet.fact("Note", tube.membership().handover());
    }
    sheet.row("Revision", specimen.revision());
    for (Part part : Part.values()) {
      open.words().of(part).lines().forEach(line -> sheet.row(part.title(), line));
    }
    open.words().remarks().forEach(each -> sheet.row("Remark", each));
    if (specimen.tubes().stream().anyMatch(tube -> tube.state().open())) {
      lab.reports().cautions(session, open).forEach(each -> sheet.row("Caution", each));
      lab.reports().obstacles(session, open).forEach(each -> sheet.row("Before signing", each));
    }
    sheet.print(cli.terminal().out());
  }

  private static <T> List<T> chosen(String list, List<T> known) {
    return Arrays.stream(list.split(",", -1))
        .map(String::strip)
        .filter(word -> !word.isEmpty())
        .map(
            word ->
                known.stream()
                    .filter(each -> name(each).equalsIgnoreCase(word))
                    .findFirst()
                    .orElseThrow(() -> new Refusal("'" + word + "' is none of " + named(known))))
        .toList();
  }

  private static String named(List<?> values) {
    return values.stream().map(ReportCommand::name).collect(Collectors.joining(", "));
  }

  private static String name(Object value) {
    return value instanceof Enum<?> constant
        ? constant.name().toLowerCase(Locale.ROOT).replace('_', '-')
        : value.toString();
  }
}
