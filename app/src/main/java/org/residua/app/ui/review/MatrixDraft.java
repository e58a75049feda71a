package org.residua.app.ui.review;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.residua.engine.prepare.Leak;
import org.residua.fcs.EventTable;
import org.residua.fcs.Spillover;

/** A case's matrix as it is being edited. Nothing changes for the case until it is applied. */
final class MatrixDraft {
  final EventTable raw;
  final Spillover applied;
  final ObjectProperty<Spillover> matrix;

  /** The coefficient in hand. The plots show its dye. */
  final ObjectProperty<Coefficient> chosen = new SimpleObjectProperty<>(new Coefficient(0, 1));

  private String source = "";
  private boolean touched;

  /** A place in the matrix. */
  record Coefficient(int dye, int detector) {}

  MatrixDraft(EventTable raw, Spillover applied) {
    this.raw = raw;
    this.applied = applied;
    matrix = new SimpleObjectProperty<>(applied);
  }

  /**
   * Takes another matrix whole. Its origin ends the sentence "The compensation matrix was
   * replaced".
   */
  void load(Spillover other, String origin) {
    source = origin;
    touched = false;
    chosen.set(new Coefficient(0, 1));
    matrix.set(other);
  }

  double percent(Coefficient at) {
    return 100 * matrix.get().matrix()[at.dye][at.detector];
  }

  void set(Coefficient at, double percent) {
    if (Double.compare(percent, percent(at)) != 0) {
      double[][] shares =
          Stream.of(matrix.get().matrix()).map(double[]::clone).toArray(double[][]::new);
      shares[at.dye][at.detector] = Math.clamp(percent, -500, 500) / 100;
      touched = true;
      matrix.set(new Spillover(matrix.get().channels(), shares));
    }
  }

  /** Takes what was typed, if it is a number and not just the rounded one that was shown. */
  void type(Coefficient at, String text) {
    String typed = text.replace("%", "").strip().replace(',', '.');
    if (typed.matches("-?\\d{0,3}\\.?\\d+") && !typed.equals(text(at))) {
      set(at, Double.parseDouble(typed));
    }
  }

  String text(Coefficient at) {
    return String.format(Locale.ROOT, "%.2f", Math.rint(100 * percent(at)) / 100 + 0.0);
  }

  boolean differs(Coefficient at) {
    List<Integer> channels = matrix.get().channels();
    int dye = applied.channels().indexOf(channels.get(at.dye));
    int detector = applied.channels().indexOf(channels.get(at.detector));
    return dye < 0
        || detector < 0
        || Math.abs(100 * applied.matrix()[dye][detector] - percent(at)) >= 0.005;
  }

  boolean unchanged() {
    return matrix.get().channels().equals(applied.channels())
        && Arrays.deepEquals(matrix.get().matrix(), applied.matrix());
  }

  String origin() {
    if (source.isEmpty()) {
      return touched ? "by hand" : "from this case's matrix";
    }
    return touched ? source + ", and then by hand" : source;
  }

  /** Where a leak lies in the matrix, if the matrix has both of its channels. */
  Optional<Coefficient> place(Leak leak) {
    List<Integer> channels = matrix.get().channels();
    return Optional.of(
            new Coefficient(
                channels.indexOf(leak.from().index()), channels.indexOf(leak.into().index())))
        .filter(at -> at.dye >= 0 && at.detector >= 0);
  }
}
