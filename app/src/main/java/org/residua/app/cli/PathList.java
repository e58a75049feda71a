package org.residua.app.cli;

import java.nio.file.FileSystems;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Stack;
import org.residua.fcs.BadFileException;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** Fills a list of paths from names that may hold wildcards. Windows forbids those in a path. */
class PathList implements IParameterConsumer {
  @Override
  @SuppressWarnings({"JdkObsolete", "PMD.ReplaceVectorWithList"}) // Picocli's choice.
  public void consumeParameters(Stack<String> words, ArgSpec list, CommandSpec command) {
    if (list.isOption() && !nameIsNext(words)) {
      throw new ParameterException(command.commandLine(), "a file must follow " + label(list));
    }
    List<Path> all = new ArrayList<>(Objects.requireNonNullElse(list.getValue(), List.of()));
    do {
      String name = words.pop();
      try {
        Wildcards.expand(FileSystems.getDefault(), name).forEach(each -> all.addAll(files(each)));
      } catch (InvalidPathException e) {
        throw new ParameterException(command.commandLine(), name + ": no such file", e);
      } catch (BadFileException e) {
        throw new ParameterException(command.commandLine(), String.valueOf(e.getMessage()), e);
      }
    } while (list.isOption() && nameIsNext(words));
    list.setValue(all);
  }

  /** What one path stands for. */
  List<Path> files(Path path) {
    return List.of(path);
  }

  private static boolean nameIsNext(List<String> words) {
    return !words.isEmpty() && !words.getLast().startsWith("-");
  }

  private static String label(ArgSpec option) {
    return ((OptionSpec) option).longestName();
  }
}
