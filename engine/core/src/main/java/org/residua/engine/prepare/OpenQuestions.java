package org.residua.engine.prepare;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.residua.engine.linear.Columns;
import org.residua.engine.panel.ChannelQuestion;
import org.residua.engine.panel.Markers;
import org.residua.engine.panel.Panel;
import org.residua.engine.panel.PanelChannel;
import org.residua.fcs.ChannelScales;
import org.residua.fcs.EventTable;

/** What must be asked about a sample's channels before its result can be trusted. */
public final class OpenQuestions {
  /** A stain on fewer of the leukocytes than this cannot move their count by more. */
  private static final double LEAST_STAINED = 0.02;

  /** In model units: well clear of autofluorescence. */
  private static final double POSITIVE = 1.7;

  private static final int SAMPLED = 2_000;

  /** Past this many, the file holds a spectral cytometer's raw detectors, and no stains. */
  private static final int MOST_SOURCES = 64;

  private OpenQuestions() {}

  /** The same for a file, of which some thousands of events are enough to tell. */
  public static List<ChannelQuestion> of(EventTable table) {
    Panel panel = Panel.of(table);
    return panel.unknown().isEmpty()
        ? panel.questions()
        : of(Preparation.prepare(table.rows(Columns.draw(table.events(), 10 * SAMPLED)), panel));
  }

  /** Those that its names raise, and one for each unknown stain that might bear on the result. */
  public static List<ChannelQuestion> of(Sample sample) {
    Panel panel = sample.panel();
    List<ChannelQuestion> questions = new ArrayList<>(panel.questions());
    boolean callable =
        panel.has(Markers.CD19)
            && panel.has(Markers.CD5)
            && Markers.DISTINGUISHING.stream().filter(panel::has).count() >= 2;
    boolean lineage = panel.has(Markers.CD19) || panel.has(Markers.CD5);
    // With neither marker the file is of another test, or has no labels at all; its flag says so.
    if ((callable && panel.has(Markers.VIABILITY)) || !lineage || panel.sideScatter().isEmpty()) {
      return questions;
    }
    List<Integer> asked = questions.stream().flatMap(q -> q.channels().stream()).toList();
    String might = callable ? "a viability dye" : "a marker that the screen needs";
    for (PanelChannel channel : panel.unknown()) {
      if (!asked.contains(channel.index()) && isStained(sample, channel)) {
        String why = channel.markers().isEmpty() ? "names no marker" : "its label is not known";
        questions.add(
            channel.question("is stained, but " + why + ". It may be " + might + ". What is it?"));
      }
    }
    return questions;
  }

  static Stream<Flag> flags(Sample sample) {
    return of(sample).stream()
        .map(
            question ->
                new Flag(
                    Flag.Kind.CHANNELS_UNCLEAR,
                    question.text() + " Answer in the channel map, or with --map."));
  }

  /** A spare detector sees the other dyes and the cells' own glow, and nothing beyond them. */
  private static boolean isStained(Sample sample, PanelChannel channel) {
    EventTable table = sample.table();
    // A program that transforms a file leaves out only the channels that nobody used.
    if (!ChannelScales.of(table, channel.index()).equals(table.scale())) {
      return false;
    }
    int[] cells = Columns.draw(sample.gates().leukocytes(), SAMPLED);
    float[] values = light(sample, channel.index(), cells);
    double positive = Math.sinh(POSITIVE);
    int least = Math.max(10, (int) (LEAST_STAINED * cells.length));
    if (Columns.filter(Columns.all(cells.length), i -> values[i] > positive).length < least) {
      return false;
    }
    List<Integer> unknown = sample.panel().unknown().stream().map(PanelChannel::index).toList();
    List<float[]> sources = new ArrayList<>();
    sources.add(Columns.pick(table.column(sample.panel().sideScatter().orElseThrow()), cells));
    sample.panel().markerChannels().stream()
        .filter(other -> !unknown.contains(other.index()))
        .limit(MOST_SOURCES)
        .forEach(other -> sources.add(light(sample, other.index(), cells)));
    float[] own = TrimmedFit.of(values, sources).map(TrimmedFit::residuals).orElse(values);
    return Columns.filter(
                Columns.all(cells.length), i -> own[i] > positive && own[i] > values[i] / 3)
            .length
        >= least;
  }

  /** Proportional to light on any scale, so that dyes add up. */
  private static float[] light(Sample sample, int channel, int[] cells) {
    float[] values = sample.scale().apply(Columns.pick(sample.table().column(channel), cells));
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) Math.sinh(Math.clamp(values[i], -12, 12));
    }
    return values;
  }
}
