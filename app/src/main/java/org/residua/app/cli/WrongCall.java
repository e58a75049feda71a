package org.residua.app.cli;

import java.util.function.Supplier;
import org.residua.app.records.storage.Refusal;
import org.residua.app.workflow.Failures;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Makes it a wrong call, not a refused input, when options hold an impossible value. */
final class WrongCall {
  private WrongCall() {}

  static <T> T unless(CommandSpec command, Supplier<T> fromOptions) {
    try {
      return fromOptions.get();
    } catch (IllegalArgumentException | Refusal e) {
      throw new ParameterException(command.commandLine(), Failures.describe(e), e);
    }
  }
}
