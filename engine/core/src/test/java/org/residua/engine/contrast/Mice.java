package org.residua.engine.contrast;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.residua.fcs.Shared;

/** Protein levels in shocked mice of two genotypes, against unshocked controls (Higuera et al.). */
public record Mice(List<String> header, List<List<String>> target, List<List<String>> background) {
  private static final int PROTEINS = 77;

  public static Mice read() throws IOException {
    List<List<String>> rows =
        Files.readAllLines(Shared.path("data/mice-protein/Data_Cortex_Nuclear.csv")).stream()
            .map(line -> List.of(line.split(",")))
            .toList();
    return new Mice(
        rows.getFirst(),
        rows.stream().filter(row -> row.containsAll(List.of("Saline", "S/C"))).toList(),
        rows.stream().filter(row -> row.containsAll(List.of("Saline", "C/S", "Control"))).toList());
  }

  ContrastData data() {
    return new ContrastData(header.subList(1, PROTEINS + 1), columns(target), columns(background));
  }

  public double silhouette(float[][] plot) {
    int[] genotypes = target.stream().mapToInt(row -> row.contains("Control") ? 0 : 1).toArray();
    return Separation.silhouette(plot, row -> genotypes[row]);
  }

  private static float[][] columns(List<List<String>> rows) {
    float[][] columns = new float[PROTEINS][rows.size()];
    for (int row = 0; row < rows.size(); row++) {
      for (int i = 0; i < PROTEINS; i++) {
        String cell = rows.get(row).get(i + 1);
        columns[i][row] = cell.isEmpty() ? Float.NaN : Float.parseFloat(cell);
      }
    }
    return columns;
  }
}
