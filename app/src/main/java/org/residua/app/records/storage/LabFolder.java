package org.residua.app.records.storage;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.GroupPrincipal;
import java.nio.file.attribute.UserPrincipalNotFoundException;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Stream;
import org.residua.fcs.AtomicFile;

/**
 * A lab's folder and who may read it. The folder's own mode decides: with group write access,
 * everything in it is shared with that group, and otherwise everything is the owner's alone.
 */
public final class LabFolder {
  /** The version of this layout and of lab.properties. */
  static final int FORMAT = 1;

  public static final String DESCRIPTOR = "lab.properties";
  private static final int GROUP_WRITE = 0b000_010_000;
  private static final int PRIVATE_FOLDER = Integer.parseInt("700", 8);
  private static final int PRIVATE_FILE = Integer.parseInt("600", 8);
  private static final int SHARED_FOLDER = Integer.parseInt("2770", 8);
  private static final int SHARED_FILE = Integer.parseInt("660", 8);
  private static final int SET_GROUP = Integer.parseInt("2000", 8);

  private final Path root;

  LabFolder(Path root) {
    this.root = root.toAbsolutePath().normalize();
  }

  public static boolean holdsLab(Path root) {
    return Files.exists(root.resolve(DESCRIPTOR));
  }

  public static LabFolder existing(Path root) throws IOException {
    LabFolder folder = new LabFolder(root);
    if (!holdsLab(root)) {
      throw new Refusal(root + ": there is no lab here");
    }
    Properties said = folder.descriptor();
    String format = said.getProperty("format", "").strip();
    if (!format.matches("\\d+")) {
      throw new Refusal(folder.resolve(DESCRIPTOR) + " is damaged: it gives no format");
    }
    if (!String.valueOf(FORMAT).equals(format)) {
      throw newer(root);
    }
    if (said.containsKey("moved")) {
      throw new Refusal(root + ": this lab has moved to " + said.getProperty("moved"));
    }
    return folder;
  }

  /** Takes a new or empty folder. It is no lab until it is {@link #describe described}. */
  public static LabFolder claim(Path root) throws IOException {
    LabFolder folder = new LabFolder(root);
    // The root of a Windows share cannot be created, even though it exists.
    if (!Files.isDirectory(root)) {
      Files.createDirectories(root);
    }
    try (Stream<Path> held = Files.list(root)) {
      if (held.anyMatch(each -> !each.getFileName().toString().startsWith("."))) {
        throw new Refusal(root + ": a new lab needs a new or empty folder");
      }
    }
    if (folder.posix() && (folder.mode() & SET_GROUP) == 0) {
      Files.setAttribute(root, "unix:mode", PRIVATE_FOLDER);
    }
    folder.protect(folder.root);
    return folder;
  }

  public static Refusal newer(Path root) {
    return new Refusal(root + ": this lab was written by a newer release of Residua; update first");
  }

  public Path root() {
    return root;
  }

  public Path resolve(String name) {
    return root.resolve(name);
  }

  public Properties descriptor() throws IOException {
    Properties said = new Properties();
    try (Reader in = Files.newBufferedReader(resolve(DESCRIPTOR))) {
      said.load(in);
    }
    return said;
  }

  public void describe(Map<String, String> entries) throws IOException {
    Properties said = new Properties();
    said.putAll(entries);
    said.setProperty("format", String.valueOf(FORMAT));
    StringWriter text = new StringWriter();
    said.store(text, "A Residua lab");
    write(DESCRIPTOR, text.toString());
  }

  void write(String name, String text) throws IOException {
    AtomicFile.write(resolve(name), text);
    protect(resolve(name));
    sync(root);
  }

  /** Deletes a file, or a folder with all that it holds. */
  public static void remove(Path path) throws IOException {
    try (Stream<Path> all = Files.walk(path)) {
      for (Path each : all.toList().reversed()) {
        Files.delete(each);
      }
    }
  }

  /** Makes a folder directly under one that exists. */
  Path subfolder(Path path) throws IOException {
    if (!Files.isDirectory(path)) {
      Files.createDirectories(path);
      protect(path);
      sync(Objects.requireNonNull(path.getParent()));
    }
    return path;
  }

  /** Makes an empty file unless there is one, which may be another user's. */
  public void create(Path file) throws IOException {
    if (!Files.exists(file)) {
      Files.write(file, new byte[0], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
      protect(file);
    }
  }

  void protect(Path path) throws IOException {
    if (posix()) {
      boolean shared = (mode() & GROUP_WRITE) != 0;
      int folderMode = shared ? SHARED_FOLDER : PRIVATE_FOLDER;
      int fileMode = shared ? SHARED_FILE : PRIVATE_FILE;
      Files.setAttribute(path, "unix:mode", Files.isDirectory(path) ? folderMode : fileMode);
    }
  }

  /** Opens the whole lab to one group of the operating system, and to nobody else. */
  public void share(String group) throws IOException {
    if (!posix()) {
      throw new Refusal(root + ": on this system, share the folder through its Security settings");
    }
    GroupPrincipal members;
    try {
      members =
          root.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByGroupName(group);
    } catch (UserPrincipalNotFoundException e) {
      throw new Refusal("this computer has no group named " + group, e);
    }
    Files.setAttribute(root, "posix:group", members);
    Files.setAttribute(root, "unix:mode", SHARED_FOLDER);
    try (Stream<Path> all = Files.walk(root)) {
      for (Path each : all.toList()) {
        Files.setAttribute(each, "posix:group", members);
        protect(each);
      }
    }
  }

  /** A rename survives a power cut only when its folder is synced, which Windows cannot do. */
  void sync(Path folder) throws IOException {
    if (posix()) {
      try (FileChannel entries = FileChannel.open(folder)) {
        entries.force(true);
      }
    }
  }

  private boolean posix() {
    return root.getFileSystem().supportedFileAttributeViews().contains("unix");
  }

  private int mode() throws IOException {
    return (Integer) Files.getAttribute(root, "unix:mode");
  }
}
