package org.residua.app.workflow.assay;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.residua.engine.assay.Origin;
import org.residua.fcs.BadFileException;
import org.residua.fcs.Sha256;

/** Finds the files that a model names, by their names and then their content. */
final class TrainingFileFinder {
  private static final int DEPTH = 3;

  /** A model may lie in a home folder, which must not be searched to its end. */
  private static final int MOST_ENTRIES = 20_000;

  private final Map<String, Set<String>> hashesByName = new HashMap<>();
  private final Map<String, Path> found = new LinkedHashMap<>();
  private int entries;

  private TrainingFileFinder() {}

  /** Each file that is found, by its SHA-256. The places are searched in their order. */
  static Map<String, Path> in(List<Path> places, List<Origin.TrainingFile> wanted) {
    TrainingFileFinder finder = new TrainingFileFinder();
    wanted.forEach(
        file ->
            finder
                .hashesByName
                .computeIfAbsent(file.name(), _ -> new HashSet<>())
                .add(file.sha256()));
    for (Path place : places) {
      finder.entries = 0;
      List<Path> level = List.of(place);
      for (int depth = 0; depth <= DEPTH && finder.found.size() < wanted.size(); depth++) {
        level = level.stream().flatMap(finder::visit).toList();
      }
    }
    return finder.found;
  }

  /** A model's own folder, the working folder, and the folders beside the model's. */
  static List<Path> near(Path model) {
    Path folder = model.toAbsolutePath().normalize().resolveSibling(".").normalize();
    return Stream.of(folder, Path.of("").toAbsolutePath(), folder.resolve("..").normalize())
        .filter(place -> place.equals(folder) || place.getParent() != null)
        .distinct()
        .toList();
  }

  /** Places that a person named, lest a typo pass for files that are gone. */
  static List<Path> named(List<Path> places) {
    for (Path place : places) {
      if (!Files.exists(place)) {
        throw new BadFileException(place, "there is no such folder of training files");
      }
    }
    return places;
  }

  /** Takes a file if it is wanted, and gives a folder's entries. */
  private Stream<Path> visit(Path path) {
    if (++entries > MOST_ENTRIES) {
      return Stream.empty();
    }
    Set<String> hashes = hashesByName.get(String.valueOf(path.getFileName()));
    if (hashes != null && Files.isRegularFile(path) && Files.isReadable(path)) {
      String hash = Sha256.of(path);
      if (hashes.contains(hash)) {
        found.putIfAbsent(hash, path);
      }
    }
    return Stream.ofNullable(path.toFile().list())
        .flatMap(Arrays::stream)
        .sorted()
        .map(path::resolve);
  }
}
