package org.residua.app.cli;

import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.staff.Role;
import org.residua.app.records.staff.User;
import org.residua.app.workflow.lab.Lab;
import org.residua.app.workflow.office.Accounts;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** Keeps the accounts. */
@Command(name = "user", description = "Add users, and change their roles and passwords.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class UserCommand {
  private static final String ROLES = "technician, reviewer or administrator; several with commas.";

  @ParentCommand private Cli cli;
  @Mixin private final LabOptions options = new LabOptions();

  @Command(description = "List the users.")
  int list() throws IOException {
    return options.visit(
        cli,
        (lab, _) -> {
          Listing list = new Listing("LOGIN", "NAME", "ROLES", "ACTIVE");
          for (User each : lab.accounts().list()) {
            list.row(each.login(), each.name(), each.roleNames(), each.active() ? "yes" : "no");
          }
          list.print(cli.terminal().out());
        });
  }

  @Command(
      description =
          "Add a user, whose password is asked for after yours. The first is an administrator.")
  int add(
      @Parameters(paramLabel = "LOGIN") String login,
      @Option(
              names = "--name",
              required = true,
              paramLabel = "NAME",
              description = "As reports print it.")
          String name,
      @Option(
              names = "--role",
              required = true,
              split = ",",
              paramLabel = "ROLE",
              description = ROLES)
          Set<Role> roles)
      throws IOException {
    return options.visit(
        cli,
        (lab, session) ->
            lab.accounts().add(session, login, name, roles, cli.terminal().newPassword(login)));
  }

  @Command(description = "Change a user's name or roles, or switch the account on or off.")
  int change(
      @Parameters(paramLabel = "LOGIN") String login,
      @Option(names = "--name", paramLabel = "NAME", description = "As reports print it.")
          Optional<String> name,
      @Option(names = "--role", split = ",", paramLabel = "ROLE", description = ROLES)
          @Nullable Set<Role> roles,
      @Option(
              names = "--active",
              arity = "1",
              paramLabel = "true|false",
              description = "Whether they can log in.")
          Optional<Boolean> active)
      throws IOException {
    return options.visit(
        cli,
        (lab, session) -> {
          Accounts users = lab.accounts();
          User was = users.named(login);
          users.update(
              session,
              new User(
                  was.login(),
                  name.orElse(was.name()),
                  roles == null ? was.roles() : roles,
                  active.orElse(was.active())));
        });
  }

  @Command(description = "Set your own password or, as an administrator, anyone's.")
  int password(@Parameters(paramLabel = "LOGIN") String login) throws IOException {
    return options.visit(
        cli,
        (lab, session) ->
            lab.accounts().setPassword(session, login, cli.terminal().newPassword(login)));
  }

  @Command(
      description = "As the owner of the lab's folder, set a forgotten administrator's password.")
  int recover(
      @Parameters(paramLabel = "LOGIN") String login,
      @Option(
              names = "--reason",
              required = true,
              paramLabel = "TEXT",
              description = "Kept in the audit trail.")
          String reason)
      throws IOException {
    try (Lab lab = options.open()) {
      lab.accounts().recover(login, cli.terminal().newPassword(login), reason);
    }
    cli.terminal().out().println("The password is set, and the audit trail records it.");
    return Cli.DONE;
  }
}
