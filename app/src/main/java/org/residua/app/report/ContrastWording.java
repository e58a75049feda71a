package org.residua.app.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.residua.engine.contrast.ContrastFit;
import org.residua.engine.contrast.ContrastMethod;
import org.residua.engine.contrast.sets.DataSet;
import org.residua.engine.contrast.sets.Pairing;

/** What a contrast found, in the same words for the window, the command line and the report. */
public final class ContrastWording {
  private static final int LEADING = 5;
  private static final int LISTED = 12;

  private ContrastWording() {}

  /** Rows of a label and its value. */
  public static List<List<String>> facts(Pairing pairing, ContrastFit fit) {
    List<List<String>> facts = new ArrayList<>();
    facts.add(List.of("Target", size(pairing.target())));
    facts.add(List.of("Background", size(pairing.background())));
    facts.add(List.of("Scaling", scaling(fit)));
    if (fit.detail() instanceof ContrastFit.Alpha(double alpha)) {
      facts.add(List.of("Alpha", String.format(Locale.ROOT, "%.4g", alpha)));
    }
    if (fit.detail() instanceof ContrastFit.Latent model) {
      String of =
          fit.method() == ContrastMethod.ARD ? " kept of " + model.sharedVariances().length : "";
      facts.add(List.of("Shared dimensions", model.sharedKept() + of));
    }
    facts.add(List.of("Leading markers", leading(fit)));
    if (fit.method() == ContrastMethod.SPARSE) {
      List<String> chosen = fit.leading().stream().map(ContrastFit.Marker::name).toList();
      String count = chosen.size() + " of " + fit.markers().size();
      facts.add(List.of("Chosen markers", chosen.isEmpty() ? count : count + ": " + list(chosen)));
    }
    if (!pairing.leftOut().isEmpty()) {
      List<String> reasons =
          pairing.leftOut().entrySet().stream()
              .map(each -> each.getKey() + " (" + each.getValue() + ")")
              .toList();
      facts.add(List.of("Left out", list(reasons)));
    }
    return facts;
  }

  /** The first few markers by their weight in the contrast. */
  public static String leading(ContrastFit fit) {
    return fit.leading().isEmpty()
        ? "None stands out"
        : fit.leading().stream()
            .limit(LEADING)
            .map(ContrastFit.Marker::name)
            .collect(Collectors.joining(", "));
  }

  private static String size(DataSet set) {
    return set.title() + " (" + set.size() + ")";
  }

  private static String scaling(ContrastFit fit) {
    return switch (fit.scaling()) {
      case AUTOMATIC, OWN -> "each set standardised on its own";
      case BACKGROUND -> "both by the background";
      case COMMON -> "each set centred, in one common unit";
    };
  }

  private static String list(List<String> items) {
    String shown = String.join(", ", items.subList(0, Math.min(LISTED, items.size())));
    return items.size() > LISTED ? shown + " and " + (items.size() - LISTED) + " more" : shown;
  }
}
