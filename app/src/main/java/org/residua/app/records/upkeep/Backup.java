package org.residua.app.records.upkeep;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.residua.app.output.Output;
import org.residua.app.records.storage.AuditSeal;
import org.residua.app.records.storage.Database;
import org.residua.app.records.storage.Disks;
import org.residua.app.records.storage.FileStore;
import org.residua.app.records.storage.Json;
import org.residua.app.records.storage.LabFolder;
import org.residua.app.records.storage.Refusal;
import org.residua.app.records.storage.Schema;
import org.residua.app.records.storage.Unfinished;
import org.residua.engine.work.Progress;
import org.residua.fcs.AtomicFile;
import org.residua.fcs.BadFileException;

/** A whole lab as one ZIP file: its tables as JSON lines, its files, and its audit seal. */
public final class Backup {
  private static final int FORMAT = 1;
  private static final String LEFT_OUT = "left-out.txt";
  private static final String MANIFEST = "backup.json";

  /** The versions and tables of a backup, so that a later release can rebuild and migrate it. */
  record Manifest(int format, int schema, List<String> tables) {}

  private Backup() {}

  /**
   * An earlier backup may hold a damaged file's only good copy, so only a whole one replaces it.
   */
  public static void save(
      Database database, AuditSeal seal, FileStore files, Path target, Progress progress) {
    Map<String, String> damaged = new TreeMap<>();
    Supplier<Path> place =
        () ->
            !damaged.isEmpty() && Files.isRegularFile(target)
                ? target.resolveSibling("incomplete-" + target.getFileName())
                : target;
    Path written =
        Output.replace(
            target,
            contents(database, seal, files, damaged, progress),
            () -> {
              Succession.require(database, place.get());
              return place.get();
            });
    if (!damaged.isEmpty()) {
      throw new Refusal(
          "%s was written, but without %s damaged files: %s"
              .formatted(written, damaged.size(), damaged.values().iterator().next()));
    }
  }

  /** The seal in a backup; none if the file is no backup. */
  static Optional<AuditSeal.Link> sealOf(Path file) throws IOException {
    try (ZipFile zip = new ZipFile(file.toFile())) {
      String seal = zip.getEntry(MANIFEST) == null ? "" : text(zip, AuditSeal.FILE);
      return seal.isEmpty() ? Optional.empty() : Optional.of(Json.read(seal, AuditSeal.Link.class));
    } catch (ZipException | EOFException _) {
      return Optional.empty();
    }
  }

  /** Notes the damage that it finds. One lost file must not keep the rest from being saved. */
  private static AtomicFile.Content contents(
      Database database,
      AuditSeal seal,
      FileStore files,
      Map<String, String> damaged,
      Progress progress) {
    return out -> {
      try (ZipOutputStream zip = new ZipOutputStream(out)) {
        zip.setLevel(Deflater.BEST_SPEED);
        put(zip, MANIFEST, Json.write(new Manifest(FORMAT, Schema.VERSION, Schema.TABLES)));
        // The seal as found, so that a break in the trail is still seen after a restore.
        put(zip, AuditSeal.FILE, seal.read().map(Json::write).orElse(""));
        Set<String> hashes = database.snapshot(handle -> writeTables(handle, zip));
        // Events hardly compress, and are nearly all of a lab.
        zip.setLevel(Deflater.NO_COMPRESSION);
        int done = 0;
        for (String hash : hashes) {
          progress.report("Backing up", done++ / (double) hashes.size());
          files.damage(hash).ifPresent(damage -> damaged.put(hash, damage));
          if (!damaged.containsKey(hash)) {
            zip.putNextEntry(new ZipEntry("files/" + hash));
            Files.copy(files.path(hash), zip);
          }
        }
        put(zip, LEFT_OUT, String.join("\n", damaged.keySet()));
      }
    };
  }

  public static Verification restore(Path backup, Path root, Progress progress) {
    try (ZipFile zip = new ZipFile(backup.toFile())) {
      Manifest manifest = Json.read(text(zip, MANIFEST), Manifest.class);
      if (manifest.format() > FORMAT || manifest.schema() > Schema.VERSION) {
        throw LabFolder.newer(backup);
      }
      Disks.requireLocal(root);
      try (Unfinished home = Unfinished.claim(root)) {
        Verification found = fill(zip, manifest, home.folder(), progress);
        home.folder().describe(Map.of());
        return found;
      }
    } catch (ZipException | JsonProcessingException e) {
      throw new Refusal(backup + ": not a whole Residua backup", e);
    } catch (IOException e) {
      throw BadFileException.of(backup, e);
    }
  }

  private static Verification fill(
      ZipFile zip, Manifest manifest, LabFolder folder, Progress progress) throws IOException {
    FileStore files = new FileStore(folder);
    try (Database database = new Database(folder, null)) {
      database.migrate(manifest.schema());
      Set<String> hashes = database.transaction(handle -> readTables(handle, zip, manifest));
      database.migrate(Schema.VERSION);
      text(zip, LEFT_OUT).lines().forEach(hashes::remove);
      int done = 0;
      for (String hash : hashes) {
        progress.report("Restoring", 0.7 * done++ / hashes.size());
        try (InputStream in = entry(zip, "files/" + hash)) {
          if (!files.put(in::transferTo).equals(hash)) {
            throw new ZipException("a file differs from its hash");
          }
        }
      }
      String seal = text(zip, AuditSeal.FILE);
      if (!seal.isEmpty()) {
        database.seal().write(Json.read(seal, AuditSeal.Link.class));
      }
      database.apply(
          "(restore)", c -> c.audit("restored", "" + Path.of(zip.getName()).getFileName()));
      return Integrity.check(database, files, progress.part(0.7, 1));
    }
  }

  private static Set<String> writeTables(Handle handle, ZipOutputStream zip) {
    try {
      for (String table : Schema.TABLES) {
        zip.putNextEntry(new ZipEntry("tables/" + table + ".jsonl"));
        try (Stream<List<@Nullable Object>> rows = TableDump.rows(handle, table)) {
          for (Iterator<List<@Nullable Object>> each = rows.iterator(); each.hasNext(); ) {
            zip.write((Json.write(each.next()) + "\n").getBytes(StandardCharsets.UTF_8));
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return TableDump.files(handle);
  }

  private static Set<String> readTables(Handle handle, ZipFile zip, Manifest manifest) {
    for (String table : manifest.tables()) {
      if (!table.matches("[a-z_]+")) {
        throw new Refusal(zip.getName() + ": not a whole Residua backup");
      }
      try (BufferedReader lines =
          new BufferedReader(
              new InputStreamReader(
                  entry(zip, "tables/" + table + ".jsonl"), StandardCharsets.UTF_8))) {
        TableDump.fill(handle, table, lines.lines().map(Backup::row).iterator());
      } catch (IOException | UncheckedIOException e) {
        throw new Refusal(zip.getName() + ": not a whole Residua backup", e);
      }
    }
    return TableDump.files(handle);
  }

  private static List<@Nullable Object> row(String line) {
    return Arrays.<@Nullable Object>asList(Json.read(line, Object[].class));
  }

  private static void put(ZipOutputStream zip, String name, String text) throws IOException {
    zip.putNextEntry(new ZipEntry(name));
    zip.write(text.getBytes(StandardCharsets.UTF_8));
  }

  private static String text(ZipFile zip, String name) throws IOException {
    try (InputStream in = entry(zip, name)) {
      return new String(in.readNBytes(1 << 24), StandardCharsets.UTF_8);
    }
  }

  /** An entry's bytes. ZipFile does not compare them with their checksum, so this does. */
  private static InputStream entry(ZipFile zip, String name) throws IOException {
    ZipEntry entry = zip.getEntry(name);
    if (entry == null) {
      throw new ZipException(name + " is missing");
    }
    if (name.startsWith("tables/")) {
      CRC32 sum = new CRC32();
      try (InputStream in = new CheckedInputStream(zip.getInputStream(entry), sum)) {
        in.transferTo(OutputStream.nullOutputStream());
      }
      if (sum.getValue() != entry.getCrc()) {
        throw new ZipException(name + " is damaged");
      }
    }
    return zip.getInputStream(entry);
  }
}
