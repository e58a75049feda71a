package org.residua.app.workflow.assay;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.residua.engine.assay.Origin;
import org.residua.fcs.Sha256;

/** Finds the files that a model names, by their names and then their content. */
final class TrainingFileFinder {
  private static final int DEPTH = 3;

  /** A model may lie in a home folder, which must not be searched to its end. */
  private static final int MOST_ENTRIES = 20_000;

  private final Map<String, Set<String>> hashesByName = new HashMap<>();
  private final List<Path> found = new ArrayList<>();
  private int entries;

  private TrainingFileFinder() {}

  static List<Path> in(List<Path> places, List<Origin.TrainingFile> wanted) {
    TrainingFileFinder finder = new TrainingFileFinder();
    wanted.forEach(
        file ->
            finder
                .hashesByName
                .computeIfAbsent(file.name(), _ -> new HashSet<>())
                .add(file.sha256()));
    List<Path> level = places;
    for (int depth = 0; depth <= DEPTH && finder.found.size() < wanted.size(); depth++) {
      level = level.stream().flatMap(finder::visit).toList();
    }
    return finder.found;
  }

  /** Takes a file if it is wanted, and gives a folder's entries. */
  private Stream<Path> visit(Path path) {
    if (++entries > MOST_ENTRIES) {
      return Stream.empty();
    }
    Set<String> hashes = hashesByName.get(String.valueOf(path.getFileName()));
    if (hashes != null
        && Files.isRegularFile(path)
        && Files.isReadable(path)
        && hashes.remove(Sha256.of(path))) {
      found.add(path);
    }
    return Stream.ofNullable(path.toFile().list())
        .flatMap(Arrays::stream)
        .sorted()
        .map(path::resolve);
  }
}
