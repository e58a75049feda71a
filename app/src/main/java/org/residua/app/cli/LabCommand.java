package org.residua.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.residua.app.records.staff.LabSettings;
import org.residua.app.records.staff.Setting;
import org.residua.app.records.storage.Server;
import org.residua.app.workflow.lab.Lab;
import org.residua.app.workflow.lab.LabFolders;
import org.residua.app.workflow.office.Upkeep;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** Looks after the lab as a whole. */
@Command(name = "lab", description = "Set up, verify, back up, restore or move the lab's records.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class LabCommand {
  @ParentCommand private Cli cli;
  @Mixin private final LabOptions options = new LabOptions();

  @Command(description = "Make a lab in a new or empty folder.")
  int init() throws IOException {
    return options.enter(cli, Lab::open, (lab, _) -> describe(lab.upkeep().status()));
  }

  @Command(description = "Say where the lab is and what it holds.")
  int status() throws IOException {
    return options.visit(cli, (lab, _) -> describe(lab.upkeep().status()));
  }

  @Command(description = "Open this lab from now on, in the window and on the command line.")
  int use(@Parameters(paramLabel = "DIR") Path folder) {
    LabFolders.choose(folder);
    return Cli.DONE;
  }

  @Command(description = "List the settings.")
  int settings() throws IOException {
    return options.visit(
        cli,
        (lab, _) -> {
          LabSettings settings = lab.settings();
          Listing list = new Listing("SETTING", "VALUE", "MEANING");
          for (Setting each : Setting.values()) {
            list.row(each.key(), settings.get(each), each.meaning());
          }
          list.print(cli.terminal().out());
        });
  }

  @Command(description = "Change one setting. For lab-logo, the value is a picture file.")
  int set(
      @Parameters(paramLabel = "SETTING") String key,
      @Parameters(paramLabel = "VALUE") String value)
      throws IOException {
    Setting setting = Setting.named(key);
    return options.visit(
        cli,
        (lab, session) -> {
          if (setting == Setting.LAB_LOGO && !value.isEmpty()) {
            lab.setLogo(session, Path.of(value));
          } else {
            lab.changeSettings(session, Map.of(setting, value));
          }
        });
  }

  @Command(description = "Check the audit trail, and every stored file and signed report.")
  int verify() throws IOException {
    return AuditCommand.verify(cli, options);
  }

  @Command(description = "Write the whole lab to one file.")
  int backup(@Parameters(paramLabel = "FILE") Path file) throws IOException {
    return options.enter(
        cli,
        folder -> Lab.openToBackUp(folder, file),
        (lab, session) -> lab.upkeep().backUp(session, file, cli.terminal().progress()));
  }

  @Command(description = "Make a lab from a backup, in a new or empty folder, and verify it.")
  int restore(@Parameters(paramLabel = "FILE") Path file) {
    AuditCommand.tell(cli, Upkeep.restore(file, options.folder(), cli.terminal().progress()));
    return Cli.DONE;
  }

  @Command(description = "Move the lab to an empty PostgreSQL database and a shared folder.")
  int move(
      @Option(
              names = "--database",
              required = true,
              paramLabel = "URL",
              description = "postgresql://HOST:PORT/DATABASE")
          String url,
      @Option(
              names = "--database-user",
              required = true,
              paramLabel = "NAME",
              description = "Its password is asked for after yours.")
          String user,
      @Option(
              names = "--to",
              paramLabel = "DIR",
              description = "A new or empty folder that all PCs reach. Default: the lab's own.")
          Optional<Path> shared)
      throws IOException {
    return options.visit(
        cli,
        (lab, session) -> {
          String password = new String(cli.terminal().password("Database password of " + user));
          Path home = shared.orElse(lab.upkeep().folder()).toAbsolutePath();
          Server server = Server.typed(url, user, password);
          lab.upkeep().moveTo(session, server, home, cli.terminal().progress());
          cli.terminal().out().println("Moved. On each PC, run: residua lab use " + home);
        });
  }

  @Command(description = "Let one group of the operating system use the lab.")
  int share(@Parameters(paramLabel = "GROUP") String group) throws IOException {
    return options.visit(cli, (lab, session) -> lab.upkeep().share(session, group));
  }

  private void describe(Upkeep.LabStatus status) {
    new Listing()
        .row("Folder", status.folder())
        .row("Database", status.database())
        .row("Users", status.users())
        .row("Models", status.models())
        .row("Audit entries", status.auditEntries())
        .row("Messages waiting", status.messagesWaiting())
        .print(cli.terminal().out());
  }
}
