package org.residua.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.ledger.WorklistQuery;
import org.residua.app.workflow.Failures;
import org.residua.app.workflow.intake.Dates;
import org.residua.app.workflow.lab.Imported;
import org.residua.app.workflow.lab.Importer;
import org.residua.app.workflow.lab.Lab;
import org.residua.fcs.BadFileException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** Takes files into the lab and screens them. */
@Command(name = "import", description = "Import files or folders into the lab, and screen them.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class ImportCommand implements Callable<Integer> {
  @ParentCommand private Cli cli;

  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "Files of events, or folders.",
      parameterConsumer = PathList.class)
  private List<Path> paths = List.of();

  @Option(
      names = "--sheet",
      paramLabel = "FILE",
      description = "A sample sheet. Default: any that lies among the files.")
  private @Nullable Path sheet;

  @Option(names = "--no-screen", description = "Leave the screening for later.")
  private boolean noScreen;

  @Mixin private final IdentityOptions identity = new IdentityOptions();
  @Mixin private final FormatOptions format = new FormatOptions();
  @Mixin private final LabOptions options = new LabOptions();

  private int status = Cli.DONE;

  @Override
  public Integer call() throws IOException {
    options.visit(
        cli,
        (lab, session) -> {
          Terminal terminal = cli.terminal();
          Dates.Order order = Dates.Order.of(lab.settings());
          Importer.Request request =
              new Importer.Request(
                  paths,
                  Optional.ofNullable(sheet),
                  identity.over(Identity.UNKNOWN, order),
                  format.options());
          List<Imported> all =
              lab.importer()
                  .run(session, request, terminal.progress(), each -> tell(terminal, each));
          status =
              all.stream().anyMatch(Imported.Refused.class::isInstance) ? Cli.REFUSED : Cli.DONE;
          if (noScreen) {
            all.stream()
                .flatMap(
                    each ->
                        each instanceof Imported.Kept kept
                            ? Stream.of(kept.into().id())
                            : Stream.empty())
                .distinct()
                .map(lab.index()::get)
                .forEach(
                    filed ->
                        filed
                            .mismatches()
                            .forEach(
                                each ->
                                    terminal
                                        .out()
                                        .println(
                                            "case " + filed.id() + ": " + Listing.plain(each))));
          } else {
            screen(lab, all);
          }
        });
    return status;
  }

  /**
   * A case that failed before, and is none of this call's, is mentioned but fails no later import.
   */
  private void screen(Lab lab, List<Imported> imported) {
    Set<Long> known =
        lab.index().list(WorklistQuery.ALL.in(Set.of(CaseState.IMPORTED))).cases().stream()
            .filter(ImportCommand::failed)
            .map(CaseRecord::id)
            .collect(Collectors.toCollection(HashSet::new));
    for (Imported file : imported) {
      if (file instanceof Imported.Kept kept) {
        known.remove(kept.into().id());
      }
    }
    Terminal terminal = cli.terminal();
    if (lab.screening().runWaiting(terminal.progress(), each -> tell(terminal, each)).stream()
        .anyMatch(each -> failed(each) && !known.contains(each.id()))) {
      status = Cli.REFUSED;
    }
  }

  private static boolean failed(CaseRecord screened) {
    return screened.state() == CaseState.IMPORTED && !screened.problem().isEmpty();
  }

  static void tell(Terminal terminal, Imported file) {
    String line = Listing.plain(file.describe());
    if (file instanceof Imported.Refused refused) {
      terminal
          .err()
          .println(
              "residua: "
                  + refused
                      .doubt()
                      .map(FormatOptions::refusal)
                      .map(Failures::describe)
                      .orElse(line));
    } else {
      terminal.out().println(line);
    }
  }

  static void tell(Terminal terminal, CaseRecord screened) {
    if (failed(screened)) {
      terminal.refuse(
          new BadFileException(
              screened.acquisition().fileName(),
              "case " + screened.id() + " was not screened: " + screened.problem()));
      return;
    }
    terminal.out().println("case " + screened.id() + ": " + Listing.plain(screened.summary()));
    screened.mismatches().forEach(each -> terminal.out().println("  " + Listing.plain(each)));
  }
}
