package org.residua.app.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.residua.fcs.AtomicFile;
import org.residua.fcs.BadFileException;

/**
 * Files that are written for a user, all or none. A file replaces only one of its own kind, and
 * never one that tells of another sample. Each is private unless its folder is shared with a group.
 */
public final class Output {
  private final Map<Path, AtomicFile.Content> files = new LinkedHashMap<>();

  public static void write(Path file, AtomicFile.Content content) {
    new Output().add(file, content).write();
  }

  public static void write(Path file, byte[] bytes) {
    new Output().add(file, bytes).write();
  }

  /**
   * For a caller with a stricter rule of its own. Once the content is written, the rule gives its
   * place, in the same folder as the file that was asked for, or throws.
   */
  public static Path replace(Path asked, AtomicFile.Content content, Supplier<Path> rule) {
    try (Draft draft = drafted(asked, content)) {
      Path file = rule.get();
      publish(draft, file);
      return file;
    }
  }

  /** Refuses, before long work, a place where nothing of Residua's could be written. */
  public static void reserve(Path file) {
    folder(parentOf(file));
    Optional<Imprint> there = present(file);
    if (there
        .filter(old -> old.kind().startsWith(Imprint.UNKNOWN) || old.kind().equals(Imprint.EVENTS))
        .isPresent()) {
      throw inTheWay(file, there.get());
    }
  }

  /** Makes a folder for outputs, unless it is there. */
  public static void folder(Path folder) {
    try {
      Readers.makeFolder(folder.toAbsolutePath());
    } catch (IOException e) {
      throw BadFileException.of(folder, e);
    }
  }

  public Output add(Path file, AtomicFile.Content content) {
    files.put(file, content);
    return this;
  }

  public Output add(Path file, byte[] bytes) {
    return add(file, out -> out.write(bytes));
  }

  /**
   * Puts the files in place, in the order in which they were added.
   *
   * @throws BadFileException if one may not or cannot be written
   */
  public void write() {
    Map<Path, Draft> drafts = new LinkedHashMap<>();
    try {
      files.forEach((file, content) -> drafts.put(file, drafted(file, content)));
      check(drafts);
      drafts.forEach((file, draft) -> publish(draft, file));
    } finally {
      drafts.values().forEach(Draft::close);
    }
  }

  private record Replacement(Path file, Imprint old, Imprint fresh) {}

  private static void check(Map<Path, Draft> drafts) {
    List<Replacement> all = new ArrayList<>();
    drafts.forEach(
        (file, draft) ->
            present(file)
                .filter(_ -> differ(file, draft.path()))
                .ifPresent(
                    old -> all.add(new Replacement(file, old, present(draft.path()).orElse(old)))));
    // A report that names no source is vouched for by the result beside it.
    boolean vouched = all.stream().anyMatch(each -> each.old().sharesSourceWith(each.fresh()));
    for (Replacement each : all) {
      Imprint old = each.old();
      if (!old.kind().equals(each.fresh().kind()) || old.kind().equals(Imprint.EVENTS)) {
        throw inTheWay(each.file(), old);
      }
      if (old.sources().isEmpty() && old.kind().equals(Imprint.REPORT) && !vouched) {
        throw refusal(each.file(), "is a report that may be another sample's");
      }
      if (!old.sources().isEmpty() && !old.sharesSourceWith(each.fresh())) {
        throw refusal(each.file(), "is " + old.kind() + " of another sample");
      }
    }
  }

  private static boolean differ(Path file, Path draft) {
    try {
      return Files.mismatch(file, draft) >= 0;
    } catch (IOException e) {
      throw BadFileException.of(file, e);
    }
  }

  /** What would be lost. An empty file, as a script's temporary one, is nothing. */
  private static Optional<Imprint> present(Path file) {
    try {
      return Files.exists(file) && Files.size(file) > 0
          ? Optional.of(Imprint.of(file))
          : Optional.empty();
    } catch (IOException e) {
      throw BadFileException.of(file, e);
    }
  }

  private static Draft drafted(Path file, AtomicFile.Content content) {
    Path folder = parentOf(file);
    try {
      Readers.makeFolder(folder);
      return Draft.of(folder, content);
    } catch (IOException e) {
      throw BadFileException.of(file, e);
    }
  }

  private static void publish(Draft draft, Path file) {
    try {
      draft.becomes(file);
    } catch (IOException e) {
      throw BadFileException.of(file, e);
    }
  }

  private static Path parentOf(Path file) {
    Path folder = file.toAbsolutePath().getParent();
    if (folder == null || Files.isDirectory(file)) {
      throw new BadFileException(file, "is a folder, not a file");
    }
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new BadFileException(file, "is a device or a pipe, not a file");
    }
    return folder;
  }

  private static BadFileException inTheWay(Path file, Imprint old) {
    return refusal(
        file,
        old.kind().startsWith(Imprint.UNKNOWN) ? "is a file of another kind" : "is " + old.kind());
  }

  private static BadFileException refusal(Path file, String what) {
    return new BadFileException(
        file, what + ", and would be overwritten; choose another place, or move it");
  }
}
