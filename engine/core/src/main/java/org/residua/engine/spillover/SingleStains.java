package org.residua.engine.spillover;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.residua.engine.gate.Unmixing;
import org.residua.engine.linear.Products;
import org.residua.engine.panel.ChannelRole;
import org.residua.engine.panel.Panel;
import org.residua.engine.panel.PanelChannel;
import org.residua.engine.work.Progress;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventTable;

/**
 * A spillover matrix, as single-stain controls give it.
 *
 * @param stains in the order of the matrix's rows
 * @param warnings sentences on whatever makes the matrix less sure
 */
public record SingleStains(DetectorMatrix matrix, List<SingleStain> stains, List<String> warnings) {
  /** Two standard errors of a coefficient may be this large unremarked. */
  private static final double PRECISION = 0.005;

  /** Dim and bright events may differ by this much in a coefficient before it is no line. */
  private static final double BENT = 0.01;

  /** Controls whose light is more alike than this, as a cosine, hold the same dye. */
  private static final double SAME_DYE = 0.998;

  /** Autofluorescence differs between beads and cells, but not by this factor. */
  private static final double NOT_UNSTAINED = 30;

  /**
   * What one control was found to be.
   *
   * @param stained its stained events that were on scale
   * @param saturated those that were left out for being off it
   * @param error the largest standard error among its coefficients
   */
  public record SingleStain(
      String file, String detector, int stained, int saturated, double error) {}

  /**
   * Works out which detector each control belongs to, and how much of its dye the others see.
   *
   * @param files in any order. One without a stain is taken as the unstained control
   * @throws BadFileException if a control cannot be used
   */
  public static SingleStains of(
      List<EventTable> files, Optional<EventTable> unstained, Progress progress) {
    EventTable first = files.getFirst();
    List<String> detectors = Detectors.of(first);
    if (detectors.size() < 2 || detectors.size() > Unmixing.Spectra.MOST_DETECTORS) {
      throw new BadFileException(
          first.name(), "a matrix needs from 2 to 256 fluorescence channels");
    }
    Map<String, Double> voltages = Detectors.voltages(first, detectors);
    for (EventTable file : Stream.concat(files.stream(), unstained.stream()).toList()) {
      Optional<String> mismatch = Detectors.mismatch(file, voltages);
      if (mismatch.isPresent()) {
        throw new BadFileException(
            file.name(), "was run with " + mismatch.get() + " as " + first.name() + " was");
      }
    }
    List<String> warnings = new ArrayList<>();
    List<StainControl> controls =
        new ArrayList<>(files.stream().map(file -> StainControl.of(file, detectors)).toList());
    Optional<StainControl> blank =
        blank(
            controls, unstained.map(file -> StainControl.of(file, detectors)), detectors, warnings);
    if (controls.size() < 2 || controls.size() > detectors.size()) {
      throw new BadFileException(
          first.name(),
          "a matrix needs one control for each of 2 to %d detectors, and there are %d"
              .formatted(detectors.size(), controls.size()));
    }
    Darkness dark = Darkness.of(blank.map(List::of).orElse(controls));
    double[][] spectra = controls.stream().map(dark::spectrum).toArray(double[][]::new);
    int[] holders = DetectorMatch.of(spectra);
    checkDistinct(controls, spectra);
    int[] used = IntStream.range(0, holders.length).filter(d -> holders[d] >= 0).toArray();
    List<String> names = Arrays.stream(used).mapToObj(detectors::get).toList();
    detectors.stream()
        .filter(name -> !names.contains(name))
        .forEach(name -> warnings.add(leftOut(name, files)));
    Optional<StainControl> negative = blank.or(() -> dark.borrowed(controls, holders));
    List<SingleStain> stains = new ArrayList<>();
    double[][] rows = new double[used.length][];
    for (int row = 0; row < used.length; row++) {
      int own = used[row];
      StainControl control = controls.get(holders[own]);
      progress.report("Measuring " + control.name(), row / (double) used.length);
      StainedPairs pairs = StainedPairs.of(control, own, dark, negative, blank.isEmpty());
      List<RobustSlope> slopes =
          Arrays.stream(used)
              .parallel()
              .mapToObj(
                  d ->
                      d == own
                          ? new RobustSlope(1, 0, 0)
                          : RobustSlope.of(pairs.light()[own], pairs.light()[d], pairs.each()))
              .toList();
      // Where no one line fits, the usual method of medians gives the typical event's share.
      rows[row] =
          IntStream.range(0, used.length)
              .mapToDouble(
                  d ->
                      slopes.get(d).bend() > BENT
                          ? pairs.typical()[used[d]] / pairs.typical()[own]
                          : slopes.get(d).slope())
              .toArray();
      stains.add(
          new SingleStain(
              control.name(),
              names.get(row),
              pairs.stained(),
              pairs.saturated(),
              slopes.stream().mapToDouble(RobustSlope::error).max().orElseThrow()));
      warnings.addAll(doubts(stains.getLast(), pairs, slopes, names));
    }
    return new SingleStains(
        new DetectorMatrix(
            Unmixing.Spectra.of("", names, names, rows), Detectors.voltages(first, names)),
        stains,
        warnings);
  }

  /** The unstained control. If it is among the others, it is taken out of them. */
  private static Optional<StainControl> blank(
      List<StainControl> controls,
      Optional<StainControl> named,
      List<String> detectors,
      List<String> warnings) {
    Darkness least = Darkness.of(controls);
    for (int d = 0; named.isPresent() && d < detectors.size(); d++) {
      if (least.reach(d, named.get().top(d)) > NOT_UNSTAINED) {
        throw new BadFileException(
            named.get().name(), "is not unstained: it is bright in " + detectors.get(d));
      }
    }
    Darkness dark = Darkness.of(Stream.concat(controls.stream(), named.stream()).toList());
    List<StainControl> empty =
        controls.stream().filter(control -> !dark.isStained(control)).toList();
    if (empty.size() > (named.isPresent() ? 0 : 1)) {
      throw new BadFileException(
          empty.getLast().name(),
          "shows no stain: it is too dim, or fewer than 1 in 200 of its events are stained");
    }
    empty.forEach(
        control ->
            warnings.add(
                control.name() + " shows no stain, and was taken as the unstained control."));
    controls.removeAll(empty);
    return named.or(() -> empty.stream().findFirst());
  }

  private static void checkDistinct(List<StainControl> controls, double[][] spectra) {
    for (int i = 0; i < spectra.length; i++) {
      for (int j = 0; j < i; j++) {
        if (Products.dot(spectra[i], spectra[j])
            > SAME_DYE
                * Math.sqrt(
                    Products.dot(spectra[i], spectra[i]) * Products.dot(spectra[j], spectra[j]))) {
          throw new BadFileException(
              controls.get(i).name(),
              "holds the same dye as " + controls.get(j).name() + "; give one control for each");
        }
      }
    }
  }

  /** An idle detector needs no control, but a matrix without one that is in use would mislead. */
  private static String leftOut(String detector, List<EventTable> files) {
    for (EventTable file : files) {
      PanelChannel channel = Panel.of(file).channel(file.indexOf(detector).orElseThrow());
      if (channel.role() == ChannelRole.MARKER) {
        throw new BadFileException(
            file.name(),
            "has %s on %s, for which there is no control; add it, or mark that channel as Unused"
                .formatted(channel.use(), detector));
      }
    }
    return "No control belongs to " + detector + ", so the matrix leaves it out.";
  }

  private static List<String> doubts(
      SingleStain stain, StainedPairs pairs, List<RobustSlope> slopes, List<String> detectors) {
    double[] row = slopes.stream().mapToDouble(RobustSlope::slope).toArray();
    if (!Arrays.stream(row).allMatch(Double::isFinite)) {
      throw new BadFileException(
          stain.file, "is no brighter in " + stain.detector + " than unstained events are");
    }
    List<String> doubts = new ArrayList<>();
    if (2 * stain.error > PRECISION) {
      doubts.add(
          String.format(
              Locale.ROOT,
              "%s is dim, has few stained events or holds more than one dye: its row is uncertain"
                  + " by %.1f%%.",
              stain.file,
              200 * stain.error));
    }
    List<String> bent =
        IntStream.range(0, row.length)
            .filter(d -> slopes.get(d).bend() > BENT)
            .mapToObj(detectors::get)
            .toList();
    if (!bent.isEmpty()) {
      doubts.add(
          "In %s, dim and bright events differ in how much shows in %s; their medians were used."
              .formatted(stain.file, String.join(" and ", bent)));
    }
    if (!pairs.matched()) {
      doubts.add(
          stain.file
              + " has no unstained events of the kind that is stained, so autofluorescence may be"
              + " in its row. Add an unstained control of the same cells or beads.");
    }
    IntStream.range(0, row.length)
        .filter(d -> row[d] > 1)
        .forEach(
            d ->
                doubts.add(
                    "%s is brighter in %s than in %s, which it was given. Check the control and the voltages."
                        .formatted(stain.file, detectors.get(d), stain.detector)));
    return doubts;
  }
}
