package org.residua.engine.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.residua.engine.compute.Devices;
import org.residua.engine.metric.Confusion;
import org.residua.engine.work.Progress;
import org.residua.fcs.Channel;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;
import org.residua.fcs.Shared;

/** Against the figures that Weber and Robinson published for the original programs. */
class NilssonTest {
  @Test
  void wardGivesRclusterppsFiguresToTheLastDigit() {
    Confusion calls = run(Method.RCLUSTERPP, 1).best().confusion();
    assertThat(calls.f1()).isCloseTo(0.360, within(0.001));
    assertThat(calls.precision()).isCloseTo(0.223, within(0.001));
    assertThat(calls.tpr()).isCloseTo(0.922, within(0.001));
  }

  @Test
  void flowMeansAndXShiftComeCloseToTheirs() {
    assertThat(run(Method.FLOWMEANS, 1).median(Confusion::f1)).isCloseTo(0.488, within(0.1));
    assertThat(run(Method.X_SHIFT, 1).median(Confusion::f1)).isCloseTo(0.531, within(0.1));
  }

  @Test
  @Tag("acceptance")
  void residuaBeatsTheBestPublishedMethod() {
    MethodResult result = run(Method.RESIDUA, 5);
    assertThat(result.median(Confusion::f1)).isGreaterThan(0.531);
    assertThat(IntStream.of(result.best().answer().groups()).max().orElseThrow()).isLessThan(100);
  }

  private static MethodResult run(Method method, int repeats) {
    EventTable table = EventFiles.read(Shared.path("data/nilsson-rare/Nilsson_rare.fcs"));
    List<String> markers =
        table.channels().stream().map(Channel::name).filter(n -> n.startsWith("CD")).toList();
    float[] labels = table.column(table.indexOf("label").orElseThrow());
    var positive = new BitSet();
    IntStream.range(0, labels.length).filter(event -> labels[event] == 1).forEach(positive::set);
    ExperimentOptions settings =
        ExperimentOptions.PUBLISHED.withMethods(List.of(method)).withRepeats(repeats);
    Features features = Features.of(table, markers, Set.of());
    return new Experiment(features, positive, settings, Devices.open("simd"), Optional.empty())
        .run(Experiment.Watcher.NONE, Progress.NONE)
        .getFirst();
  }
}
