package org.residua.engine.tree;

import java.util.stream.IntStream;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.linear.Columns;
import org.residua.engine.panel.Markers;

/** Which light chains a population shows. Normal B cells show kappa and lambda about 3 to 2. */
public enum LightChains {
  KAPPA("kappa-restricted"),
  LAMBDA("lambda-restricted"),
  BOTH("both light chains"),
  NEITHER("no clear light chain"),
  UNKNOWN("");

  private final String words;

  LightChains(String words) {
    this.words = words;
  }

  public static LightChains of(AlignedEvents events, int[] members) {
    int[] rows = Columns.draw(members, 2000);
    float[] kappa = events.column(Markers.KAPPA, rows);
    float[] lambda = events.column(Markers.LAMBDA, rows);
    if (!events.hasLightChains() || rows.length < 10 || Float.isNaN(kappa[0] + lambda[0])) {
      return UNKNOWN;
    }
    long kappas = IntStream.range(0, rows.length).filter(i -> kappa[i] > lambda[i] + 0.7).count();
    long lambdas = IntStream.range(0, rows.length).filter(i -> lambda[i] > kappa[i] + 0.7).count();
    if (kappas + lambdas < 0.4 * rows.length) {
      return NEITHER;
    }
    if (kappas > 12 * lambdas) {
      return KAPPA;
    }
    return lambdas > 8 * kappas ? LAMBDA : BOTH;
  }

  public String words() {
    return words;
  }
}
