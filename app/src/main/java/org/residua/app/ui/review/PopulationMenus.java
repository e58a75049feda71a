package org.residua.app.ui.review;

import static org.residua.app.ui.review.CaseActions.item;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.residua.app.plot.LayoutPlots;
import org.residua.app.ui.plotview.Tool;
import org.residua.app.ui.widget.Words;
import org.residua.engine.gate.Combination;
import org.residua.engine.gate.Gate;
import org.residua.engine.layout.Layout;
import org.residua.engine.layout.Tile;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Edit;
import org.residua.engine.result.EditWording;
import org.residua.engine.tree.Gating;
import org.residua.engine.tree.Population;
import org.residua.engine.tree.PopulationRole;

/** What can be done with one population, and with the case's gates as a whole. */
record PopulationMenus(CaseModel model) {
  List<MenuItem> general() {
    boolean editable = model.open.editable();
    Gating gating = model.open.analysis().gating();
    Map<String, PopulationRole> offered = model.layout.template.get().rolesIn(gating);
    TemplateSheets templates = new TemplateSheets(model);
    return List.of(
        item("Add a plot", true, () -> plot(Population.LEUKOCYTES)),
        item("Boolean gate…", editable, () -> combine(Population.LEUKOCYTES)),
        item(
            "Count by the template's gates",
            editable && !offered.isEmpty() && gating.roles().isEmpty(),
            () -> model.setGates(gating.withRoles(offered), "counted by the template's gates")),
        item(
            "Remove all drawn gates",
            editable && !gating.equals(Gating.NONE),
            () ->
                model.setGates(
                    Gating.NONE, "removed all drawn gates", model.layout.fitted(Layout.STANDARD))),
        new SeparatorMenuItem(),
        item("Use a template…", editable, templates::use),
        item("Save as the assay's template…", editable, templates::save),
        new SeparatorMenuItem(),
        item("Import gates…", editable, new GateFileSheets(model)::read),
        item(
            "Export gates as Gating-ML…",
            !gating.equals(Gating.NONE),
            new GateFileSheets(model)::write));
  }

  List<MenuItem> of(String id) {
    Analysis analysis = model.open.analysis();
    Population population = analysis.tree().find(id).orElse(null);
    if (population == null) {
      return List.of();
    }
    boolean editable = model.open.editable();
    List<MenuItem> items =
        new ArrayList<>(
            List.of(
                item("Back-gate", !population.events().isEmpty(), () -> backGate(id)),
                item("Add a plot of it", analysis.tree().problem(id).isEmpty(), () -> plot(id)),
                item("Boolean gate under it…", editable, () -> combine(id)),
                new SeparatorMenuItem()));
    analysis
        .gating()
        .strategy()
        .gate(id)
        .ifPresent(
            gate ->
                items.addAll(
                    List.of(
                        item("Show its shape", tileOf(gate).isPresent(), () -> reveal(gate)),
                        item(
                            "Name, parent, colour and role…",
                            editable,
                            () -> GateSheet.edit(model, id)),
                        item("Copy…", editable, () -> GateSheet.copy(model, id)),
                        item("Delete", editable, () -> delete(id)))));
    if (population.basis() == Population.Basis.FOUND && population.role().bLineage()) {
      for (PopulationRole role :
          List.of(
              PopulationRole.OTHER_CLONE,
              PopulationRole.CLL,
              PopulationRole.NORMAL_B,
              PopulationRole.ARTEFACT)) {
        items.add(
            item(
                "Call it " + EditWording.of(role),
                editable && role != population.role(),
                () -> call(population, role)));
      }
    }
    return items;
  }

  /** Lights up a population on every plot, whatever that plot shows; or puts the light out. */
  void backGate(String id) {
    BitSet events = model.open.analysis().tree().events(id);
    boolean lit = events.equals(model.selection.rows().get());
    model.selection.clear();
    if (!lit) {
      model.selection.rows().set(events);
    }
  }

  void delete(String id) {
    Gating gating = model.open.analysis().gating();
    gating
        .strategy()
        .gate(id)
        .filter(_ -> model.open.editable())
        .ifPresent(
            gate -> {
              Gating left = gating.without(id);
              int more = gating.strategy().gates().size() - left.strategy().gates().size() - 1;
              String what =
                  "the gate "
                      + gate.name()
                      + (more == 0 ? "" : " and " + Words.count(more, "gate") + " with it");
              List<Tile> tiles =
                  model.layout.plots.get().tiles().stream()
                      .map(
                          tile ->
                              gating.strategy().gate(tile.population()).isPresent()
                                      && left.strategy().gate(tile.population()).isEmpty()
                                  ? tile.showing(Population.parentOf(gate))
                                  : tile)
                      .toList();
              model.setGates(left, "deleted " + what, new Layout(tiles));
              model.shell().notices().done("Deleted " + what + ". Undo brings that back");
            });
  }

  private void call(Population population, PopulationRole role) {
    model.edit(List.of(new Edit.Confirm(population.id(), role)));
  }

  private void combine(String parent) {
    GateSheet.create(model, parent, Combination.and(parent));
  }

  /** On the axes of the last dot plot; a click on their names changes them. */
  private void plot(String id) {
    List<Tile> tiles = model.layout.plots.get().tiles();
    Tile like =
        tiles.reversed().stream()
            .filter(tile -> tile.axes().size() == 2)
            .findFirst()
            .orElse(tiles.getLast());
    model.layout.add(like.showing(id).sized(1));
  }

  private void reveal(Gate gate) {
    model.viewing.tool.set(Tool.GATE);
    model
        .shown()
        .filter(
            shown ->
                model.layout.plots.get().tiles().stream()
                    .noneMatch(tile -> shown.shows(tile, gate)))
        .flatMap(_ -> tileOf(gate))
        .ifPresent(model.layout::add);
  }

  private Optional<Tile> tileOf(Gate gate) {
    return LayoutPlots.tileOf(gate, model.open.analysis().readout());
  }
}
