import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Hands every Java source to google-java-format, which takes files but not folders. */
final class Format {
  private Format() {}

  /** Takes the formatter's jar, then "check" or "apply". */
  static void main(String[] args) throws IOException, InterruptedException {
    Path jar = Path.of(args[0]);
    Path list = jar.resolveSibling("formatter-sources.txt");
    try (Stream<Path> files = Files.walk(Path.of(""))) {
      Files.write(list, files.filter(Format::isSource).map(Path::toString).toList());
    }
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command = new ArrayList<>(List.of(java, "-jar", jar.toString()));
    boolean apply = "apply".equals(args[1]);
    command.addAll(apply ? List.of("--replace") : List.of("--dry-run", "--set-exit-if-changed"));
    command.add("@" + list);
    if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
      throw new IllegalStateException("To format: mvn -N process-sources -Dformat.mode=apply");
    }
  }

  private static boolean isSource(Path file) {
    String name = file.toString().replace('\\', '/');
    return name.endsWith(".java") && !name.contains("target/");
  }
}
