package org.residua.app.ui.shell;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.residua.fcs.AtomicFile;

/** What the window remembers between runs, such as its size and theme. Never patient data. */
public final class Memory {
  private static final String FORMAT = "1";

  private final Path file;
  private final Properties values = new Properties();

  private Memory(Path file) {
    this.file = file;
  }

  /** Starts afresh when the file is missing or unreadable, since nothing in it matters much. */
  public static Memory load(Path file) {
    Memory memory = new Memory(file);
    try (Reader in = Files.newBufferedReader(file)) {
      memory.values.load(in);
    } catch (IOException | IllegalArgumentException _) {
      memory.values.clear();
    }
    memory.values.putIfAbsent("format", FORMAT);
    return memory;
  }

  public String get(String key, String otherwise) {
    return values.getProperty(key, otherwise);
  }

  public double number(String key, double otherwise) {
    String text = get(key, "");
    return text.matches("-?\\d{1,6}(\\.\\d+)?") ? Double.parseDouble(text) : otherwise;
  }

  public void put(String key, Object value) {
    values.setProperty(key, value.toString());
  }

  public void save() {
    AtomicFile.write(file, out -> values.store(out, "Residua's window"));
  }
}
