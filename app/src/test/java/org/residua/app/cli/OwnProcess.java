package org.residua.app.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The command line in a process of its own, for what needs an environment, real streams or a kill.
 */
final class OwnProcess {
  private OwnProcess() {}

  /** A word that starts with -X or -D is for Java, and the others are for Residua. */
  static ProcessBuilder of(Path home, Object... words) {
    Map<Boolean, List<String>> forJava =
        Stream.of(words)
            .map(Object::toString)
            .collect(Collectors.partitioningBy(word -> word.matches("-[XD].*")));
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + Path.of(System.getProperty("residua.root"), "config", "jvm.options"),
                "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + home,
                "-cp",
                System.getProperty("java.class.path")));
    command.addAll(forJava.get(true));
    command.add("org.residua.app.Main");
    command.addAll(forJava.get(false));
    ProcessBuilder process = new ProcessBuilder(command);
    process.environment().keySet().removeIf(name -> name.startsWith("RESIDUA_"));
    process.environment().put("RESIDUA_HOME", home.resolve("home").toString());
    return process;
  }

  static Call run(ProcessBuilder call) throws IOException {
    Process process = call.start();
    process.getOutputStream().close();
    String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
    return new Call(process.onExit().join().exitValue(), out, err);
  }

  static void killWhen(ProcessBuilder call, BooleanSupplier reached)
      throws IOException, InterruptedException {
    Process process =
        call.redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
    while (process.isAlive() && !reached.getAsBoolean()) {
      Thread.sleep(2);
    }
    process.destroyForcibly().waitFor();
  }
}
