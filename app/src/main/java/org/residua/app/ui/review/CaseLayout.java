package org.residua.app.ui.review;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.residua.app.plot.LayoutPlots;
import org.residua.app.records.assay.TemplateVersion;
import org.residua.app.ui.shell.Advice;
import org.residua.engine.layout.Layout;
import org.residua.engine.layout.Statistic;
import org.residua.engine.layout.Template;
import org.residua.engine.layout.Tile;
import org.residua.engine.panel.PanelChannel;
import org.residua.engine.result.Edit;

/**
 * The plots and statistics in which a case is looked at. A case with gates of its own keeps its
 * plots. Otherwise this PC remembers them for the panel, until the assay has a newer template.
 */
final class CaseLayout {
  private static final ObjectMapper JSON = new ObjectMapper();

  final ObjectProperty<Layout> plots = new SimpleObjectProperty<>(Layout.STANDARD);
  final ObjectProperty<List<Statistic>> statistics;

  /** The template that the case's gates last came from. */
  final ObjectProperty<Template> template;

  private final CaseModel model;
  private final String memoryKey;
  private Optional<Layout> kept;

  CaseLayout(CaseModel model) {
    this.model = model;
    TemplateVersion version = model.open.stored().template();
    template = new SimpleObjectProperty<>(version.template());
    statistics = new SimpleObjectProperty<>(version.template().statistics());
    List<String> uses =
        model.open.channels().panel().channels().stream().map(PanelChannel::use).toList();
    memoryKey =
        "plots." + Integer.toHexString(uses.hashCode()) + "." + version.saved().toEpochMilli();
    kept = Optional.of(Layout.STANDARD);
    model.follow(this::followEdits, model.open.analysisProperty());
  }

  void change(UnaryOperator<Layout> change) {
    Layout next;
    try {
      next = fitted(change.apply(plots.get()));
    } catch (IllegalArgumentException refused) {
      model.shell().notices().warn("The plot was not added", Advice.on(refused));
      return;
    }
    model.selection.drawn().set(Optional.empty());
    plots.set(next);
    if (!model.open.analysis().hasOwnGates()) {
      model.shell().memory().put(memoryKey, JSON.valueToTree(next));
    } else if (model.open.editable()) {
      model.edit(List.of(new Edit.SetLayout(next)));
    }
  }

  void add(Tile tile) {
    model.viewing.pane.set(Viewing.Pane.PLOTS);
    change(layout -> layout.adding(layout.tiles().size(), tile));
  }

  /** Goes back to the template's plots, or the standard grid. */
  void restore() {
    change(_ -> template.get().layout());
  }

  Layout fitted(Layout layout) {
    return LayoutPlots.fitted(layout, model.open.analysis().readout());
  }

  private void followEdits() {
    Optional<Layout> now = model.open.analysis().layout();
    if (!now.equals(kept)) {
      kept = now;
      plots.set(fitted(now.orElseGet(this::remembered)));
    }
  }

  private Layout remembered() {
    try {
      return JSON.readValue(model.shell().memory().get(memoryKey, ""), Layout.class);
    } catch (JsonProcessingException _) {
      return model.open.stored().template().template().layout();
    }
  }
}
