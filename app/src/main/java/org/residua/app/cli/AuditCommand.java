package org.residua.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import org.residua.app.records.storage.AuditEntry;
import org.residua.app.records.storage.Refusal;
import org.residua.app.records.upkeep.Verification;
import org.residua.app.workflow.office.Auditing;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** Shows, exports and verifies the audit trail. */
@Command(name = "audit", description = "View, export or verify the audit trail.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class AuditCommand {
  @ParentCommand private Cli cli;
  @Mixin private final LabOptions options = new LabOptions();

  @Command(description = "Show the latest entries, or all those of one case.")
  int list(
      @Option(names = "--case", paramLabel = "CASE", description = "Only this case's entries.")
          Optional<Long> caseId,
      @Option(names = "--last", paramLabel = "N", defaultValue = "50", description = "Default: 50.")
          int last)
      throws IOException {
    return options.visit(
        cli,
        (lab, _) -> {
          Auditing trail = lab.auditing();
          Listing list = new Listing("ENTRY", "TIME", "WHO", "WHAT", "CASE", "DETAIL");
          for (AuditEntry each :
              caseId.map(trail::ofCase).orElseGet(() -> trail.latest(last).reversed())) {
            list.row(
                each.seq(),
                Listing.minute(each.happened()),
                each.actor(),
                each.action(),
                each.caseId() == AuditEntry.NO_CASE ? "" : each.caseId(),
                each.detail());
          }
          list.print(cli.terminal().out());
        });
  }

  @Command(description = "Write the whole trail, with its hashes, as CSV.")
  int export(@Parameters(paramLabel = "FILE") Path file) throws IOException {
    return options.visit(cli, (lab, session) -> lab.exports().audit(session, file));
  }

  @Command(description = "Check the trail, and every stored file and signed report against it.")
  int verify() throws IOException {
    return verify(cli, options);
  }

  static int verify(Cli cli, LabOptions options) throws IOException {
    return options.visit(
        cli, (lab, _) -> tell(cli, lab.auditing().verify(cli.terminal().progress())));
  }

  static void tell(Cli cli, Verification found) {
    PrintWriter out = cli.terminal().out();
    if (!found.intact()) {
      found.problems().forEach(out::println);
      throw new Refusal("the lab does not verify: " + found.problems().getFirst());
    }
    out.println("Intact: " + found.entries() + " audit entries and " + found.files() + " files.");
    out.println("Last entry's hash: " + found.lastHash());
  }
}
