package org.residua.app.cli;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Random;
import org.residua.app.records.Backend;
import org.residua.app.workflow.lab.Tubes;
import org.residua.engine.assay.ModelFile;
import org.residua.fcs.Channel;
import org.residua.fcs.EventTable;
import org.residua.fcs.FcsWriter;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Gives a command from the manual the files that it names, and values for its placeholders. */
final class ManualProps {
  /** Any other placeholder stands for 1. */
  private static final String VALUES =
      """
      COLUMN=label
      K=3
      DATE=2026-01-05
      TYPE=blood
      PERCENT=0.02
      ID=0012345
      LOGIN=ada
      NAME=ERIC
      ROLE=technician
      COMMAND=screen
      POPULATION=B
      M=flowmeans
      SETTING=lab-name
      TEXT=Some words
      """;

  private static final String GATES =
      """
      <g:Gating-ML xmlns:g="http://www.isac-net.org/std/Gating-ML/v2.0/gating"
          xmlns:d="http://www.isac-net.org/std/Gating-ML/v2.0/datatypes">
        <g:RectangleGate g:id="B">
          <g:dimension g:compensation-ref="uncompensated" g:min="50000">
            <d:fcs-dimension d:name="FSC-A"/>
          </g:dimension>
        </g:RectangleGate>
      </g:Gating-ML>
      """;

  private static final Map<String, String> OUTPUTS =
      Map.of("lab backup", "FILE", "audit export", "FILE");

  private final Properties values = new Properties();
  private final Path folder;
  private final Path backup;
  private final int leukocytes;
  private int seed = 100;

  ManualProps(Path folder, Path backup, int leukocytes) throws IOException {
    this.folder = folder;
    this.backup = backup;
    this.leukocytes = leukocytes;
    values.load(new StringReader(VALUES));
  }

  /** Its words, ready to run. */
  List<String> complete(ShownCommand shown) throws IOException {
    List<String> left = new ArrayList<>(shown.words());
    List<String> call = new ArrayList<>(shown.names());
    left.subList(0, call.size()).clear();
    for (int position = 0; !left.isEmpty(); ) {
      OptionSpec option =
          left.getFirst().startsWith("-")
              ? shown.command().findOption(left.getFirst().split("=", -1)[0])
              : null;
      if (option == null) {
        int at = position++;
        ArgSpec place =
            shown.command().positionalParameters().stream()
                .filter(each -> each.index().contains(at))
                .findFirst()
                .orElseThrow(() -> new AssertionError(shown + ": too many words"));
        call.add(value(shown, place, left.removeFirst()));
        continue;
      }
      call.add(left.removeFirst());
      int given = call.getLast().contains("=") ? 1 : 0;
      for (;
          given < option.arity().max()
              && !left.isEmpty()
              && !left.getFirst().startsWith("--")
              && !option.typeInfo().isBoolean();
          given++) {
        call.add(value(shown, option, left.removeFirst()));
      }
      if (given < option.arity().min()) {
        call.add(value(shown, option, option.paramLabel()));
      }
    }
    return call;
  }

  private String value(ShownCommand shown, ArgSpec of, String word) throws IOException {
    String role = of instanceof OptionSpec option ? option.longestName() : of.paramLabel();
    if (List.of(of.auxiliaryTypes()).contains(Path.class)) {
      String command = String.join(" ", shown.names());
      Path place = folder.resolve(word.replaceFirst("^/+", "").replace("*", "any"));
      if (!role.matches("--(out|keep|to|lab)") && !role.equals(OUTPUTS.get(command))) {
        // The placeholder FILE stands for another file each time.
        place = word.matches("[A-Z]+") ? folder.resolve(word + seed++) : place;
        provide(place, (command + " " + role + " " + word).toLowerCase(Locale.ROOT), word);
      }
      return word.contains("*") ? place.toString().replace("any", "*") : place.toString();
    }
    if (of.typeInfo().isMap()) {
      // The manual's cytometer has other detectors than the simulated one.
      return "PE-Cy7-A" + word.substring(word.indexOf('=')).replace("USE", "CD19");
    }
    return switch (role) {
      case "--dataset" -> "0";
      // Never the host that the manual names.
      case "--database" -> Backend.emptyDatabase().url();
      case "GROUP" -> Files.readAttributes(folder, PosixFileAttributes.class).group().getName();
      default -> word.matches("[A-Z_]+") ? values.getProperty(word, "1") : word;
    };
  }

  private void provide(Path place, String what, String word) throws IOException {
    Files.createDirectories(place.getParent());
    if (Files.exists(place)) {
      return;
    }
    if (what.matches(".*(model|\\.residua).*")) {
      ModelFile.write(Tubes.model(), place);
    } else if (what.contains("restore")) {
      Files.copy(backup, place);
    } else if (what.startsWith("lab use")) {
      Call.of("lab", "init", "--lab", place);
    } else if (what.startsWith("spillover") && !what.contains("--unstained")) {
      singleStain(place.resolve("fitc.fcs"), 1, 0.2f);
      singleStain(place.resolve("pe.fcs"), 0.05f, 1);
    } else if (what.startsWith("spillover")) {
      singleStain(place, 0, 0);
    } else if (what.contains("gates")) {
      Files.writeString(place, GATES);
    } else if (what.contains("sheet") || what.startsWith("validate")) {
      tube(place.resolveSibling("known.fcs"), true);
      Files.writeString(place, "file,expected,patient id\nknown.fcs,10,P9\n");
    } else if (word.matches("DIR|[^.A-Z]+")) {
      tube(place.resolve("tube.fcs"), !what.contains("--control"));
    } else {
      tube(place, !what.matches(".*--(control|background).*"));
    }
  }

  /** Beads, of which every other one shines so brightly in each of two detectors. */
  private void singleStain(Path file, float... shares) {
    Random noise = new Random(seed++);
    EventTable.Builder beads = EventTable.builder("beads");
    List<String> names = List.of("FITC-A", "PE-A", "FSC-A", "SSC-A");
    for (int c = 0; c < names.size(); c++) {
      float[] values = new float[2000];
      for (int i = 0; i < values.length; i++) {
        values[i] =
            (float) noise.nextGaussian(c < 2 ? 100 + i % 2 * shares[c] * 30_000 : 50_000, 40);
      }
      beads.channel(new Channel(names.get(c), "", 262_144), values);
    }
    FcsWriter.write(beads.build(), file);
  }

  private void tube(Path file, boolean ill) {
    FcsWriter.write(
        Tubes.named(ill ? leukocytes / 10 : 0, "P9", "A9")
            .withLeukocytes(leukocytes)
            .simulate(seed++)
            .labelled("label"),
        file);
  }
}
