package org.residua.app.ui.assay;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.FilePicker;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;
import org.residua.app.workflow.gate.GateChoice;
import org.residua.app.workflow.lab.CaseWork;
import org.residua.app.workflow.validate.CellTruth;
import org.residua.engine.exchange.GateSet;

/** Chooses a file of the lab's own gates, and the population in it that is CLL. */
final class GateField extends HBox {
  private final Workspace workspace;
  private final Supplier<List<CaseRecord>> tubes;
  private final ComboBox<String> population = new ComboBox<>();
  private final Label name = Controls.label("Gating-ML, FlowJo or FACSDiva", "caption");
  private Optional<GateChoice> gates = Optional.empty();

  private record Read(GateChoice gates, List<String> populations, List<String> notes) {}

  GateField(Workspace workspace, Supplier<List<CaseRecord>> tubes) {
    super(8);
    this.workspace = workspace;
    this.tubes = tubes;
    setAlignment(Pos.CENTER_LEFT);
    population.setPromptText("Which population is CLL?");
    population.setMaxWidth(420);
    getChildren()
        .addAll(
            Controls.button("Choose gates…", this::choose),
            name,
            Controls.when(
                Bindings.isNotEmpty(population.getItems()),
                Controls.named(population, "CLL population")));
  }

  Optional<CellTruth> truth() {
    return gates.flatMap(
        file -> Optional.ofNullable(population.getValue()).map(cll -> CellTruth.gate(file, cll)));
  }

  private void choose() {
    Shell shell = workspace.shell();
    if (tubes.get().isEmpty()) {
      shell.notices().warn("Add the samples first", "A workspace has its own gates for each file.");
      return;
    }
    CaseRecord first = tubes.get().getFirst();
    shell
        .picker()
        .file("Choose the gates", FilePicker.Filter.of("Gates", "*.xml", "*.wsp"))
        .ifPresent(
            file ->
                shell
                    .tasks()
                    .run("Reading " + file.getFileName(), _ -> read(file, first), this::show)
                    .harmless());
  }

  private Read read(Path file, CaseRecord tube) {
    CaseWork cases = workspace.lab().cases();
    GateChoice choice = GateChoice.read(file);
    GateSet set = choice.file().forTube(cases.events(tube, cases.recipeOf(tube)));
    return new Read(
        choice, set.strategy().gates().stream().map(set.strategy()::path).toList(), set.notes());
  }

  private void show(Read read) {
    gates = Optional.of(read.gates());
    name.setText(String.valueOf(read.gates().file().path().getFileName()));
    population.getItems().setAll(read.populations());
    read.populations().stream()
        .filter(path -> path.matches("(?i).*(cll|mrd)[^/]*"))
        .findFirst()
        .ifPresent(population::setValue);
    read.notes().forEach(note -> workspace.shell().notices().warn("About the gates", note));
  }
}
