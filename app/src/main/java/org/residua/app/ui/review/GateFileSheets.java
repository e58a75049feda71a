package org.residua.app.ui.review;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import org.residua.app.plot.LayoutPlots;
import org.residua.app.ui.shell.FilePicker;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.ui.widget.Words;
import org.residua.engine.exchange.GateFile;
import org.residua.engine.exchange.GateSet;
import org.residua.engine.exchange.GatingMlWriter;
import org.residua.engine.gate.Gate;
import org.residua.engine.layout.Layout;
import org.residua.engine.layout.Tile;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Edit;
import org.residua.engine.tree.Gating;
import org.residua.engine.tree.PopulationTree;
import org.residua.fcs.EventTable;

/** The dialogs that bring gates in from other programs, and take the case's out to them. */
record GateFileSheets(CaseModel model) {
  private static final String OWN = "Those that were drawn on this tube, or the shared ones";

  private record Brought(Gating gating, Layout plots, int gates, List<String> notes) {}

  void read() {
    model
        .shell()
        .picker()
        .file(
            "Choose gates",
            FilePicker.Filter.of(
                "Gating-ML, FlowJo or FACSDiva", "*.xml", "*.XML", "*.wsp", "*.wspt"))
        .ifPresent(
            path ->
                model.run("Reading " + path.getFileName(), _ -> GateFile.read(path), this::choose));
  }

  private void choose(GateFile file) {
    var choice = new SimpleObjectProperty<>(OWN);
    Analysis analysis = model.open.analysis();
    Layout plots = model.layout.plots.get();
    Form form = new Form();
    if (file.choices().size() > 1) {
      form.field(
          "Gates",
          Choices.menu(
              choice,
              Stream.concat(Stream.of(OWN), file.choices().stream()).toList(),
              name -> name));
    }
    model
        .shell()
        .sheet(
            "Import the gates of " + file.path().getFileName(),
            form,
            Controls.paragraph(
                "They are added to the case's own, each with a plot. None changes the result until"
                    + " you give it a role.",
                "muted"))
        .width(560)
        .submit(
            "Import gates",
            () -> {
              String chosen = choice.get();
              EventTable raw = analysis.readout().raw();
              return _ ->
                  brought(
                      chosen.equals(OWN) ? file.forTube(raw) : file.forTube(raw, chosen),
                      analysis,
                      plots);
            },
            made -> take(file, made))
        .show();
  }

  private static Brought brought(GateSet set, Analysis analysis, Layout plots) {
    Gating gating = analysis.gating().adding(set.strategy().gates());
    List<Gate> added =
        gating.strategy().gates().stream()
            .skip(analysis.gating().strategy().gates().size())
            .toList();
    PopulationTree tree = analysis.with(new Edit.SetGates(gating, "")).tree();
    List<String> notes = new ArrayList<>(set.notes());
    notes.addAll(set.differences(set.strategy().apply(analysis.readout())));
    added.forEach(
        gate ->
            tree.problem(gate.id())
                .ifPresent(why -> notes.add(gate.name() + " cannot be applied: " + why + ".")));
    Stream<Tile> theirs =
        added.stream().flatMap(gate -> LayoutPlots.tileOf(gate, analysis.readout()).stream());
    return new Brought(
        gating,
        new Layout(
            Stream.concat(
                    plots.tiles().stream(),
                    theirs.filter(tile -> !plots.tiles().contains(tile)).distinct())
                .limit(Layout.MOST_TILES)
                .toList()),
        added.size(),
        notes);
  }

  private void take(GateFile file, Brought made) {
    String what = Words.count(made.gates, "gate") + " from " + file.path().getFileName();
    model.setGates(made.gating, "imported " + what, made.plots);
    if (made.notes.isEmpty()) {
      model.shell().notices().done("Imported " + what);
    } else {
      ScrollPane notes =
          Controls.scrolling(
              Controls.column(
                  made.notes.stream()
                      .distinct()
                      .limit(100)
                      .map(Controls::paragraph)
                      .toArray(Node[]::new)));
      notes.setMaxHeight(400);
      model
          .shell()
          .sheet(
              "Imported " + what,
              Controls.label("What is not as it was in the file", "strong"),
              notes)
          .width(620)
          .show();
    }
  }

  void write() {
    Analysis analysis = model.open.analysis();
    model
        .shell()
        .save(
            "Export the gates as Gating-ML",
            "gates.xml",
            _ ->
                GatingMlWriter.write(
                        analysis.gating().strategy(),
                        analysis.readout(),
                        analysis.tree().populations())
                    .getBytes(StandardCharsets.UTF_8));
  }
}
