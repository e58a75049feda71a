package org.residua.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/**
 * A command as the manual shows it.
 *
 * @param text without the program's name
 * @param whole false for one that is only mentioned, and so may lack what it needs
 */
record ShownCommand(String text, boolean whole) {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```.*?^```");
  private static final Pattern CODE = Pattern.compile("`([^`]+)`");
  private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|'[^']*'|\\S+");
  private static final String PROGRAM = "(?s)(\\S*/)?residua (.*)";
  private static final CommandSpec ROOT = parser().getCommandSpec();

  static CommandLine parser() {
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    return Cli.parser(new Terminal(Reader.nullReader(), nowhere, nowhere), (_, _) -> {}, "help");
  }

  /** The commands of one code block belong together. Any other stands alone. */
  static List<List<ShownCommand>> inTheManual() throws IOException {
    Path root = Path.of(System.getProperty("residua.root"));
    List<List<ShownCommand>> all = new ArrayList<>();
    try (Stream<Path> docs = Files.walk(root.resolve("docs"))) {
      for (Path page :
          Stream.concat(Stream.of(root.resolve("README.md")), docs.sorted()).toList()) {
        if (page.toString().endsWith(".md")) {
          all.addAll(in(Files.readString(page)));
        }
      }
    }
    return all.stream().distinct().toList();
  }

  static List<List<ShownCommand>> in(String page) {
    List<List<ShownCommand>> all = new ArrayList<>();
    BLOCK.matcher(page).results().forEach(block -> all.add(inBlock(block.group())));
    String prose = BLOCK.matcher(page).replaceAll("");
    code(prose).stream()
        .filter(code -> code.matches(PROGRAM))
        .forEach(
            code -> all.add(List.of(new ShownCommand(code.replaceFirst(PROGRAM, "$2"), false))));
    boolean ofCommands = false;
    for (String line : prose.lines().toList()) {
      ofCommands = line.startsWith("| Command |") || (ofCommands && line.startsWith("|"));
      if (ofCommands) {
        inCell(line.split("(?<!\\\\)\\|", -1)[1]).forEach(each -> all.add(List.of(each)));
      }
    }
    return all.stream().filter(block -> !block.isEmpty()).toList();
  }

  private static List<ShownCommand> inBlock(String block) {
    return block
        .replace("\\\n", " ")
        .lines()
        .filter(line -> line.matches(PROGRAM))
        .map(line -> line.replaceFirst(PROGRAM, "$2").replaceFirst("\\s+(#|>|\\| ).*", ""))
        .map(line -> new ShownCommand(line, true))
        .toList();
  }

  /** In "`lab init`, `status`", the second is the first's sibling. */
  private static List<ShownCommand> inCell(String cell) {
    List<ShownCommand> all = new ArrayList<>();
    CommandSpec group = ROOT;
    for (String code : code(cell.replace("\\|", "|"))) {
      String first = code.split(" ", -1)[0];
      boolean sibling = !group.equals(ROOT) && group.subcommands().containsKey(first);
      String text = sibling ? group.name() + " " + code : code.replaceFirst(PROGRAM, "$2");
      ShownCommand mention = new ShownCommand(text, false);
      all.add(new ShownCommand(text, mention.words().size() > mention.names().size()));
      group = Objects.requireNonNullElse(mention.command().parent(), ROOT);
    }
    return all;
  }

  private static List<String> code(String text) {
    return CODE.matcher(text).results().map(code -> code.group(1).replace('\n', ' ')).toList();
  }

  /** Without what is optional, and with the first of any alternatives. */
  List<String> words() {
    String needed = text.replaceAll("\\[[^\\[\\]]*]", "").replaceAll("\\[[^\\[\\]]*]", "");
    return WORD.matcher(needed)
        .results()
        .map(word -> word.group().replaceAll("^[\"']|[\"']$|\\|.*|,?\\.\\.\\.$", ""))
        .filter(word -> !word.isEmpty())
        .toList();
  }

  /** The optional ones too. */
  List<String> options() {
    return Pattern.compile("(?<![\\w-])--[a-z][\\w-]*")
        .matcher(text)
        .results()
        .map(option -> option.group())
        .toList();
  }

  /** The first words, which name the command. */
  List<String> names() {
    return words().subList(0, command().qualifiedName().split(" ", -1).length - 1);
  }

  CommandSpec command() {
    CommandSpec command = ROOT;
    for (String word : words()) {
      if (!command.subcommands().containsKey(word)) {
        break;
      }
      command = command.subcommands().get(word).getCommandSpec();
    }
    return command;
  }

  @Override
  public String toString() {
    return "residua " + text;
  }
}
