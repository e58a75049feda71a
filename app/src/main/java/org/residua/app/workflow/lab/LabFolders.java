package org.residua.app.workflow.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.residua.app.records.Store;
import org.residua.app.records.storage.Refusal;
import org.residua.fcs.AtomicFile;
import org.residua.fcs.BadFileException;
import org.residua.fcs.Targets;

/** Where a user's labs are kept. */
public final class LabFolders {
  private static final String CHOICE = "lab-folder.txt";

  private LabFolders() {}

  /** The platform's folder for this user's application data, or the one in RESIDUA_HOME. */
  public static Path data() {
    String home = System.getProperty("user.home");
    String system = System.getProperty("os.name");
    Path usual;
    if (system.startsWith("Windows")) {
      usual = variable("LOCALAPPDATA").orElse(Path.of(home, "AppData", "Local")).resolve("Residua");
    } else if (system.startsWith("Mac")) {
      usual = Path.of(home, "Library", "Application Support", "Residua");
    } else {
      Path shared = variable("HOME").orElse(Path.of(home)).resolve(".local/share");
      usual = variable("XDG_DATA_HOME").orElse(shared).resolve("residua");
    }
    return variable("RESIDUA_HOME").orElse(usual);
  }

  /** The folder in RESIDUA_LAB, or the one last {@link #choose chosen}, or the user's own. */
  public static Path named() {
    return variable("RESIDUA_LAB").or(LabFolders::chosen).orElse(own());
  }

  /** The lab to open when none is asked for. */
  public static Path usual() {
    return openable(named());
  }

  /** Only the user's own lab is made unasked, lest a typo or a share that is down make another. */
  public static Path openable(Path folder) {
    if (!Store.exists(folder) && !Targets.resolved(folder).equals(Targets.resolved(own()))) {
      throw new Refusal(
          folder
              + ": there is no lab here. If it is on a share, connect that; `residua lab init`"
              + " makes a new one");
    }
    return folder;
  }

  private static Path own() {
    return data().resolve("lab");
  }

  /** The demo lab, which shares nothing with the real one. */
  public static Path demo() {
    return data().resolve("demo-lab");
  }

  /** Makes an existing lab the one that this user opens from now on. */
  public static void choose(Path lab) {
    if (!Store.exists(lab)) {
      throw new Refusal(lab + ": there is no lab here");
    }
    AtomicFile.write(data().resolve(CHOICE), lab.toAbsolutePath().normalize().toString());
  }

  /** A chosen lab on a share that is down must not be replaced by a new, empty one. */
  private static Optional<Path> chosen() {
    Path choice = data().resolve(CHOICE);
    try {
      Optional<Path> lab =
          Files.exists(choice) ? Optional.of(Path.of(Files.readString(choice))) : Optional.empty();
      if (lab.isPresent() && !Store.exists(lab.get())) {
        throw new Refusal(lab.get() + ": the lab cannot be reached; connect it, or choose another");
      }
      return lab;
    } catch (IOException e) {
      throw BadFileException.of(choice, e);
    }
  }

  private static Optional<Path> variable(String name) {
    return Optional.ofNullable(System.getenv(name)).filter(set -> !set.isBlank()).map(Path::of);
  }
}
