package org.residua.app.cli;

import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Picocli's own help command goes only one level down. */
@Command(name = "help", helpCommand = true, description = "List a command's options.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class HelpTopic implements Callable<Integer> {
  @Spec private CommandSpec command;

  @Parameters(paramLabel = "COMMAND", description = "Such as screen, or case sign.")
  private List<String> words = List.of();

  @Override
  public Integer call() {
    CommandLine topic = command.root().commandLine();
    for (String word : words) {
      CommandLine below = topic.getSubcommands().get(word);
      if (below == null) {
        throw new ParameterException(topic, "there is no command '" + word + "'");
      }
      topic = below;
    }
    topic.usage(command.commandLine().getOut());
    return Cli.DONE;
  }
}
