package org.residua.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Refusal;
import org.residua.app.workflow.lab.Lab;
import org.residua.app.workflow.lab.LabFolders;
import org.residua.app.workflow.office.Accounts;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** Which lab a command works on, and as whom. */
final class LabOptions {
  /** What a command does once it is in the lab. */
  @FunctionalInterface
  interface Errand {
    void run(Lab lab, Session session) throws IOException;
  }

  @Option(
      names = "--lab",
      paramLabel = "DIR",
      scope = ScopeType.INHERIT,
      description = "The lab's folder. Default: $RESIDUA_LAB, or your own lab.")
  private @Nullable Path folder;

  @Option(
      names = "--user",
      paramLabel = "LOGIN",
      scope = ScopeType.INHERIT,
      description =
          "Default: $RESIDUA_USER. The password is asked for, or read from standard input.")
  private @Nullable String user;

  private char[] password = new char[0];

  Path folder() {
    return folder == null ? LabFolders.named() : folder;
  }

  /** The password that was given for this very command, which is what signing needs. */
  char[] password() {
    return password;
  }

  /** Runs an errand in a lab that exists, or in the user's own. */
  int visit(Cli cli, Errand errand) throws IOException {
    return enter(cli, place -> Lab.open(LabFolders.openable(place)), errand);
  }

  /** Runs an errand in a lab that is opened in a way of the command's own. */
  int enter(Cli cli, Function<Path, Lab> opener, Errand errand) throws IOException {
    try (Lab lab = opener.apply(folder())) {
      errand.run(lab, logIn(cli.terminal(), lab.accounts()));
      return Cli.DONE;
    } finally {
      Arrays.fill(password, '\0');
    }
  }

  /** Opens the lab for something that needs no login. */
  Lab open() {
    return Lab.open(LabFolders.openable(folder()));
  }

  private Session logIn(Terminal terminal, Accounts accounts) throws IOException {
    String login = user == null ? System.getenv("RESIDUA_USER") : user;
    Optional<Session> anyone = user == null ? accounts.withoutLogin() : Optional.empty();
    if (anyone.isPresent()) {
      return anyone.get();
    }
    if (login == null) {
      throw new Refusal("this lab has users; say who you are with --user");
    }
    password = terminal.password("Password of " + login);
    return accounts.logIn(login, password);
  }
}
